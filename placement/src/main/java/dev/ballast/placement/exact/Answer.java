package dev.ballast.placement.exact;

import java.util.List;
import java.util.stream.Stream;

/**
 * What the solver found for a program.
 *
 * @param proved whether it searched to the end, so that there is no better solution, or none at all
 * @param work what it spent, in CP-SAT's deterministic seconds
 * @param values by variable; empty without a solution
 */
record Answer(boolean proved, double work, List<Long> values) {
    static Answer parse(List<String> lines) {
        return new Answer(
                Boolean.parseBoolean(lines.get(0)),
                Double.parseDouble(lines.get(1)),
                lines.stream().skip(2).map(Long::valueOf).toList());
    }

    List<String> lines() {
        return Stream.concat(Stream.of(proved, work), values.stream())
                .map(String::valueOf)
                .toList();
    }
}
