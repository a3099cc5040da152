package dev.ballast.e2e;

import static dev.ballast.e2e.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.clients.kube.FlinkSettings;
import dev.ballast.jobs.config.Config;
import dev.ballast.jobs.config.ConfigFile;
import dev.ballast.sources.flink.JobCollector;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.JobSample;
import dev.ballast.testbed.BallastProcess;
import dev.ballast.testbed.FlinkSessionCluster;
import dev.ballast.testbed.KafkaBroker;
import dev.ballast.testbed.KubeApiServer;
import dev.ballast.testbed.TopicLoad;
import dev.ballast.testbed.Workload;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.flink.util.IOUtils;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Rescales each kind of resource on a real API server, with the shipped RBAC. No operator runs. One real job in
 * reactive mode and one under the adaptive scheduler stand behind them. The CRDs are chosen as in {@link OperatorsIT}.
 */
@Tag("cluster")
class FlinkResourcesIT {
    private static final String NAMESPACE = "streams";
    private static final String OVERRIDES = "/spec/flinkConfiguration/" + FlinkSettings.OVERRIDES;
    private static final String RESOURCE = """
            apiVersion: %s
            kind: %s
            metadata: {name: %s, namespace: streams, labels: {autoscale: "true"}}
            spec: {%s}
            """;
    private static final String CONFIG = """
            targets:
              jobs/%s: {type: flink, url: "%s", policy: backlog, act: [grow, shrink], max_workers: 2, settle: 0s,
                kubernetes: {kind: %s, namespace: streams, name: "%1$s", selector: autoscale=true, kubeconfig: "%s"}}
            """;

    @TempDir
    static Path temp;

    private static KubeApiServer kubernetes;
    private static KafkaBroker kafka;
    private static Workload workload;
    private static FlinkSessionCluster flink;
    private static FlinkSessionCluster adaptive;
    private static Path kubeconfig;

    @BeforeAll
    static void start() {
        kubernetes = Fixtures.kubernetesWithOperators();
        kubeconfig = kubernetes.kubeconfigFor(NAMESPACE, "ballast");
        kafka = KafkaBroker.start();
        workload = Workload.create(kafka, "clicks", 8, 50);
        flink = workload.startReactive(
                1,
                Map.of(
                        "execution.checkpointing.dir",
                        temp.toUri().toString(),
                        "jobmanager.adaptive-scheduler.executing.cooldown-after-rescaling",
                        "1s",
                        "jobmanager.adaptive-scheduler.executing.resource-stabilization-timeout",
                        "1s"));
        adaptive = FlinkSessionCluster.start(1, Map.of(), Map.of("jobmanager.scheduler", "adaptive"));
        Workload.create(kafka, "orders", 8, 50).submitFlink(adaptive);
    }

    @AfterAll
    static void stop() {
        IOUtils.closeAllQuietly(adaptive, flink, kafka, kubernetes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"taskManager: {replicas: 1}", "taskManager: {}"})
    void aFlinkDeploymentInReactiveModeIsScaled(String taskManager) {
        String name = "reactive-" + taskManager.length();
        declare("FlinkDeployment", name, "mode: standalone, job: {parallelism: 1}, " + taskManager);

        resize("FlinkDeployment", sample("FlinkDeployment", name), Size.ofWorkers(3));

        assertThat(resource("FlinkDeployment", name)
                        .at("/spec/taskManager/replicas")
                        .asInt())
                .isEqualTo(3);
        assertThat(sample("FlinkDeployment", name))
                .extracting("workers", "managedBy.settled")
                .containsExactly(3, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FlinkDeployment | native  | mode: native
            FlinkDeployment | nested  | flinkConfiguration: {pipeline: {name: n, jobvertex-parallelism-overrides: 'ID:1'}}
            FlinkSessionJob | session | deploymentName: shared, flinkConfiguration: {a.b: c}
            """)
    void otherJobsOfTheOperatorGetParallelismOverrides(String kind, String name, String spec) {
        declare(kind, name, "job: {upgradeMode: savepoint}, " + spec.replace("ID", vertex(1)));
        Size to = Size.ofVertices(6, List.of(2, 6));

        resize(kind, sample(kind, name), to);

        assertThat(resource(kind, name).at(OVERRIDES).asString().split(","))
                .containsExactlyInAnyOrder(vertex(0) + ":2", vertex(1) + ":6");
        assertThat(sample(kind, name).size()).isEqualTo(to);

        // As if the operator had deployed it anew: Flink 2 runs it without the overrides.
        settle(kind, name);
        JobSample dropped = sample(kind, name);
        assertThat(dropped).extracting("workers", "run.sizeDropped").containsExactly(1, true);
        resize(kind, dropped, to);
        assertThat(sample(kind, name).size()).isEqualTo(to);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stateless  | job: {upgradeMode: stateless}                                                         | would lose its state
            not-adaptive | job: {upgradeMode: savepoint}                                                      | jobmanager.scheduler to adaptive
            autoscaled | job: {upgradeMode: savepoint}, flinkConfiguration: {job.autoscaler.enabled: "true"}   | own autoscaler
            """)
    void anUnsafeChangeIsRefused(String name, String spec, String reason) {
        declare("FlinkDeployment", name, spec);

        assertThatThrownBy(() ->
                        resize("FlinkDeployment", sample("FlinkDeployment", name), Size.ofVertices(6, List.of(2, 6))))
                .hasMessageContaining(reason);
        assertThat(resource("FlinkDeployment", name).at("/metadata/generation").asInt())
                .isOne();
    }

    @Test
    void aResourceThatHasChangedIsPausedOrHasLostItsLabelIsLeftAlone() {
        declare("FlinkDeployment", "guarded", "mode: standalone, job: {parallelism: 1}, taskManager: {replicas: 1}");
        JobSample seen = sample("FlinkDeployment", "guarded");
        ThrowingCallable grow = () -> resize("FlinkDeployment", seen, Size.ofWorkers(2));

        kubernetes.kubectl(
                "-n",
                NAMESPACE,
                "patch",
                "flinkdeployment",
                "guarded",
                "--type=merge",
                "-p",
                "{\"spec\":{\"job\":{\"parallelism\":2}}}");
        assertThatThrownBy(grow).hasMessageContaining("expected generation 1");
        kubernetes.kubectl("-n", NAMESPACE, "annotate", "flinkdeployment", "guarded", "ballast/paused=true");
        assertThatThrownBy(grow).hasMessageContaining("ballast/paused");
        kubernetes.kubectl("-n", NAMESPACE, "label", "--overwrite", "flinkdeployment", "guarded", "autoscale=false");
        assertThatThrownBy(grow).hasMessageContaining("no jobs match");
    }

    @Test
    void aPlainDeploymentIsGrownWhenItsJobFallsBehind() {
        declare(
                "Deployment",
                "clicks-taskmanager",
                "replicas: 1, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: flink}]}}");
        Path config = Fixtures.write(
                temp.resolve("live.yaml"),
                CONFIG.formatted("clicks-taskmanager", flink.restUrl(), "Deployment", kubeconfig));
        assertThat(sample("Deployment", "clicks-taskmanager").workers()).isOne();
        BallastProcess.Result check = BallastProcess.run("check", "--config", config);
        assertThat(check.out())
                .contains("deployments/clicks-taskmanager in streams may be changed")
                .doesNotContain("FAIL");

        try (TopicLoad load = TopicLoad.start(kafka, workload.inputTopic(), 60);
                BallastProcess ballast =
                        BallastProcess.start(Map.of(), "run", "--config", config, "--format", "json")) {
            ballast.awaitEntry("status", "applied");
            assertThat(resource("Deployment", "clicks-taskmanager")
                            .at("/spec/replicas")
                            .asInt())
                    .isEqualTo(2);
            ballast.awaitEntry("reason", "missing_workers");

            flink.addTaskManager();
            eventually().until(() -> job(flink).at("/vertices/1/parallelism").asInt(0) == 2);
            load.setRate(0);
            eventually().untilAsserted(() -> assertThat(workload.counts()).isEqualTo(load.sent()));
        }
    }

    /** Creates a resource, and gives it the status that its controller would. */
    private static void declare(String kind, String name, String spec) {
        kubernetes.apply(RESOURCE.formatted(apiVersion(kind), kind, name, spec));
        settle(kind, name);
    }

    private static void settle(String kind, String name) {
        String status = kind.equals("Deployment")
                ? ""
                : ",\"lifecycleState\":\"STABLE\",\"jobStatus\":{\"jobId\":"
                        + job(adaptive).path("jid") + "}";
        kubernetes.kubectl(
                "-n",
                NAMESPACE,
                "patch",
                kind,
                name,
                "--subresource=status",
                "--type=merge",
                "-p",
                "{\"status\":{\"observedGeneration\":" + resource(kind, name).at("/metadata/generation") + status
                        + "}}");
    }

    private static JsonNode resource(String kind, String name) {
        return kubernetes.get(
                "/apis/" + apiVersion(kind) + "/namespaces/streams/" + kind.toLowerCase(Locale.ROOT) + "s/" + name);
    }

    private static String apiVersion(String kind) {
        return kind.equals("Deployment") ? "apps/v1" : "flink.apache.org/v1beta1";
    }

    private static JsonNode job(FlinkSessionCluster cluster) {
        return cluster.rest("/jobs/" + cluster.rest("/jobs").at("/jobs/0/id").asString());
    }

    private static String vertex(int index) {
        return eventually()
                .until(() -> job(adaptive), job -> job.path("vertices").size() == 2)
                .at("/vertices/" + index + "/id")
                .asString();
    }

    /** Session jobs are found by a pattern, and the others by name. */
    private static Config config(String kind, String name) {
        boolean reactive = kind.equals("Deployment")
                || resource(kind, name).at("/spec/mode").asString("").equals("standalone")
                || name.equals("not-adaptive");
        String entry = CONFIG.formatted(
                kind.equals("FlinkSessionJob") ? "*" : name, (reactive ? flink : adaptive).restUrl(), kind, kubeconfig);
        return ConfigFile.load(Fixtures.write(temp.resolve("ballast.yaml"), entry));
    }

    /** What the collector says of the resource, once its job has a checkpoint. */
    private static JobSample sample(String kind, String name) {
        try (JobCollector collector =
                config(kind, name).jobs().find("jobs/" + name).orElseThrow().open(System::currentTimeMillis)) {
            return (JobSample) eventually()
                    .until(
                            () -> collector.sampleOnce().stream()
                                    .filter(sample -> sample.target().equals("jobs/" + name))
                                    .findFirst()
                                    .orElseThrow(),
                            sample ->
                                    sample instanceof JobSample job && job.run().checkpointAgeMs() != null);
        }
    }

    private static void resize(String kind, JobSample seen, Size to) {
        Action action = new Action(
                seen.target(),
                seen.time(),
                Action.Kind.RESIZE,
                seen.size(),
                to,
                List.of(),
                seen.managedBy().generation(),
                seen.run().id(),
                null);
        config(kind, seen.target().substring("jobs/".length()))
                .actuators()
                .open(seen.target())
                .orElseThrow()
                .apply(action, () -> {});
    }
}
