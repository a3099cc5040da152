package dev.ballast.bench.sizing;

import dev.ballast.state.Require;
import dev.ballast.state.Words;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A setting that is tuned.
 *
 * @param values those that may be tried, in order, so that neighbours behave alike
 * @param usual its default, which is left out of a contender's settings
 */
record Knob(String name, List<String> values, String usual) {
    Knob {
        Require.that(values.contains(usual), name + " cannot be left at its default, " + usual);
    }

    static Knob of(String name, String usual, String values) {
        return new Knob(name, List.of(values.split(" ")), usual);
    }

    static Knob wholes(String name, int usual, int least, int most) {
        return new Knob(
                name,
                IntStream.rangeClosed(least, most).mapToObj(String::valueOf).toList(),
                String.valueOf(usual));
    }

    /** In hundredths. */
    static Knob shares(String name, int usual, int least, int most) {
        List<String> values = IntStream.rangeClosed(least, most)
                .mapToObj(share -> Words.number(share / 100.0))
                .toList();
        return new Knob(name, values, Words.number(usual / 100.0));
    }

    /** The value this many places further on, or the last in that direction. */
    String turned(String from, int places) {
        return values.get(Math.clamp((long) values.indexOf(from) + places, 0, values.size() - 1));
    }
}
