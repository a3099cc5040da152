/**
 * What a plan is made from: a live cluster, or a file that describes one. Within this package, input that cannot be
 * used is an {@link IllegalArgumentException} that says why.
 */
@NullMarked
package dev.ballast.cli.input;

import org.jspecify.annotations.NullMarked;
