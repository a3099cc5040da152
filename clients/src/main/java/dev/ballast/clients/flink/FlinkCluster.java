package dev.ballast.clients.flink;

import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * What a job's cluster is like.
 *
 * @param session whether it takes any number of jobs
 * @param operated whether the Kubernetes operator deployed it
 * @param submitsWithOverrides false from Flink 2 on, which starts a job without them (FLINK-38770)
 */
public record FlinkCluster(
        int taskManagers,
        int slotsEach,
        int runningJobs,
        Scheduler scheduler,
        boolean session,
        boolean operated,
        boolean submitsWithOverrides) {
    /** How it fits a job to its slots. */
    public enum Scheduler {
        FIXED,
        ADAPTIVE,
        REACTIVE
    }

    static FlinkCluster read(FlinkClient flink) {
        JsonNode overview = flink.get("/overview");
        Map<String, String> settings = new HashMap<>();
        flink.get("/jobmanager/config")
                .forEach(entry -> settings.put(
                        entry.path("key").asString(""), entry.path("value").asString("")));
        int taskManagers = overview.required("taskmanagers").asInt();
        Scheduler scheduler = "adaptive".equalsIgnoreCase(settings.get("jobmanager.scheduler"))
                ? Scheduler.ADAPTIVE
                : Scheduler.FIXED;
        return new FlinkCluster(
                taskManagers,
                Math.max(1, overview.required("slots-total").asInt() / Math.max(1, taskManagers)),
                overview.required("jobs-running").asInt(),
                "reactive".equalsIgnoreCase(settings.get("scheduler-mode")) ? Scheduler.REACTIVE : scheduler,
                !settings.getOrDefault("execution.target", "").endsWith("application"),
                settings.containsKey("$internal.flink.version"),
                overview.path("flink-version").asString("").startsWith("1."));
    }
}
