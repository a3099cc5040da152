/** Flink's REST API: finding jobs, and reading what they are and what they measure. */
@NullMarked
package dev.ballast.clients.flink;

import org.jspecify.annotations.NullMarked;
