package dev.ballast.bench.placement;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A synthetic cluster of daily indices in three zones, even in shard counts and in nothing else. Searches favour recent
 * days. Today's indices take all the writes and are pinned.
 *
 * @param fill the share of all disk that is in use, on the nodes that hold shards
 * @param emptyNodes how many of the nodes have just joined
 * @param unequal whether every fourth node has twice the cores and half as much disk again
 */
record DailyCluster(String name, int nodes, int replicas, double fill, int emptyNodes, boolean unequal) {
    static final DailyCluster PLAIN = new DailyCluster("plain", 750, 1, 0.7, 0, false);
    static final DailyCluster TENTH = new DailyCluster("tenth", 75, 1, 0.7, 0, false);
    static final List<DailyCluster> SHAPES = List.of(
            TENTH,
            PLAIN,
            new DailyCluster("unequal_nodes", 750, 1, 0.65, 0, true),
            new DailyCluster("tight_disks", 750, 1, 0.82, 0, false),
            new DailyCluster("two_replicas", 750, 2, 0.7, 0, false),
            new DailyCluster("new_nodes", 750, 1, 0.7, 30, false));

    static final Map<String, String> SETTINGS = Map.of(
            "cluster.routing.allocation.awareness.attributes",
            "zone",
            "cluster.routing.allocation.disk.watermark.low",
            "85%",
            "cluster.routing.allocation.disk.watermark.high",
            "90%");

    private static final int ZONES = 3;
    private static final double COPIES_A_NODE = 50_000.0 / 750;
    private static final List<Integer> SHARDS_OF_A_DAY = List.of(3, 5, 12, 20);
    private static final double BUSY_THREADS_A_NODE = 3.2;
    private static final double WRITE_SHARE = 0.04;

    /** All copies of a shard are alike. */
    private record Shard(String index, int number, long bytes, double search, double write) {}

    Snapshot generate(long seed) {
        Random random = new Random(seed);
        List<Shard> shards = shards(random);
        double heat = BUSY_THREADS_A_NODE * nodes / (replicas + 1);
        double searchScale = heat
                * (1 - WRITE_SHARE)
                / shards.stream().mapToDouble(Shard::search).sum();
        double writeScale =
                heat * WRITE_SHARE / shards.stream().mapToDouble(Shard::write).sum();
        List<List<Integer>> decks = IntStream.range(0, ZONES)
                .<List<Integer>>mapToObj(zone -> new ArrayList<>())
                .toList();
        List<Copy> copies = new ArrayList<>();
        for (Shard shard : shards) {
            for (int copy = 0; copy <= replicas; copy++) {
                // Taking the zones in turn keeps a shard's copies apart and the counts even.
                int zone = copies.size() % ZONES;
                String node = "n" + deal(decks.get(zone), zone, random);
                copies.add(Copy.of(shard.index(), shard.number(), copy == 0, node, shard.bytes())
                        .withHeat(shard.search() * searchScale, shard.write() * writeScale)
                        .withPin(shard.write() > 0));
            }
        }
        return new Snapshot(SETTINGS, nodesFor(copies), copies, List.of());
    }

    /** Today's shards come first, so that they land on different nodes. */
    private List<Shard> shards(Random random) {
        int aDay = SHARDS_OF_A_DAY.stream().mapToInt(Integer::intValue).sum();
        long days = Math.round(nodes * COPIES_A_NODE / aDay / (replicas + 1));
        List<Shard> shards = new ArrayList<>();
        for (int age = 0; age < days; age++) {
            for (int family = 0; family < SHARDS_OF_A_DAY.size(); family++) {
                String index = "logs" + family + "-day" + (days - age);
                double typical = spread(random, 0.5) * (age == 0 ? 0.5 : 1);
                for (int number = 0; number < SHARDS_OF_A_DAY.get(family); number++) {
                    double size = typical * spread(random, 0.15);
                    double search = interest(age * 750.0 / nodes) * Math.sqrt(size) * spread(random, 0.3);
                    shards.add(
                            new Shard(index, number, (long) (size * 25e9), search, age == 0 ? spread(random, 0.1) : 0));
                }
            }
        }
        Collections.shuffle(shards.subList(aDay, shards.size()), random);
        return shards;
    }

    /** How much an index of this age is searched: it halves in two weeks, and has a long tail. */
    private static double interest(double days) {
        return 1 / (1 + Math.pow(days / 14, 1.2));
    }

    private static double spread(Random random, double sigma) {
        return Math.exp(sigma * random.nextGaussian());
    }

    private int deal(List<Integer> deck, int zone, Random random) {
        if (deck.isEmpty()) {
            IntStream.range(0, nodes - emptyNodes)
                    .filter(node -> node % ZONES == zone)
                    .forEach(deck::add);
            Collections.shuffle(deck, random);
        }
        return deck.removeLast();
    }

    private List<DataNode> nodesFor(List<Copy> copies) {
        double disks = IntStream.range(0, nodes - emptyNodes)
                .mapToDouble(node -> large(node) ? 1.5 : 1)
                .sum();
        double disk = copies.stream().mapToLong(Copy::bytes).sum() / fill / disks;
        return IntStream.range(0, nodes)
                .mapToObj(node -> DataNode.of(
                        "n" + node,
                        large(node) ? 16 : 8,
                        (long) (large(node) ? 1.5 * disk : disk),
                        Map.of("zone", "z" + node % ZONES)))
                .toList();
    }

    private boolean large(int node) {
        return unequal && node % 4 == 0;
    }
}
