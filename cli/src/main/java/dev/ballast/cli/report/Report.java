package dev.ballast.cli.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.ballast.cli.input.Input;
import dev.ballast.placement.plan.Balance;
import dev.ballast.placement.plan.NodeLoad;
import dev.ballast.placement.plan.TierBalance;
import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Plan;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A plan with what it was made from. It holds all that the formats have in common. */
public record Report(Input input, Goal goal, Plan plan, Balance start) {
    private static final String REBALANCE = "cluster.routing.rebalance.enable";

    public static Report of(Input input, Goal goal, Plan plan) {
        return new Report(input, goal, plan, Balance.of(input.snapshot()));
    }

    public String json() {
        ObjectNode json = Json.MAPPER.valueToTree(plan);
        notes().forEach(json.putArray("notes")::add);
        return Json.MAPPER.writeValueAsString(json);
    }

    public String text() {
        return TextReport.of(this);
    }

    public String html() {
        return Page.of(this);
    }

    /** What was assumed, and what the reader must know before acting on the plan. */
    public List<String> notes() {
        Snapshot snapshot = input.snapshot();
        List<String> notes = new ArrayList<>();
        if (snapshot.shards().stream().allMatch(copy -> copy.heat() == 0)) {
            notes.add("There is no heat in this input, so the plan balances disk only."
                    + " Heat is measured on the URL of a cluster that is at work.");
        }
        notes.addAll(input.notes());
        List<String> outside = nodesInNoTier();
        if (!outside.isEmpty()) {
            notes.add("Nodes that are left out, as they are shutting down, shut out by the cluster's filters or"
                    + " without an awareness attribute: " + Words.names(outside) + ".");
        }
        String copies = tally(snapshot.shards().stream().map(Report::whyItStays));
        if (!copies.isEmpty()) {
            notes.add("Copies that stay put: " + copies + ".");
        }
        String indices = tally(snapshot.indices().stream().map(IndexInfo::busy));
        if (!indices.isEmpty()) {
            notes.add("Indices that are left alone: " + indices + ".");
        }
        if (!plan.moves().isEmpty()
                && !"none".equalsIgnoreCase(snapshot.settings().get(REBALANCE))) {
            notes.add("The cluster's own balancer may undo these moves unless " + REBALANCE + " is none.");
        }
        return notes;
    }

    private List<String> nodesInNoTier() {
        Set<String> balanced = start.tiers().stream()
                .flatMap(tier -> tier.nodes().stream())
                .map(NodeLoad::name)
                .collect(toSet());
        return input.snapshot().nodes().stream()
                .map(DataNode::name)
                .filter(name -> !balanced.contains(name))
                .toList();
    }

    private static @Nullable String whyItStays(Copy copy) {
        if (copy.movingTo() != null) {
            return "it is already moving";
        }
        return copy.hold() == null && copy.pinned() ? "it is pinned, as indices that take writes are" : copy.hold();
    }

    private static String tally(Stream<@Nullable String> reasons) {
        return reasons
                .filter(Objects::nonNull)
                .collect(groupingBy(Words::line, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .map(reason -> reason.getValue() + " (" + reason.getKey() + ")")
                .collect(joining(", "));
    }

    String headline() {
        Snapshot snapshot = input.snapshot();
        String moves = plan.moves().isEmpty()
                ? "No moves"
                : Words.count(plan.moves().size(), "move") + " of " + Words.bytes((double) plan.bytes());
        return moves + " for " + Words.count(snapshot.nodes().size(), "node") + " with "
                + snapshot.shards().size() + " shard copies. A peak is the highest node over its tier's mean;"
                + " the goal is " + TierChange.peak(goal.stopAt()) + ".";
    }

    List<TierChange> tiers() {
        List<TierBalance> before = start.tiers();
        List<TierBalance> after = Balance.after(input.snapshot(), plan.moves()).tiers();
        // Without disk sizes a share of the disk would mean nothing, so bytes are shown.
        Long standIn =
                input.disksKnown() ? null : input.snapshot().nodes().get(0).diskBytes();
        return IntStream.range(0, before.size())
                .mapToObj(i -> new TierChange(plan.tiers().get(i), before.get(i), after.get(i), standIn))
                .toList();
    }
}
