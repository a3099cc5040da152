package dev.ballast.bench.models;

import dev.ballast.simulator.Model;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.Shape;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Sample;
import java.time.Instant;
import java.util.List;

/** A model on the course, read through the samples that it gives a policy. */
final class Modelled implements Subject {
    private final Model model;

    Modelled(Shape shape, double workerRate) {
        model = shape.model(Scenario.TARGET, 0, Course.STEP.toMillis(), 1, workerRate);
    }

    @Override
    public Reading step(double load, Instant end) {
        double waiting = 0;
        double busy = 0;
        for (Sample sample : model.step(load * model.workerRate())) {
            if (sample instanceof JobSample job && job.backlog() != null) {
                waiting += job.backlog();
            } else if (sample instanceof NodeSample node) {
                waiting += node.pools().write().queue();
                busy += node.pools().write().active();
            }
        }
        return new Reading(
                waiting, model.row().delaySeconds(), busy, model.row().rejected());
    }

    @Override
    public void grow() {
        model.apply(new Action(
                Scenario.TARGET,
                model.time(),
                Action.Kind.RESIZE,
                Size.ofWorkers(1),
                Size.ofWorkers(2),
                List.of(),
                null,
                null,
                null));
    }
}
