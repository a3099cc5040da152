package dev.ballast.clients.kube;

import dev.ballast.clients.kube.JobSelector.Kind;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.Vertex;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What a resource says a job should be, whichever of the three kinds it is.
 *
 * @param cluster the FlinkDeployment whose settings a session job inherits, or a missing node
 */
public record JobResource(JobSelector selector, JsonNode json, JsonNode cluster) {
    private static final String TASK_MANAGER = "taskmanager";

    public String name() {
        return json.at("/metadata/name").asString();
    }

    public KubePath path() {
        return selector.path(name());
    }

    public FlinkSettings settings() {
        return new FlinkSettings(json);
    }

    /** A FlinkDeployment without a job is a session cluster, and a Deployment may be anything. */
    public boolean isJob() {
        if (selector.kind() != Kind.DEPLOYMENT) {
            return json.at("/spec/job").isObject();
        }
        JsonNode pod = json.at("/spec/template");
        return name().endsWith(TASK_MANAGER)
                || Stream.concat(
                                Stream.of(pod.at("/metadata/labels")),
                                pod.at("/spec/containers").valueStream().map(container -> container.path("args")))
                        .flatMap(JsonNode::valueStream)
                        .anyMatch(word -> word.asString("").equals(TASK_MANAGER));
    }

    public boolean suspended() {
        return json.at("/spec/job/state").asString("").equalsIgnoreCase("suspended");
    }

    /** The name of the Flink cluster that runs it. */
    public String clusterName() {
        return switch (selector.kind()) {
            case FLINKDEPLOYMENT -> name();
            case FLINKSESSIONJOB -> json.at("/spec/deploymentName").asString("");
            case DEPLOYMENT -> name().replaceFirst("-taskmanager$", "");
        };
    }

    /** Which of a session cluster's jobs it is, or nothing while that has not been submitted. */
    public String jobId() {
        return json.at("/status/jobStatus/jobId").asString("");
    }

    public JobRun.Scaling scaling() {
        return switch (selector.kind()) {
            case DEPLOYMENT -> JobRun.Scaling.WORKERS;
            case FLINKSESSIONJOB -> JobRun.Scaling.SLOTS;
            case FLINKDEPLOYMENT -> standalone() ? JobRun.Scaling.WORKERS : JobRun.Scaling.VERTICES;
        };
    }

    /** The TaskManagers that it declares. Without a count the operator starts enough for the job's parallelism. */
    public int workers(int slotsEach) {
        return selector.kind() == Kind.DEPLOYMENT
                ? json.at("/spec/replicas").asInt(1)
                : json.at("/spec/taskManager/replicas")
                        .asInt(Vertex.workers(
                                Math.max(1, json.at("/spec/job/parallelism").asInt(1)), slotsEach));
    }

    /** Why Ballast must leave it alone. */
    public Optional<String> obstacle() {
        if (selector.kind() == Kind.DEPLOYMENT) {
            return json.at("/metadata/ownerReferences").isEmpty()
                    ? Optional.empty()
                    : Optional.of(path() + " has an owner, which would undo a change. Name that resource instead.");
        }
        return autoscaler("enabled", false) && autoscaler("scaling.enabled", true)
                ? Optional.of(
                        "The Flink operator's own autoscaler acts on this job. Set job.autoscaler.enabled to false.")
                : Optional.empty();
    }

    /** The operator redeploys a job for any change but that of an existing taskManager section's count. */
    public Optional<String> stateLoss() {
        boolean inPlace = selector.kind() == Kind.DEPLOYMENT
                || (scaling() == JobRun.Scaling.WORKERS
                        && json.at("/spec/taskManager").isObject());
        return inPlace
                        || !json.at("/spec/job/upgradeMode")
                                .asString("stateless")
                                .equals("stateless")
                ? Optional.empty()
                : Optional.of("The operator may redeploy the job, and its upgradeMode is stateless, so it would lose"
                        + " its state. Set upgradeMode to last-state or savepoint.");
    }

    public ManagedBy summary() {
        boolean rolledOut = selector.kind() == Kind.DEPLOYMENT
                ? json.at("/status/updatedReplicas").asInt(0)
                        == json.at("/status/replicas").asInt(0)
                : json.at("/status/lifecycleState").asString("").equals("STABLE");
        return new ManagedBy(
                Metadata.generation(json), 1, Metadata.observed(json) && rolledOut, false, Metadata.paused(json));
    }

    private boolean standalone() {
        return json.at("/spec/mode").asString("").equals("standalone");
    }

    private boolean autoscaler(String key, boolean fallback) {
        return Stream.of("", "kubernetes.operator.")
                .flatMap(prefix -> Stream.of(json, cluster)
                        .flatMap(
                                resource -> new FlinkSettings(resource).get(prefix + "job.autoscaler." + key).stream()))
                .findFirst()
                .map(Boolean::parseBoolean)
                .orElse(fallback);
    }
}
