package dev.ballast.bench.placement;

import dev.ballast.state.Json;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.testbed.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ballast's shard plans beside those of a greedy mover and of Elasticsearch's balancer. A refused move ends the run. */
public final class Placement {
    private static final long SEED = 1;

    private Placement() {}

    /** Runs on generated clusters, or on the snapshot in a file if one is given. */
    public static Map<String, Object> measure(@Nullable Path data) throws IOException, InterruptedException {
        // The command may want to build itself first, which must not be timed.
        new ProcessBuilder(Checkout.file("ballast").toString(), "--version")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        Map<String, Object> results = new HashMap<>();
        results.put("control_refused_by", Controls.refusers());
        List<Contest> contests = data == null ? generated() : List.of(Contest.hold("given", read(data), true));
        results.put("clusters", contests);
        int accepted = contests.stream()
                .flatMap(contest -> contest.of(Contest.BALLAST).stream())
                .mapToInt(Outcome::moves)
                .sum();
        results.put("moves_accepted_by_deciders", accepted);
        System.out.println(Tables.limited(contests));
        System.out.println(Tables.unlimited(contests));
        if (data == null) {
            SmallClusters small = SmallClusters.measure();
            double ratio = worstRatio(named(contests, DailyCluster.PLAIN), named(contests, DailyCluster.TENTH));
            System.out.println(Tables.checks(accepted, ratio, small));
            results.put("small_clusters", small);
            results.put(
                    "survey_cost",
                    List.of(
                            SurveyCost.measure(DailyCluster.TENTH.generate(SEED)),
                            SurveyCost.measure(DailyCluster.PLAIN.generate(SEED))));
            results.put("time_ratio_at_ten_times", ratio);
        }
        return results;
    }

    private static List<Contest> generated() throws IOException, InterruptedException {
        List<Contest> contests = new ArrayList<>();
        for (DailyCluster shape : DailyCluster.SHAPES) {
            // On every shape, Elasticsearch's balancer would take most of the run.
            boolean withStockBalancer = shape.equals(DailyCluster.PLAIN) || shape.equals(DailyCluster.TENTH);
            contests.add(Contest.hold(shape.name(), shape.generate(SEED), withStockBalancer));
        }
        return contests;
    }

    private static Snapshot read(Path file) {
        Snapshot snapshot = Json.MAPPER.readValue(file, Snapshot.class);
        if (DataTier.group(snapshot.nodes()).values().stream()
                .noneMatch(tier -> tier.size() == snapshot.nodes().size())) {
            throw new IllegalArgumentException(file + " has several data tiers, and the peers can balance only one");
        }
        return snapshot;
    }

    private static List<Outcome> named(List<Contest> contests, DailyCluster shape) {
        return contests.get(DailyCluster.SHAPES.indexOf(shape)).of(Contest.BALLAST);
    }

    private static double worstRatio(List<Outcome> large, List<Outcome> small) {
        return IntStream.range(0, large.size())
                .mapToDouble(i -> large.get(i).seconds() / small.get(i).seconds())
                .max()
                .orElseThrow();
    }
}
