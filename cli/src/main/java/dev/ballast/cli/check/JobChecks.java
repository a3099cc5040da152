package dev.ballast.cli.check;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.flink.FoundJob;
import dev.ballast.clients.flink.JobFinder;
import dev.ballast.clients.flink.JobSource;
import dev.ballast.clients.flink.JobView;
import dev.ballast.clients.kafka.ConsumerGroups;
import dev.ballast.clients.kube.JobResource;
import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.sources.flink.SourceMetrics;
import dev.ballast.sources.flink.WatchedJobs;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Checks that one entry's jobs are found and measured, and that those which act can be rescaled. */
record JobChecks(WatchedJobs watched, Catalog<TargetRules> rules, Findings findings) {
    private static final String RBAC = "apply conf/rbac/flink.yaml, with this namespace";

    void run() {
        JobSource source = watched.source();
        String fix = source.kubernetes() == null
                ? "check that url is the JobManager's REST address"
                : "check kubeconfig, kind, namespace and selector; " + RBAC;
        try (JobFinder finder = new JobFinder(source)) {
            findings.attempt(finder::list, fix).ifPresent(found -> {
                if (found.isEmpty()) {
                    findings.warn(
                            "no job matches " + Words.quote(source.names()) + " in " + source,
                            "start the job, or check its name");
                }
                found.forEach((target, candidates) -> {
                    if (watched.owns(target)) {
                        job(target, finder, candidates);
                    }
                });
            });
        }
    }

    private void job(String target, JobFinder finder, List<FoundJob> candidates) {
        Findings about = findings.about(target);
        Optional<JobView> view = about.attempt(
                        () -> finder.read(candidates),
                        "see that one such job is running, and that url leads to its JobManager")
                .flatMap(Function.identity());
        if (view.isEmpty()) {
            return;
        }
        JobView job = view.get();
        if (!job.graph().running()) {
            about.warn("the job is " + job.graph().state(), "check again when it is running");
            return;
        }
        JobSample shape = job.shape(target, 0);
        about.ok("job " + job.graph().id() + " on " + job.flink() + " has " + shape.size());
        backlog(job, candidates.get(0).name(), about);
        if (rules.find(target).orElse(null) instanceof JobRules jobRules
                && !jobRules.act().isEmpty()) {
            jobRules.guard()
                    .objection(requireNonNull(shape.run()))
                    .ifPresentOrElse(
                            objection -> about.fail("it cannot be rescaled", objection.explanation()),
                            () -> about.ok("it can be rescaled safely"));
            Optional.ofNullable(job.resource()).ifPresent(resource -> permission(resource, finder, about));
        }
    }

    private void backlog(JobView job, String name, Findings about) {
        watched.backlog()
                .groupOf(name)
                .ifPresentOrElse(
                        group -> about.confirm(
                                "the offsets of " + Words.quote(group) + " can be read",
                                () -> {
                                    try (ConsumerGroups groups = new ConsumerGroups(
                                            requireNonNull(watched.backlog().kafka()))) {
                                        groups.read(group);
                                    }
                                },
                                "check consumer_group, and allow Describe on the group and its topics"),
                        () -> about.attempt(() -> SourceMetrics.withoutBacklog(job), "check the JobManager's log")
                                .filter(sources -> !sources.isEmpty())
                                .ifPresent(sources -> about.warn(
                                        "no backlog metric yet from " + Words.names(sources),
                                        "check again once it has read a record, or set consumer_group")));
    }

    private static void permission(JobResource resource, JobFinder finder, Findings about) {
        about.confirm(
                resource.path() + " may be changed",
                () -> Require.that(
                        finder.kubernetes().mayResize(resource.path(), resource.scaling() == JobRun.Scaling.WORKERS),
                        resource.path() + " may not be changed"),
                RBAC);
        if (resource.summary().paused()) {
            about.paused(resource.path().toString());
        }
    }
}
