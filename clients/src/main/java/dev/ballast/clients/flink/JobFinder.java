package dev.ballast.clients.flink;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.kube.JobResource;
import dev.ballast.clients.kube.JobSelector;
import dev.ballast.clients.kube.KubeApi;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.OwnJobs;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Lists an entry's jobs by name or label, so that a job which comes back with a new id is still followed. */
public final class JobFinder implements AutoCloseable {
    private static final Set<String> ENDED = Set.of("FINISHED", "CANCELED", "FAILED");
    private static final Pattern JOB_ID = Pattern.compile("\\p{XDigit}{32}");

    private final JobSource source;
    private final KubeApi kubernetes;
    private @Nullable FlinkClient flink;

    public JobFinder(JobSource source) {
        this.source = source;
        this.kubernetes = new KubeApi(
                source.kubernetes() == null ? null : source.kubernetes().kubeconfig());
    }

    public KubeApi kubernetes() {
        return kubernetes;
    }

    /** What goes by each target's name. More than one job under a name is for {@link #read} to refuse. */
    public Map<String, List<FoundJob>> list() {
        JobSelector selector = source.kubernetes();
        List<FoundJob> all = selector == null
                ? live(flink())
                : selector.list(kubernetes, source.names()).stream()
                        .filter(JobResource::isJob)
                        .map(resource -> new FoundJob(resource.name(), null, resource))
                        .toList();
        Map<String, List<FoundJob>> found = new TreeMap<>();
        for (FoundJob job : all) {
            source.target(job.name())
                    .filter(target -> !barred(job.name()))
                    .ifPresent(target -> found.computeIfAbsent(target, key -> new ArrayList<>())
                            .add(job));
        }
        return found;
    }

    /** Empty for what a pattern must pass over: a batch job, or one of Ballast's own behind a resource's name. */
    public Optional<JobView> read(List<FoundJob> candidates) {
        FoundJob found = only(candidates, "match " + Words.quote(source.names()) + " in " + source);
        JobResource resource = found.resource();
        FlinkClient client = resource == null ? flink() : flink().at(source.urlOf(resource));
        String id = resource == null ? requireNonNull(found.id()) : idOf(resource, client);
        Require.that(JOB_ID.matcher(id).matches(), Words.quote(found.name()) + " has no job id yet");
        JobGraph graph = JobGraph.of(client.get("/jobs/" + id));
        if (graph.batch() && !source.open()) {
            throw RemoteException.unsent(Words.quote(found.name()) + " is a batch job");
        }
        return graph.batch() || barred(graph.name())
                ? Optional.empty()
                : Optional.of(JobView.read(client, graph, resource));
    }

    private boolean barred(String name) {
        return source.open() && OwnJobs.include(name);
    }

    private static String idOf(JobResource resource, FlinkClient client) {
        if (resource.suspended()) {
            throw RemoteException.unsent(resource.path() + " is suspended");
        }
        return resource.selector().kind() == JobSelector.Kind.FLINKSESSIONJOB
                ? resource.jobId()
                : requireNonNull(only(live(client), "run on " + client).id());
    }

    private static FoundJob only(List<FoundJob> jobs, String what) {
        if (jobs.size() != 1) {
            throw RemoteException.unsent(
                    jobs.isEmpty()
                            ? "no jobs " + what
                            : jobs.size() + " jobs " + what + " where one should: "
                                    + Words.names(
                                            jobs.stream().map(FoundJob::name).toList()));
        }
        return jobs.get(0);
    }

    private static List<FoundJob> live(FlinkClient client) {
        JsonNode jobs = client.get("/jobs/overview").path("jobs");
        if (!jobs.isArray()) {
            throw RemoteException.answered(
                    client.toString(), HttpURLConnection.HTTP_OK, "this is not Flink's REST API");
        }
        return jobs.valueStream()
                .filter(job -> !ENDED.contains(job.path("state").asString("")))
                .map(job -> new FoundJob(
                        job.path("name").asString(""), job.path("jid").asString(""), null))
                .toList();
    }

    private synchronized FlinkClient flink() {
        if (flink == null) {
            flink = new FlinkClient(source.endpoint());
        }
        return flink;
    }

    @Override
    public void close() {
        kubernetes.close();
    }
}
