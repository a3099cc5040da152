package dev.ballast.clients.search;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Reads what OpenSearch's index state management is doing. */
final class IsmWork {
    /** The explain API is a search, and this is its result window. */
    static final int MOST_LISTED = 10_000;

    private static final String MANAGER = "ISM";
    private static final Map<String, String> WORK = Map.of(
            "shrink", "is shrinking it",
            "force_merge", "is force-merging it",
            "allocation", "is moving it to other nodes",
            "warm_migration", "is moving it to another tier",
            "convert_index_to_remote", "is replacing it with a searchable snapshot");

    private IsmWork() {}

    static Map<String, Lifecycle> read(Answers answers, Map<String, Map<String, String>> settings) {
        ToLongFunction<String> created = index -> StringNode.valueOf(
                        settings.getOrDefault(index, Map.of()).getOrDefault(AllocationSettings.CREATED, ""))
                .asLong(0);
        Map<String, Lifecycle> lifecycles = new HashMap<>();
        answers.ifAny(Question.ISM)
                .ifPresent(
                        reply -> reply.forEachEntry((name, index) -> lifecycles.put(name, of(name, index, created))));
        if (lifecycles.size() >= MOST_LISTED) {
            Lifecycle unseen = new Lifecycle(MANAGER, "lists too many indices to show this one", Lifecycle.NEVER);
            settings.keySet().forEach(index -> lifecycles.putIfAbsent(index, unseen));
        }
        return lifecycles;
    }

    private static Lifecycle of(String name, JsonNode index, ToLongFunction<String> created) {
        if (index.path("policy_completed").asBoolean(false)) {
            return new Lifecycle(MANAGER, null, Lifecycle.NEVER);
        }
        String action = index.at("/action/name").asString("");
        String current = index.at("/state/name").asString("");
        JsonNode states = index.at("/policy/states");
        Set<String> deleting = states.valueStream()
                .filter(state -> state.path("actions").valueStream().anyMatch(step -> step.has("delete")))
                .map(state -> state.path("name").asString(""))
                .collect(Collectors.toSet());
        if (action.equals("delete")
                || deleting.contains(index.path("transition_to").asString(""))) {
            return new Lifecycle(MANAGER, null, 0);
        }
        // The index that a rollover made is as old as the rollover.
        long rolledOver =
                created.applyAsLong(index.path("rolled_over_index_name").asString(""));
        long deleteAt = states.valueStream()
                // A state's transitions are tried only once its actions are done, and a rollover may wait for weeks.
                .filter(state -> state.path("name").asString("").equals(current) && !action.equals("rollover"))
                .flatMap(state -> state.path("transitions").valueStream())
                .filter(transition ->
                        deleting.contains(transition.path("state_name").asString("")))
                .map(transition -> transition.path("conditions"))
                .flatMapToLong(when -> LongStream.of(
                        Lifecycle.due(
                                created.applyAsLong(name),
                                when.path("min_index_age").asString("")),
                        Lifecycle.due(rolledOver, when.path("min_rollover_age").asString("")),
                        Lifecycle.due(
                                index.at("/state/start_time").asLong(0),
                                when.path("min_state_age").asString(""))))
                .min()
                .orElse(Lifecycle.NEVER);
        return new Lifecycle(MANAGER, WORK.get(action), deleteAt);
    }
}
