/** A shard plan as people and programs read it. */
@NullMarked
package dev.ballast.cli.report;

import org.jspecify.annotations.NullMarked;
