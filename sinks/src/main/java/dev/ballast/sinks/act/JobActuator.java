package dev.ballast.sinks.act;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.flink.JobFinder;
import dev.ballast.clients.flink.JobSource;
import dev.ballast.clients.flink.JobView;
import dev.ballast.clients.kube.JobResource;
import dev.ballast.clients.kube.KubeApi;
import dev.ballast.clients.kube.Metadata;
import dev.ballast.state.Size;
import dev.ballast.state.control.RescaleGuard;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.ManagedBy;
import java.util.List;
import java.util.Objects;

/** Rescales a job. It looks at the job afresh, and keeps no connection, as a fleet has thousands of rare actions. */
public record JobActuator(JobSource source, RescaleGuard guard) implements Actuator {
    @Override
    public String apply(Action action, Runnable lastCheck) {
        if (action.kind() != Action.Kind.RESIZE || action.to().workers() == null) {
            throw Declined.refused("This is no action for a job.");
        }
        try (JobFinder finder = new JobFinder(source)) {
            return Conflicts.retried(() -> {
                JobView job = finder.read(finder.list().getOrDefault(action.target(), List.of()))
                        .orElseThrow(() -> Declined.refused("A pattern does not cover this job."));
                requireAsExpected(action, job);
                lastCheck.run();
                return write(action.to(), job, finder.kubernetes()) + " from " + action.from() + " to " + action.to()
                        + ".";
            });
        }
    }

    private void requireAsExpected(Action action, JobView job) {
        if (!job.graph().running() || !job.graph().id().equals(action.job())) {
            throw Declined.stale("The job is " + job.graph().state() + " with the id "
                    + job.graph().id() + ", and the action expected " + action.job() + " to be running.");
        }
        JobSample seen = job.shape(action.target(), action.time());
        if (seen.managedBy() != null) {
            requireUnchanged(action, seen.managedBy());
        }
        if (!seen.size().equals(action.from()) || vertices(action.to()) != vertices(action.from())) {
            throw Declined.stale("The job has " + seen.size() + ", and the action expected " + action.from() + ".");
        }
        guard.objection(requireNonNull(seen.run())).ifPresent(objection -> {
            throw Declined.refused(objection.explanation());
        });
    }

    private static void requireUnchanged(Action action, ManagedBy resource) {
        if (resource.paused()) {
            throw Declined.stale("The resource has the " + Metadata.PAUSED_ANNOTATION + " annotation.");
        }
        if (!Objects.equals(action.generation(), resource.generation())) {
            throw Declined.stale("The resource is at generation " + resource.generation()
                    + ", and the action expected generation " + action.generation() + ".");
        }
        if (!resource.settled()) {
            throw Declined.stale("The resource is still rolling out a change.");
        }
    }

    private static int vertices(Size size) {
        return size.parallelism() == null ? 0 : size.parallelism().size();
    }

    private static String write(Size to, JobView job, KubeApi kubernetes) {
        JobResource resource = job.resource();
        if (resource == null) {
            job.flink().put("/jobs/" + job.graph().id() + "/resource-requirements", JobChanges.requirements(job, to));
            return "Rescaled job " + job.graph().id() + " in place";
        }
        if (job.scaling() == JobRun.Scaling.WORKERS) {
            kubernetes.scale(resource.path(), resource.json(), to.count());
            return "Scaled " + resource.path();
        }
        kubernetes.patch(resource.path(), JobChanges.overrides(job, resource, to));
        return "Set the parallelism overrides of " + resource.path();
    }
}
