package dev.ballast.operators.place;

import dev.ballast.placement.heat.IndexName;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.DataNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Thirty simulated days of twelve nodes in three zones. Two series of daily indices are written for a day and kept for
 * ten. Search cools with age, differs from shard to shard and is noisy, and a node fails every five days.
 */
final class Month {
    private static final int STEP_MINUTES = 6;
    private static final int KEPT_DAYS = 10;
    private static final Map<String, Integer> SHARDS = new TreeMap<>(Map.of("logs", 12, "metrics", 6));

    /** The true heat peak at each step at which the cluster was green, after the first day. */
    final List<Double> peaks = new ArrayList<>();

    final ShardScene scene;
    double bytesWritten;
    private final Random random;
    private final Random noise;
    private final Map<FakeCluster.Shard, Double> popularity = new HashMap<>();
    private final Map<String, Long> begins = new HashMap<>();
    private DataNode failed;

    Month(long seed) {
        random = new Random(seed);
        noise = new Random(seed + 1);
        scene = new ShardScene(true, Map.of());
        scene.surveyMinutes = STEP_MINUTES;
        FakeCluster cluster = scene.cluster;
        cluster.settings.put("cluster.routing.allocation.awareness.attributes", "zone");
        cluster.time -= cluster.time % Units.DAY;
        // Half the mean either way, with one minute in 500 at twenty times.
        cluster.noise = () -> noise.nextInt(500) == 0 ? 20 : 0.5 + noise.nextDouble();
        for (int node = 0; node < 12; node++) {
            cluster.addNode("n" + node, 2048 * Units.GB, "z" + node % 3);
        }
        for (int age = KEPT_DAYS; age > 0; age--) {
            beginDay(cluster.time - age * Units.DAY);
        }
        int stepsADay = 24 * 60 / STEP_MINUTES;
        for (int step = 0; step < 30 * stepsADay; step++) {
            if (step % stepsADay == 0) {
                beginDay(cluster.time);
            }
            failures(step % (5 * stepsADay) - 2 * stepsADay - 100);
            load();
            scene.minutes(STEP_MINUTES);
            if (step >= stepsADay && cluster.green()) {
                peaks.add(cluster.heatPeak());
            }
        }
        Collections.sort(peaks);
    }

    double percentile(int percent) {
        return peaks.get((peaks.size() - 1) * percent / 100);
    }

    private void beginDay(long start) {
        SHARDS.forEach((series, shards) -> {
            String index = name(series, start);
            begins.put(index, start);
            double drawn = 0;
            for (FakeCluster.Shard copy : scene.cluster.create(index, shards, 1, start)) {
                drawn = copy.primary ? Math.exp(0.6 * random.nextGaussian()) : drawn;
                popularity.put(copy, drawn);
            }
            scene.cluster.delete(name(series, start - KEPT_DAYS * Units.DAY));
        });
    }

    private static String name(String series, long time) {
        return series + "-" + IndexName.day(time);
    }

    /** A node goes, its copies are made anew on the others after half an hour, and it is back, empty, after three. */
    private void failures(int stepsSince) {
        if (stepsSince == 0) {
            failed = scene.cluster.removeNode("n" + random.nextInt(12));
        } else if (stepsSince == 30 / STEP_MINUTES) {
            scene.cluster.assign();
        } else if (stepsSince == 180 / STEP_MINUTES) {
            scene.cluster.nodes.put(failed.name(), failed);
        }
    }

    private void load() {
        long time = scene.cluster.time;
        double daytime = 1 - 0.4 * Math.cos(2 * Math.PI * (time % Units.DAY) / Units.DAY);
        for (FakeCluster.Shard copy : scene.cluster.copies) {
            double age = (double) (time - begins.get(copy.index)) / Units.DAY;
            long bytes = (long) (Math.min(1, age) * 20 * Units.GB);
            bytesWritten += age <= 1 ? bytes - copy.bytes : 0;
            copy.bytes = bytes;
            copy.write = age < 1 ? daytime * (copy.index.startsWith("logs") ? 0.4 : 0.15) : 0;
            copy.search = daytime * popularity.get(copy) * 0.2 * Math.min(age, Math.exp((1 - age) / 3));
        }
    }
}
