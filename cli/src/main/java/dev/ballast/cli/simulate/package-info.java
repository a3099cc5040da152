/** The options, files and reports of {@code ballast simulate}. */
@NullMarked
package dev.ballast.cli.simulate;

import org.jspecify.annotations.NullMarked;
