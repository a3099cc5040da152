/** A snapshot in the form that rules and solvers work on: nodes and copies are numbers, and a move is cheap. */
@NullMarked
package dev.ballast.placement.model;

import org.jspecify.annotations.NullMarked;
