package dev.ballast.bench.sizing;

import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asks for.
 *
 * @param data absent for a generated trace
 */
record Request(
        @Nullable Path data, boolean jobs, boolean tiers, Set<Contender> contenders, boolean tuned, int threads) {

    static Request parse(List<String> arguments) {
        Path data = null;
        boolean jobs = false;
        boolean tiers = false;
        boolean tuned = true;
        Set<Contender> contenders = EnumSet.allOf(Contender.class);
        int threads = Runtime.getRuntime().availableProcessors();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            switch (argument) {
                case "--jobs" -> jobs = true;
                case "--tiers" -> tiers = true;
                case "--untuned" -> tuned = false;
                case "--only" -> contenders = contenders(value(argument, rest));
                case "--threads" -> threads = threads(value(argument, rest));
                default -> {
                    if (data != null || argument.startsWith("-")) {
                        throw new ConfigException(
                                Words.quote(argument) + " is not expected. Usage: bench/run " + Sizing.USAGE);
                    }
                    data = Path.of(argument);
                }
            }
        }
        return new Request(data, jobs || !tiers, tiers || !jobs, contenders, tuned, threads);
    }

    private static String value(String option, Iterator<String> rest) {
        if (!rest.hasNext()) {
            throw new ConfigException(option + " needs a value");
        }
        return rest.next();
    }

    private static int threads(String text) {
        if (!text.matches("[1-9]\\d{0,2}")) {
            throw new ConfigException("--threads is " + Words.quote(text) + "; accepted: a whole number from 1 to 999");
        }
        return Integer.parseInt(text);
    }

    private static Set<Contender> contenders(String names) {
        Map<String, Contender> known = new TreeMap<>();
        EnumSet.allOf(Contender.class).forEach(contender -> known.put(contender.label(), contender));
        Set<Contender> named = EnumSet.noneOf(Contender.class);
        for (String name : names.split(",", -1)) {
            Contender contender = known.get(name);
            if (contender == null) {
                throw new ConfigException(
                        "--only names " + Words.quote(name) + "; accepted: " + String.join(", ", known.keySet()));
            }
            named.add(contender);
        }
        return named;
    }
}
