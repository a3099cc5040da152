/** The limits that the jobs of one pattern share. A job's claim and the answer to it travel on the metrics topic. */
@NullMarked
package dev.ballast.operators.fleet;

import org.jspecify.annotations.NullMarked;
