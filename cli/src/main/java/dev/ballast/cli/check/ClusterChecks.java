package dev.ballast.cli.check;

import static java.util.stream.Collectors.joining;

import dev.ballast.clients.kube.Declared;
import dev.ballast.clients.kube.KubeClient;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.clients.search.ClusterHealth;
import dev.ballast.clients.search.ClusterSettings;
import dev.ballast.clients.search.NodeInfo;
import dev.ballast.clients.search.RebalanceSwitch;
import dev.ballast.clients.search.SearchClient;
import dev.ballast.clients.search.ShardCopy;
import dev.ballast.clients.webhook.WebhookClient;
import dev.ballast.jobs.config.Config;
import dev.ballast.jobs.config.TierConfig;
import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.sinks.act.Drains;
import dev.ballast.sinks.act.Reroutes;
import dev.ballast.sources.search.ClusterCollector;
import dev.ballast.sources.search.WatchedCluster;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.placement.DataTier;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.ShardStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Checks one cluster, the resources behind its tiers, and the samples that it gives. */
record ClusterChecks(WatchedCluster cluster, Config config, Findings findings) {
    private static final String MONITOR =
            "grant the cluster privilege monitor, and the index privilege monitor on all indices";

    private static final String SURVEY = MONITOR + ", with read_ilm and view_index_metadata";
    private static final String MANAGE = "grant the cluster privilege manage";

    void run() {
        try (SearchClient client = new SearchClient(cluster.endpoint())) {
            Optional<List<NodeInfo>> nodes = findings.attempt(
                            () -> ClusterHealth.read(client),
                            "check that url is the cluster's HTTP address, with the right scheme; " + MONITOR)
                    .flatMap(health -> findings.attempt(() -> NodeInfo.list(client), MONITOR));
            nodes.ifPresent(all -> {
                findings.ok(client + " answers, with " + Words.count(all.size(), "node") + " of version "
                        + all.stream()
                                .map(NodeInfo::version)
                                .distinct()
                                .sorted()
                                .collect(joining(", ")));
                if (!all.stream().allMatch(NodeInfo::reportsIndexingPressure)) {
                    findings.warn(
                            "429s from indexing pressure cannot be seen", "upgrade to Elasticsearch 7.9 or later");
                }
                shards(client);
                samples();
                placing(client, findings.about(ShardStatus.targetOf(cluster.target())));
            });
            for (DataTier tier : DataTier.values()) {
                String target = tier.target(cluster.target());
                config.tiers().find(target).ifPresent(entry -> acting(entry, client, nodes, findings.about(target)));
            }
        }
    }

    private void shards(SearchClient client) {
        findings.attempt(() -> ShardCopy.list(client), MONITOR).ifPresent(copies -> {
            // System indices hide their counters from all but a superuser, and take few writes.
            List<ShardCopy> ordinary = copies.stream()
                    .filter(copy -> copy.started()
                            && (!copy.index().startsWith(".") || copy.index().startsWith(".ds-")))
                    .toList();
            List<String> unseen = ordinary.stream()
                    .filter(copy -> copy.indexed() == null)
                    .map(ShardCopy::index)
                    .distinct()
                    .sorted()
                    .toList();
            if (!unseen.isEmpty() && ordinary.stream().allMatch(copy -> copy.indexed() == null)) {
                findings.fail("no index shows its write counter", MONITOR);
            } else if (!unseen.isEmpty()) {
                findings.warn(
                        "writes to " + Words.names(unseen) + " cannot be seen", "unless these are closed, " + MONITOR);
            }
        });
    }

    private boolean places() {
        return config.placement(cluster.target()).filter(PlacementRules::places).isPresent();
    }

    private void placing(SearchClient client, Findings about) {
        if (places()) {
            about.confirm("shards can be moved", new Reroutes(client)::requirePermission, MANAGE);
            about.confirm(
                    "the cluster's own balancer can be turned off", new Drains(client)::requirePermission, MANAGE);
        } else if (findings.attempt(() -> ClusterSettings.read(client), MONITOR)
                .filter(settings -> new RebalanceSwitch(settings).balancer() == ShardStatus.Balancer.BALLAST)
                .isPresent()) {
            about.warn(
                    "nothing balances the shards, as Ballast turned the cluster's own balancer off",
                    "add place to act, or run `ballast release`");
        }
    }

    /** Takes one round of samples with the collector itself. */
    private void samples() {
        List<Sample> samples;
        try (ClusterCollector collector = cluster.open(System::currentTimeMillis)) {
            samples = collector.sampleOnce();
        }
        for (Sample sample : samples) {
            Findings about = findings.about(sample.target());
            if (sample instanceof Fault fault && fault.target().equals(ShardStatus.targetOf(cluster.target()))) {
                // Sizing does not depend on the survey, so it fails the check only where shards are to be moved.
                BiConsumer<String, String> report = places() ? about::fail : about::warn;
                report.accept("the shards cannot be surveyed: " + fault.message(), SURVEY);
            } else if (sample instanceof Fault fault) {
                about.fail(fault.message(), MONITOR);
            } else if (sample instanceof ClusterSample tier) {
                metrics(tier, samples, about);
            }
        }
        if (samples.stream().allMatch(sample -> sample.target().equals(ShardStatus.targetOf(cluster.target())))
                && cluster.resources().isEmpty()) {
            findings.fail("there is no tier to size", "give some node the role data, data_hot or data_content");
        }
    }

    private static void metrics(ClusterSample tier, List<Sample> samples, Findings findings) {
        List<String> lacking = new ArrayList<>(tier.nodes());
        for (Sample sample : samples) {
            if (sample instanceof NodeSample node
                    && node.vitals() != null
                    && node.pools().write().completed() != null) {
                lacking.remove(node.node());
            }
        }
        if (lacking.isEmpty()) {
            findings.ok("the tier is " + tier.size() + ", and every node gives its write pools, CPU, heap and disk");
        } else {
            findings.fail(
                    "no write pools, CPU, heap and disk from " + Words.names(lacking),
                    "see that these nodes are up"
                            + (tier.managedBy() == null ? "" : ", and that node.name is the pod's name"));
        }
    }

    private static void acting(
            TierConfig tier, SearchClient client, Optional<List<NodeInfo>> nodes, Findings findings) {
        boolean drains = tier.rules().act().contains(TargetRules.Permission.SHRINK);
        if (tier.kubernetes() != null) {
            Optional<Declared> declared = kubernetes(tier, tier.kubernetes(), findings);
            drains &= declared.filter(Declared::drainsItself).isEmpty();
        }
        if (tier.webhook() != null) {
            findings.confirm(
                    tier.webhook() + " answers",
                    new WebhookClient(tier.webhook())::probe,
                    "check webhook.url and webhook.token");
        }
        if (drains && nodes.isPresent()) {
            findings.confirm("nodes can be drained", new Drains(client)::requirePermission, MANAGE);
        }
    }

    private static Optional<Declared> kubernetes(TierConfig tier, ResourceRef ref, Findings findings) {
        String rbac = "apply the file for its kind in conf/rbac, with this namespace and name";
        try (KubeClient kubernetes = new KubeClient(ref)) {
            Optional<Declared> declared =
                    findings.attempt(kubernetes::read, "check kubeconfig, kind, namespace and name; " + rbac);
            declared.ifPresent(seen -> {
                findings.ok(ref + " declares " + Words.count(seen.nodes().size(), "node"));
                if (seen.paused()) {
                    findings.paused(ref.toString());
                }
                if (!tier.rules().act().isEmpty()) {
                    findings.confirm(
                            ref + " can be resized",
                            () -> Require.that(kubernetes.mayResize(), ref + " may not be resized"),
                            rbac);
                }
            });
            return declared;
        }
    }
}
