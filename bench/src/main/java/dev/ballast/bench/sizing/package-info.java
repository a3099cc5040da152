/** Ballast's sizing policies beside their peers, on the same models and traces. */
@NullMarked
package dev.ballast.bench.sizing;

import org.jspecify.annotations.NullMarked;
