package dev.ballast.sources.search;

import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.NodeInfo;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.sources.feed.Feed;
import dev.ballast.sources.feed.Watched;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardStatus;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Reads one cluster. Thread pools are read several times a second, node statistics once, and the costly calls more
 * seldom. Each {@code read} method returns the milliseconds to wait before its next call.
 */
public final class ClusterCollector implements Watched.Poller {
    private static final long STATE_FRESH_MILLIS = 10 * Units.SECOND;
    private static final long NODE_INFO_MILLIS = 30 * Units.SECOND;
    private static final long INDICES_MILLIS = Units.MINUTE;
    private static final long RETRY_MILLIS = 2 * Units.SECOND;

    private final WatchedCluster cluster;
    private final LongSupplier clock;
    private final SearchClient client;
    private final PoolMeans pools = new PoolMeans();
    private final Map<DataTier, TierReporter> tiers = new EnumMap<>(DataTier.class);
    private final Reading<List<NodeInfo>> nodes;
    private final Reading<JsonNode> poolStats;
    private final Reading<JsonNode> nodeStats;
    private final Reading<ClusterSettings> defaults;
    private final Reading<ClusterState> state;
    private final Reading<ShardSurvey> shards;
    private final Reading<IndexFacts> indices;
    private final Optional<ShardReporter> placement;

    ClusterCollector(WatchedCluster cluster, LongSupplier clock) {
        this.cluster = cluster;
        this.clock = clock;
        client = new SearchClient(cluster.endpoint());
        for (DataTier tier : DataTier.values()) {
            tiers.put(
                    tier,
                    new TierReporter(
                            tier.target(cluster.target()), cluster.resources().get(tier), clock));
        }
        nodes = new Reading<>(clock);
        poolStats = new Reading<>(clock);
        nodeStats = new Reading<>(clock);
        defaults = new Reading<>(clock);
        state = new Reading<>(clock);
        shards = new Reading<>(clock);
        indices = new Reading<>(clock);
        placement = Optional.ofNullable(cluster.heatWindowMillis())
                .map(window -> new ShardReporter(ShardStatus.targetOf(cluster.target()), window, clock));
    }

    @Override
    public List<Callable<Long>> polls(Feed.Outlet<Envelope> out) {
        return List.of(this::readPools, this::readState, this::readShards, this::readIndices, this::survey, () -> {
            for (Sample sample : sample()) {
                out.emit(Envelope.of(sample));
            }
            return Units.SECOND - clock.getAsLong() % Units.SECOND;
        });
    }

    private long readPools() {
        int dataNodes = nodes.latest()
                .map(all -> DataTier.group(all)
                        .getOrDefault(DataTier.WRITE, List.of())
                        .size())
                .orElse(0);
        int extra = PoolMeans.readingsPerSecond(dataNodes) - 1;
        if (dataNodes == 0 || extra == 0) {
            return Units.SECOND;
        }
        long start = clock.getAsLong();
        poolStats.poll(() -> NodeStats.readPools(client)).ifPresent(pools::add);
        // Uneven pauses keep the readings out of step with clients that send on a beat.
        long pause = (long) (ThreadLocalRandom.current().nextDouble(0.5, 1.5) * Units.SECOND / extra);
        return poolStats.failure().isPresent() ? RETRY_MILLIS : Math.max(0, pause - (clock.getAsLong() - start));
    }

    private long readState() {
        tiers.values().forEach(TierReporter::readResource);
        if (defaults.within(INDICES_MILLIS).isEmpty()) {
            defaults.poll(() -> ClusterSettings.read(client));
        }
        List<String> targets = tiers.values().stream().map(TierReporter::target).toList();
        defaults.latest()
                .ifPresent(settings -> state.poll(() -> ClusterState.read(
                        client, settings, targets, shards.latest(), state.latest(), clock.getAsLong())));
        return Units.SECOND;
    }

    private long readShards() {
        long asked = clock.getAsLong();
        return shards.poll(() -> ShardSurvey.of(ShardCopy.list(client), shards.latest(), asked))
                .map(ShardSurvey::pauseMillis)
                .orElse(5 * RETRY_MILLIS);
    }

    private long survey() {
        placement.ifPresent(
                reporter -> shards.latest().ifPresent(listing -> reporter.survey(client, listing, state.latest())));
        return Units.SECOND / 2;
    }

    private long readIndices() {
        return indices.poll(() -> IndexFacts.read(client)).isPresent() ? INDICES_MILLIS : 5 * RETRY_MILLIS;
    }

    /** This second's samples for every tier, with a fault for whatever could not be read. */
    private List<Sample> sample() {
        long time = clock.getAsLong();
        List<Sample> samples = new ArrayList<>();
        Optional<JsonNode> stats = nodes.within(NODE_INFO_MILLIS)
                .or(this::readNodes)
                .flatMap(known -> nodeStats.poll(() -> NodeStats.readAll(client, known)));
        stats.ifPresent(reply -> {
            ClusterView view = view(time, reply);
            tiers.forEach((tier, reporter) -> samples.addAll(reporter.sample(tier, view)));
        });
        Optional<String> failure = Stream.of(nodes, nodeStats, defaults, state, shards, indices)
                .flatMap(reading -> reading.failure().stream())
                .findFirst();
        tiers.forEach((tier, reporter) -> {
            if (tier == DataTier.WRITE || reporter.exists()) {
                failure.or(reporter::failure)
                        .ifPresent(message -> samples.add(new Fault(reporter.target(), time, message)));
            }
        });
        placement.ifPresent(
                reporter -> samples.addAll(reporter.sample(time, state.within(STATE_FRESH_MILLIS), failure)));
        return samples;
    }

    /** Makes every call in turn, and returns the samples without the faults of Kubernetes, which is checked apart. */
    public List<Sample> sampleOnce() {
        readState();
        readIndices();
        readShards();
        readShards();
        survey();
        Set<String> ofKubernetes = tiers.values().stream()
                .flatMap(tier -> tier.resourceFailure().stream())
                .collect(Collectors.toSet());
        return sample().stream()
                .filter(sample -> !(sample instanceof Fault fault && ofKubernetes.contains(fault.message())))
                .toList();
    }

    private ClusterView view(long time, JsonNode stats) {
        List<NodeInfo> known = nodes.latest().orElseThrow();
        if (!known.stream().map(NodeInfo::id).collect(Collectors.toSet()).containsAll(stats.propertyNames())) {
            known = readNodes().orElse(known);
        }
        pools.add(stats);
        Map<String, PoolMeans.OfNode> means = pools.take();
        List<NodeStats> answered = known.stream()
                .filter(node -> stats.has(node.id()))
                .map(node -> new NodeStats(
                        node, stats.get(node.id()), means.getOrDefault(node.id(), new PoolMeans.OfNode())))
                .toList();
        Optional<ShardSurvey> survey =
                shards.latest().filter(last -> shards.within(last.freshMillis()).isPresent());
        Optional<ClusterState> current = state.within(STATE_FRESH_MILLIS);
        String zone = Optional.ofNullable(cluster.zoneAttribute())
                .or(() -> state.latest().flatMap(ClusterState::zoneAttribute))
                .orElse("zone");
        // Until the second survey nothing is known of which shards are written, and growth would go uncapped.
        boolean warm = Stream.of(defaults, state, shards, indices)
                        .anyMatch(reading -> reading.failure().isPresent())
                || (state.latest().isPresent()
                        && indices.latest().isPresent()
                        && shards.latest().filter(ShardSurvey::compared).isPresent());
        return new ClusterView(time, answered, zone, current, survey, indices.within(5 * INDICES_MILLIS), warm);
    }

    private Optional<List<NodeInfo>> readNodes() {
        return nodes.poll(() -> NodeInfo.list(client));
    }

    @Override
    public void close() {
        client.close();
        tiers.values().forEach(TierReporter::close);
    }
}
