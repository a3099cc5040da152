package dev.ballast.simulator.trace;

import dev.ballast.state.Words;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the names of columns and series say. */
final class Names {
    private static final Pattern TIME =
            Pattern.compile("(unix |epoch |elapsed )?(time ?stamp|date ?time|time|date|datum"
                    + "|zeit|period|epoch|elapsed|ts|ds|t|seconds?|secs?|ms|minutes?|hours?|days?)( .*)?");
    private static final Pattern DEMAND = Pattern.compile("demand|value|count( of records)?|doc count|load|rate");
    private static final Pattern LIKE_DEMAND = Pattern.compile(
            "(.* )?(demand|value|count|requests|records|events|messages|throughput|traffic|load|usage|rps|qps)( .*)?");
    private static final Pattern SERIES = Pattern.compile("series|metric|name|labels?|instance|host|topic|partition");
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Names() {}

    static boolean isTime(String name) {
        return TIME.matcher(words(name)).matches();
    }

    static boolean isSeries(String name) {
        return SERIES.matcher(words(name)).matches();
    }

    /** 2 for a name that says it is the demand, 1 for one that hints at it, or else 0. */
    static int likenessToDemand(String name) {
        String words = words(name);
        if (DEMAND.matcher(words).matches()) {
            return 2;
        }
        return LIKE_DEMAND.matcher(words).matches() ? 1 : 0;
    }

    static String words(String name) {
        return NOT_A_WORD.matcher(lower(name)).replaceAll(" ").strip();
    }

    /** By its name, by a part that only one name has, or by its place from 1. */
    static OptionalInt find(List<String> names, String wanted) {
        String text = lower(Cells.tidy(wanted));
        int[] holding = IntStream.range(0, names.size())
                .filter(i -> lower(names.get(i)).contains(text))
                .toArray();
        OptionalInt exact = IntStream.of(holding)
                .filter(i -> lower(names.get(i)).equals(text))
                .findFirst();
        if (exact.isPresent()) {
            return exact;
        }
        if (text.matches("[1-9]\\d{0,4}") && Integer.parseInt(text) <= names.size()) {
            return OptionalInt.of(Integer.parseInt(text) - 1);
        }
        return holding.length == 1 ? OptionalInt.of(holding[0]) : OptionalInt.empty();
    }

    static int require(List<String> names, String wanted, String option) {
        return find(names, wanted)
                .orElseThrow(() -> new IllegalArgumentException(option + " is " + Words.quote(wanted)
                        + "; accepted: one of " + quoted(names) + ", or its number from 1"));
    }

    /** The note for a choice that the user did not make. The chosen name comes first. */
    static String firstOfSeveral(String kind, List<String> names) {
        return "The demand is the " + kind + " " + Words.quote(names.getFirst()) + ", and not "
                + quoted(names.subList(1, names.size())) + "; --column chooses.";
    }

    private static String quoted(List<String> names) {
        return Words.names(names.stream().map(Words::quote).toList());
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
