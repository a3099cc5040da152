package dev.ballast.placement;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded clusters for property tests. Copies start spread over the zones, and nearly even by count. */
public final class RandomClusters {
    private static final int ZONES = 3;

    private final Random random;
    private final List<Copy> copies = new ArrayList<>();
    private final int[] counts;

    private RandomClusters(long seed, int nodes) {
        random = new Random(new SplittableRandom(seed).nextLong());
        counts = new int[nodes];
    }

    /** Equal nodes and skewed heat. One shard in twenty is pinned. */
    public static Snapshot plain(long seed, int nodes, int shards, int copiesEach, double fill) {
        RandomClusters maker = new RandomClusters(seed, nodes);
        IntStream.range(0, shards).forEach(shard -> maker.addShard(shard, copiesEach));
        long disk = (long) (maker.copies.stream().mapToLong(Copy::bytes).sum() / fill / nodes);
        return new Snapshot(
                Map.of("cluster.routing.allocation.awareness.attributes", "zone"),
                IntStream.range(0, nodes).mapToObj(node -> node(node, 4, disk)).toList(),
                maker.copies,
                List.of());
    }

    /** Unequal, filling and leaving nodes, tight disks, holds, filters and limits, each by chance. */
    public static Snapshot awkward(long seed) {
        Random random = new Random(new SplittableRandom(~seed).nextLong());
        int size = 3 + random.nextInt(10);
        Snapshot plain = plain(
                seed, size, size * (1 + random.nextInt(12)), 1 + random.nextInt(3), 0.5 + 0.35 * random.nextDouble());
        long disk = plain.nodes().get(0).diskBytes();
        List<DataNode> nodes = new ArrayList<>();
        for (int node = 0; node < size + random.nextInt(2); node++) {
            DataNode one = node(node, random.nextInt(4) == 0 ? 8 : 4, random.nextInt(4) == 0 ? disk * 3 / 2 : disk);
            boolean staged = random.nextInt(node < size ? 10 : 2) == 0 && node > 0;
            nodes.add(staged ? one.in(node < size ? DataNode.Stage.LEAVING : DataNode.Stage.FILLING) : one);
        }
        List<Copy> copies = plain.shards().stream()
                .map(copy -> new Copy(
                        copy.index(),
                        copy.shard(),
                        copy.primary(),
                        copy.node(),
                        copy.bytes(),
                        copy.searchHeat(),
                        copy.writeHeat(),
                        copy.pinned(),
                        null,
                        random.nextInt(30) == 0 ? "it is being snapshotted" : null,
                        random.nextInt(10) == 0 ? "n" + random.nextInt(size) : null))
                .toList();
        List<IndexInfo> indices = List.of(
                new IndexInfo("index-0", Map.of("index.routing.allocation.total_shards_per_node", "2"), false, null),
                new IndexInfo("index-1", Map.of("index.routing.allocation.exclude._name", "n1"), false, null));
        return new Snapshot(random.nextBoolean() ? plain.settings() : Map.of(), nodes, copies, indices);
    }

    public static DataNode node(int number, double cores, long disk) {
        return DataNode.of("n" + number, cores, disk, Map.of("zone", "z" + number % ZONES));
    }

    private void addShard(int number, int copiesEach) {
        long bytes = (long) (1e9 * Math.exp(0.5 * random.nextGaussian()));
        double search = 0.02 * Math.exp(random.nextGaussian());
        boolean pinned = number % 20 == 19;
        Set<Integer> zones = new HashSet<>();
        for (int i = 0; i < copiesEach; i++) {
            int[] open = IntStream.range(0, counts.length)
                    .filter(node -> !zones.contains(node % ZONES))
                    .toArray();
            int fewest = Arrays.stream(open).map(node -> counts[node]).min().orElseThrow();
            int[] emptiest =
                    Arrays.stream(open).filter(node -> counts[node] == fewest).toArray();
            int node = emptiest[random.nextInt(emptiest.length)];
            zones.add(node % ZONES);
            counts[node]++;
            copies.add(Copy.of("index-" + number / 4, number % 4, i == 0, "n" + node, bytes)
                    .withHeat(search * (0.8 + 0.4 * random.nextDouble()), pinned ? 0.03 : 0)
                    .withPin(pinned));
        }
    }
}
