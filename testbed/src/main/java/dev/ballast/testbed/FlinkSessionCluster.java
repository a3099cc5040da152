package dev.ballast.testbed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A stock Flink 2.2.0 standalone cluster: a session cluster, unless {@link Workload#startReactive} started it. Needs
 * {@code micromamba} on first use.
 */
public final class FlinkSessionCluster implements AutoCloseable {
    private static final Pattern JOB_ID = Pattern.compile("submitted with JobID ([0-9a-f]{32})");

    private final Workspace workspace;
    private final int slotsEach;
    private final Map<String, String> environment;
    private final Http rest;
    private final ChildProcess jobManager;
    private final List<ChildProcess> everyTaskManager = new ArrayList<>();

    /** The script that starts the JobManager, and what follows {@code start-foreground}. */
    private record Entrypoint(String script, List<String> arguments) {
        static final Entrypoint SESSION = new Entrypoint("jobmanager.sh", List.of());
    }

    private FlinkSessionCluster(
            Workspace workspace,
            Entrypoint entrypoint,
            int taskManagers,
            int slots,
            Map<String, String> variables,
            Map<String, String> overrides) {
        this.workspace = workspace;
        slotsEach = slots;
        int restPort = Loopback.freePort();
        rest = Http.plain(restPort);
        Map<String, String> configuration = configuration(slots, restPort);
        configuration.putAll(overrides);
        environment = new HashMap<>(variables);
        environment.putAll(FlinkHome.assemble(workspace.root(), configuration));
        jobManager = workspace.start(
                "JobManager",
                script(entrypoint.script()).with("start-foreground").with(entrypoint.arguments()));
        for (int i = 0; i < taskManagers; i++) {
            launchTaskManager();
        }
        awaitSlots();
    }

    /** Starts one TaskManager. The variables are set for it, the JobManager and the client. */
    public static FlinkSessionCluster start(int slots, Map<String, String> environment) {
        return start(slots, environment, Map.of());
    }

    /** As {@link #start(int, Map)}, with entries for Flink's {@code config.yaml}. */
    public static FlinkSessionCluster start(
            int slots, Map<String, String> environment, Map<String, String> configuration) {
        return Workspace.handTo(
                "flink",
                workspace ->
                        new FlinkSessionCluster(workspace, Entrypoint.SESSION, 1, slots, environment, configuration));
    }

    public static FlinkSessionCluster startWithTaskManagers(
            int taskManagers, int slotsEach, Map<String, String> configuration) {
        return Workspace.handTo(
                "flink",
                workspace -> new FlinkSessionCluster(
                        workspace, Entrypoint.SESSION, taskManagers, slotsEach, Map.of(), configuration));
    }

    static FlinkSessionCluster startReactive(
            int slots, Map<String, String> configuration, Path jar, String mainClass, List<String> arguments) {
        Entrypoint application = new Entrypoint(
                "standalone-job.sh",
                Stream.concat(Stream.of("--jars", "local://" + jar, "--job-classname", mainClass), arguments.stream())
                        .toList());
        Map<String, String> reactive = new HashMap<>(configuration);
        reactive.put("scheduler-mode", "reactive");
        return Workspace.handTo(
                "flink", workspace -> new FlinkSessionCluster(workspace, application, 1, slots, Map.of(), reactive));
    }

    /** Returns when the JobManager has the new slots. */
    public synchronized void addTaskManager() {
        launchTaskManager();
        awaitSlots();
    }

    /** Submits a jar with {@code flink run -d} and returns the id of its first job. File arguments must be absolute. */
    public String run(Path jar, String... arguments) {
        return submit(List.of(jar.toAbsolutePath().toString()), List.of(arguments));
    }

    String run(Path jar, String mainClass, List<String> arguments) {
        return submit(List.of("-c", mainClass, jar.toAbsolutePath().toString()), arguments);
    }

    /** Runs Flink's command line, such as {@code stop} or {@code run -s}, and returns its standard output. */
    public String flink(String... arguments) {
        return workspace.run(
                "flink " + String.join(" ", arguments), script("flink").with(arguments));
    }

    /** Flink's name for the state, such as {@code RUNNING}. */
    public String jobState(String jobId) {
        return rest("/jobs/" + jobId + "/status").path("status").asString();
    }

    /** Returns before the job has stopped. */
    public void cancel(String jobId) {
        rest.send("PATCH", "/jobs/" + jobId, "{}", "application/json");
    }

    public synchronized List<ProcessHandle> taskManagerChildren() {
        return everyTaskManager.stream().flatMap(each -> each.jvm().children()).toList();
    }

    public synchronized SessionRemains remains() {
        return SessionRemains.of(
                workspace,
                Stream.concat(Stream.of(jobManager), everyTaskManager.stream())
                        .map(ChildProcess::jvm)
                        .toList());
    }

    public String restUrl() {
        return rest.url();
    }

    public JsonNode rest(String path) {
        return rest.get(path);
    }

    /** All that the JobManager and then the TaskManagers have logged or printed. */
    public synchronized String logs() {
        return jobManager.log()
                + everyTaskManager.stream().map(ChildProcess::log).collect(Collectors.joining());
    }

    @Override
    public void close() {
        workspace.close();
    }

    private String submit(List<String> program, List<String> arguments) {
        String output = flink(Stream.of(List.of("run", "-d"), program, arguments)
                .flatMap(List::stream)
                .toArray(String[]::new));
        Matcher id = JOB_ID.matcher(output);
        if (!id.find()) {
            throw new IllegalStateException("flink run submitted no job:\n" + output);
        }
        return id.group(1);
    }

    private void launchTaskManager() {
        everyTaskManager.add(
                workspace.start("TaskManager", script("taskmanager.sh").with("start-foreground")));
    }

    private void awaitSlots() {
        jobManager.awaitReady(() -> {
            everyTaskManager.forEach(ChildProcess::requireAlive);
            return slots().equals(Optional.of(everyTaskManager.size() * slotsEach));
        });
    }

    private Command script(String name) {
        return Command.of(workspace.resolve("bin/" + name)).withEnvironment(environment);
    }

    private Optional<Integer> slots() {
        return rest.probe("/overview")
                .map(overview ->
                        Http.JSON.readTree(overview).path("slots-total").asInt());
    }

    private static Map<String, String> configuration(int slots, int restPort) {
        Map<String, String> configuration = new HashMap<>();
        Stream.of(
                        "jobmanager.rpc.address",
                        "jobmanager.bind-host",
                        "taskmanager.host",
                        "taskmanager.bind-host",
                        "rest.address",
                        "rest.bind-address")
                .forEach(key -> configuration.put(key, Loopback.HOST));
        configuration.put("rest.port", Integer.toString(restPort));
        configuration.put("jobmanager.rpc.port", Integer.toString(Loopback.freePort()));
        configuration.put("jobmanager.memory.process.size", "1600m");
        configuration.put("taskmanager.memory.process.size", "1728m");
        configuration.put("taskmanager.numberOfTaskSlots", Integer.toString(slots));
        // Both start together, so the TaskManager's first call may find nobody, and the default retry takes 10 s.
        configuration.put("cluster.registration.error-delay", "200 ms");
        return configuration;
    }
}
