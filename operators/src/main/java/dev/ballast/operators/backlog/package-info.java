/** The {@code backlog} policy, which sizes a streaming job. */
@NullMarked
package dev.ballast.operators.backlog;

import org.jspecify.annotations.NullMarked;
