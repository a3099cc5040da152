/** What the {@code adaptive} policy has learned of a target. Arrays in these records are never changed. */
@NullMarked
package dev.ballast.state.learn;

import org.jspecify.annotations.NullMarked;
