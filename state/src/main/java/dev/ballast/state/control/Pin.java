package dev.ballast.state.control;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Size;

/** A size that a person has chosen for a time. */
public record Pin(Size size, @IsoTime long until) {
    public Pin {
        Require.present("size", size);
        Require.that(size.count() > 0 && size.memoryGb() >= 0, "a pin needs at least one node or worker");
    }
}
