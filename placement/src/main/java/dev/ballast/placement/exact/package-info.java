/** Improves or proves a small plan with OR-Tools' CP-SAT, which runs in a child process. */
@NullMarked
package dev.ballast.placement.exact;

import org.jspecify.annotations.NullMarked;
