package dev.ballast.clients.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads what Elasticsearch's index lifecycle management is doing. */
final class IlmWork {
    private static final String MANAGER = "ILM";
    private static final Map<String, String> WORK = Map.of(
            "shrink", "is shrinking it",
            "forcemerge", "is force-merging it",
            "migrate", "is moving it to another tier",
            "allocate", "is moving it to other nodes",
            "downsample", "is downsampling it",
            "searchable_snapshot", "is replacing it with a searchable snapshot");

    private IlmWork() {}

    /** A cluster where no index has a policy is not asked, and so needs no privilege for this. */
    static Map<String, Lifecycle> read(Answers answers, Map<String, Map<String, String>> settings) {
        List<String> managed = settings.entrySet().stream()
                .filter(index -> !index.getValue()
                        .getOrDefault(AllocationSettings.ILM_POLICY, "")
                        .isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        Map<String, Lifecycle> lifecycles = new HashMap<>();
        if (!managed.isEmpty()) {
            answers.ifAny(Question.ILM).ifPresent(reply -> {
                JsonNode policies = answers.ifAny(Question.ILM_POLICIES).orElse(MissingNode.getInstance());
                managed.forEach(
                        index -> lifecycles.put(index, of(reply.path("indices").path(index), policies)));
            });
        }
        return lifecycles;
    }

    private static Lifecycle of(JsonNode index, JsonNode policies) {
        // A wildcard leaves out, without an error, the indices that the credential may not look at.
        if (index.isMissingNode()) {
            return new Lifecycle(MANAGER, "does not show what it is doing to it", Lifecycle.NEVER);
        }
        String phase = index.path("phase").asString("");
        String action = index.path("action").asString("");
        if (phase.equals("delete") && !action.equals("complete")) {
            return new Lifecycle(MANAGER, null, 0);
        }
        // The age starts again at the rollover, and a delete phase that is complete has deleted nothing.
        boolean ageing = !action.equals("rollover") && !phase.equals("delete");
        String age = policies.path(index.path("policy").asString(""))
                .at("/policy/phases/delete/min_age")
                .asString("");
        return new Lifecycle(
                MANAGER,
                WORK.get(action),
                ageing ? Lifecycle.due(index.path("lifecycle_date_millis").asLong(0), age) : Lifecycle.NEVER);
    }
}
