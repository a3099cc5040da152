/** Local search for moves. It is seeded and stops on counted work, so one snapshot always gives one plan. */
@NullMarked
package dev.ballast.placement.search;

import org.jspecify.annotations.NullMarked;
