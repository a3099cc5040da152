package dev.ballast.placement.heat;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Survey;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the indices that take today's writes, or will take a later day's. They stay put. */
final class Pins {
    private Pins() {}

    static Set<String> of(Survey survey) {
        LocalDate today = IndexName.day(survey.time());
        List<IndexName> dated = survey.copies().stream()
                .map(CopyReading::index)
                .distinct()
                .map(IndexName::of)
                .toList();
        Set<String> begun = dated.stream()
                .filter(index -> covers(index, today))
                .map(IndexName::family)
                .collect(toSet());
        Set<String> pinned = survey.indices().stream()
                .filter(IndexInfo::writeIndex)
                .map(IndexInfo::name)
                .collect(toCollection(HashSet::new));
        for (IndexName index : dated) {
            // West of Greenwich a day outlasts UTC's, so yesterday's index is today's until it has a successor.
            LocalDate day = begun.contains(index.family()) ? today : today.minusDays(1);
            if (index.period() != null && !index.period().last().isBefore(day)) {
                pinned.add(index.name());
            }
        }
        return pinned;
    }

    private static boolean covers(IndexName index, LocalDate day) {
        IndexName.Period period = index.period();
        return period != null && !day.isBefore(period.first()) && !day.isAfter(period.last());
    }
}
