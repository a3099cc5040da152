package dev.ballast.bench.placement;

import static dev.ballast.bench.Markdown.format;
import static dev.ballast.bench.Markdown.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The results as the Markdown tables of docs/performance.md. */
final class Tables {
    private Tables() {}

    /** The limited runs: one row for each cluster and limit. */
    static String limited(List<Contest> contests) {
        List<String> rows = new ArrayList<>();
        for (Contest contest : contests) {
            for (int i = 0; i < Contest.BUDGETS.size(); i++) {
                Outcome ours = contest.of(Contest.BALLAST).get(i);
                if (ours.budget().moves() != null) {
                    rows.add(format(
                            "%s | %d | %.4f | %s | %s | %s",
                            words(contest.name()),
                            ours.budget().moves(),
                            ours.budget().heatBound(),
                            peaks(ours),
                            peaks(contest.of(Contest.GREEDY).get(i)),
                            cost(ours)));
                }
            }
        }
        return table(
                "Cluster | Moves allowed | Heat bound | Ballast: heat, disk | Greedy: heat, disk | Ballast's time and memory",
                rows);
    }

    /** The runs with no limit on moves: one row for each cluster's start, and one for each planner. */
    static String unlimited(List<Contest> contests) {
        List<String> rows = new ArrayList<>();
        for (Contest contest : contests) {
            rows.add(format(
                    "%s: %d nodes, %,d copies | at the start | %.3f | %.3f | | | |",
                    words(contest.name()), contest.nodes(), contest.copies(), contest.heatPeak(), contest.diskPeak()));
            contest.outcomes().stream()
                    .filter(outcome -> outcome.budget().moves() == null)
                    .forEach(outcome -> rows.add(format(
                            "| %s | %.3f | %.3f | %,d | %.1f | %d to %d | %s",
                            words(outcome.planner()),
                            outcome.heatPeak(),
                            outcome.diskPeak(),
                            outcome.moves(),
                            outcome.terabytes(),
                            outcome.fewestCopies(),
                            outcome.mostCopies(),
                            cost(outcome))));
        }
        return table(
                "Cluster | Planner | Heat peak | Disk peak | Moves | TB moved | Copies a node | Time and memory", rows);
    }

    static String checks(int accepted, double ratio, SmallClusters small) {
        return table(
                "Check | Result",
                List.of(
                        format("Ballast's moves above that Elasticsearch's deciders accept | all %,d", accepted),
                        format("Time on Plain over time on Tenth, at the worst of the three limits | %.1f", ratio),
                        format(
                                "Small clusters, of %d, on which Ballast reaches the optimum | %d",
                                small.clusters(), small.ballast()),
                        format("on which it also proves that | %d", small.proved()),
                        format("on which its local search alone reaches it | %d", small.searchAlone()),
                        format("on which the greedy mover reaches it | %d", small.greedy())));
    }

    private static String peaks(Outcome outcome) {
        return format("%.4f, %.3f", outcome.heatPeak(), outcome.diskPeak());
    }

    private static String cost(Outcome outcome) {
        return format("%.1f s", outcome.seconds())
                + (outcome.megabytes() == null ? "" : format(", %,d MB", outcome.megabytes()));
    }

    private static String words(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('_', ' ');
    }
}
