package dev.ballast.placement.plan;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.Awareness;
import dev.ballast.placement.rules.Rules;
import dev.ballast.placement.search.Zones;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Obstacle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what holds one of a tier's peaks over the goal, however many moves are allowed. */
final class PeakObstacles {
    /** With more heavy copies a node than this, one more or less hardly counts. */
    private static final int MOST_CROWDED = 10;
    /** A new node helps if it leaves the worst one with this share of its load. */
    private static final double RELIEF = 0.9;

    private final Rules rules;
    private final Layout layout;
    private final Tier tier;
    private final Load load;
    private final double goal;
    private final int worst;
    private final String noun;

    PeakObstacles(Rules rules, Tier tier, Load load, double goal) {
        this.rules = rules;
        this.tier = tier;
        this.load = load;
        this.goal = goal;
        layout = rules.layout();
        worst = highest(tier.nodes(), node -> tier.ratio(load, node));
        noun = load == Load.HEAT ? "heat" : "data";
    }

    /** Those that can be shown from the cluster's shape. */
    List<Obstacle> proven() {
        Optional<Obstacle> giant = giantCopy();
        Optional<Obstacle> everywhere = everyShardEverywhere();
        Stream<Optional<Obstacle>> zones = everywhere.isPresent()
                ? Stream.empty()
                : rules.awareness().stream().map(this::fullZone);
        List<Obstacle> found = Stream.concat(Stream.of(giant, fixedCopies(), everywhere), zones)
                .flatMap(Optional::stream)
                .toList();
        return found.isEmpty() ? crowding().stream().toList() : found;
    }

    /** For when nothing is proven: what became of the most obvious move. */
    Obstacle observed() {
        String state = name(worst) + " is left with " + times(tier.ratio(load, worst));
        int[] copies = Arrays.stream(layout.copiesOn(worst))
                .filter(copy -> !layout.moved(copy))
                .toArray();
        String why = state + ", and no move or swap was found that lowers the peak.";
        if (copies.length == 0) {
            return new Obstacle(why, "Plan again when these moves have ended.", false);
        }
        int heaviest = highest(Arrays.stream(copies), copy -> layout.weight(load, copy));
        int idlest = highest(tier.nodes(), node -> -tier.ratio(load, node));
        return rules.refusal(heaviest, idlest)
                .map(refusal -> new Obstacle(
                        why + " " + layout.label(heaviest) + " cannot go to " + name(idlest) + ": " + refusal + ".",
                        "Lift that limit if it can be lifted, or accept a higher peak.",
                        false))
                .orElseGet(() -> new Obstacle(why, "Smaller shards can be spread more evenly.", false));
    }

    private Optional<Obstacle> giantCopy() {
        int giant = highest(tier.copies(), copy -> layout.weight(load, copy));
        double ratio = layout.weight(load, giant) / largestShare();
        String remedy = "Split the index, or give its successors more primary shards."
                + (load == Load.HEAT && layout.weight(Load.SEARCH, giant) > layout.weight(Load.WRITE, giant)
                        ? " More replicas would also share its searches."
                        : "");
        return over(
                ratio,
                new Obstacle(layout.label(giant) + " alone gives any node " + times(ratio) + ".", remedy, false));
    }

    /** No copy is too heavy alone, but there are too many heavy ones for the nodes. */
    private Optional<Obstacle> crowding() {
        int[] heaviest = tier.copies()
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(copy -> -layout.weight(load, copy))
                        .thenComparingInt(copy -> copy))
                .limit((long) MOST_CROWDED * (tier.size() + 1))
                .mapToInt(copy -> copy)
                .toArray();
        double least = leastLoad(heaviest, tier.size());
        boolean helps =
                Math.max(leastLoad(heaviest, tier.size() + 1), sum(tier.copies()) / (tier.size() + 1)) <= RELIEF * least
                        && Newcomer.couldTake(
                                layout, worst, Arrays.stream(heaviest, 0, Math.min(heaviest.length, tier.size() + 1)));
        String why = "The heaviest copies cannot be shared evenly among " + Words.count(tier.size(), "node")
                + ": one gets at least " + times(least / largestShare()) + ".";
        return over(
                least / largestShare(),
                new Obstacle(why, (helps ? "Add a node, or use" : "Use") + " more and smaller shards.", helps));
    }

    /** Of the k * nodes + 1 heaviest copies, some node holds k + 1. At best they are the lightest of them. */
    private double leastLoad(int[] heaviest, int nodes) {
        return IntStream.range(0, MOST_CROWDED)
                .filter(k -> k * nodes < heaviest.length)
                .mapToDouble(k -> sum(Arrays.stream(heaviest, k * nodes - k, k * nodes + 1)))
                .max()
                .orElse(0);
    }

    private Optional<Obstacle> fixedCopies() {
        IntToDoubleFunction ratio = node -> sum(fixedOn(node)) / tier.share(load, node);
        int node = highest(tier.nodes(), ratio);
        int[] fixed = fixedOn(node).toArray();
        if (fixed.length == 0) {
            return Optional.empty();
        }
        int heaviest = highest(Arrays.stream(fixed), copy -> layout.weight(load, copy));
        String why = "Copies that cannot move give " + name(node) + " " + times(ratio.applyAsDouble(node))
                + ". The heaviest is " + layout.label(heaviest) + ": "
                + rules.refusal(heaviest, node).orElseThrow() + ".";
        String remedy = layout.copy(heaviest).pinned()
                ? "They can move after the next rollover. Spread each new index while it is empty, or set its total_shards_per_node."
                : "Plan again when they are free to move.";
        return over(ratio.applyAsDouble(node), new Obstacle(why, remedy, false));
    }

    private Optional<Obstacle> everyShardEverywhere() {
        int[] loaded = Arrays.stream(layout.copiesOn(worst))
                .filter(copy -> layout.weight(load, copy) > 0)
                .toArray();
        if (Arrays.stream(loaded).anyMatch(copy -> layout.shards().siblings(copy).length < tier.size())) {
            return Optional.empty();
        }
        double heaviest = tier.copies()
                .mapToDouble(copy -> layout.weight(load, copy))
                .max()
                .orElse(0);
        boolean helps = heaviest / largestShare() * growth(worst) <= goal
                && Newcomer.couldTake(layout, worst, Arrays.stream(loaded));
        return Optional.of(new Obstacle(
                "Every node already holds every shard that loads " + name(worst) + ", so no move can help.",
                helps
                        ? "Add a node, or lower the number of replicas."
                        : "Lower the number of replicas, or use more primary shards.",
                helps));
    }

    private Optional<Obstacle> fullZone(Awareness awareness) {
        Zones zones = new Zones(layout, awareness, tier, load);
        int model = highest(tier.nodes(), zones::ratio);
        double before = zones.peak();
        boolean helps = zones.peakWithTwinOf(model) * growth(model) <= goal;
        String zone =
                awareness.attribute() + " " + layout.node(model).attributes().get(awareness.attribute());
        return over(
                before,
                new Obstacle(
                        "Awareness keeps copies in " + zone + " that give its nodes " + times(before) + ".",
                        "Add capacity to " + zone + ", until all are alike.",
                        helps));
    }

    private IntStream fixedOn(int node) {
        return Arrays.stream(layout.copiesOn(node)).filter(copy -> !rules.movable(copy));
    }

    private double sum(IntStream copies) {
        return copies.mapToDouble(copy -> layout.weight(load, copy)).sum();
    }

    private double largestShare() {
        return tier.nodes().mapToDouble(node -> tier.share(load, node)).max().orElseThrow();
    }

    /** One more node lowers the mean, and so raises every ratio by this much. */
    private double growth(int model) {
        return 1 + load.capacity(layout.node(model)) / tier.capacity(load);
    }

    private Optional<Obstacle> over(double ratio, Obstacle obstacle) {
        return ratio > goal ? Optional.of(obstacle) : Optional.empty();
    }

    private String times(double ratio) {
        return Words.number(ratio) + " times an even share of the " + noun;
    }

    private String name(int node) {
        return layout.node(node).name();
    }

    /** Of equals, the lowest number. */
    static int highest(IntStream numbers, IntToDoubleFunction measure) {
        return numbers.sorted()
                .reduce((one, other) -> measure.applyAsDouble(other) > measure.applyAsDouble(one) ? other : one)
                .orElseThrow();
    }
}
