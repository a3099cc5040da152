/** What makes a move legal, one class a rule. */
@NullMarked
package dev.ballast.placement.rules;

import org.jspecify.annotations.NullMarked;
