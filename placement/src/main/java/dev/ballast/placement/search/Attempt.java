package dev.ballast.placement.search;

/**
 * One try at some levels.
 *
 * @param ceilings what is already won, and no step may give up
 * @param moves the most that the draft may have
 * @param effort the steps that may be weighed
 */
record Attempt(Levels levels, Levels ceilings, int moves, long effort) {}
