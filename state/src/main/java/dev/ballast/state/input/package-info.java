/** Text as people save it, for every command that reads such a file. */
@NullMarked
package dev.ballast.state.input;

import org.jspecify.annotations.NullMarked;
