/** Puts real servers and the simulator's models through the same course, and reports how far they differ. */
@NullMarked
package dev.ballast.bench.models;

import org.jspecify.annotations.NullMarked;
