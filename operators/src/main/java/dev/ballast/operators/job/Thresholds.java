package dev.ballast.operators.job;

import dev.ballast.operators.policy.Gate;
import dev.ballast.operators.policy.Payback;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.Surplus;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rule of the {@code backlog} policy: grow a job that is behind or hot, and shrink it to a target load.
 *
 * @param heedsLoad whether being hot is enough
 */
record Thresholds(Job job, JobSettings settings, boolean heedsLoad) implements Rule {

    @Override
    public boolean callsForGrowth() {
        return behind() || (heedsLoad && job.provenLoad() > settings.grow().cpu());
    }

    @Override
    public boolean behind() {
        return job.signals().throughput().known()
                && job.backlogMillis() > settings.grow().backlogMillis();
    }

    /** A job that is catching up works flat out, and is not too small for that. */
    @Override
    public Optional<String> draining() {
        if (!job.caughtUp(settings)) {
            return job.draining(settings);
        }
        double steady = job.provenLoad() * job.keepUp();
        return steady > settings.grow().cpu()
                ? Optional.empty()
                : Optional.of("What arrives would load it to " + Words.percent(steady) + ".");
    }

    @Override
    public Demand growth() {
        return new Formulas(
                job.keepUp(), behind() ? job.backlogMillis() / settings.grow().catchUpMillis() : 0, settings);
    }

    @Override
    public Optional<String> backlogged() {
        return job.caughtUp(settings) && !job.backlogGrowing()
                ? Optional.empty()
                : Optional.of("It grows at a backlog of "
                        + Words.duration(settings.grow().backlogMillis()) + ", and shrinks only while that is under "
                        + Words.duration(settings.shrink().backlogMillis()) + " and not growing.");
    }

    @Override
    public Demand present() {
        return new Formulas(job.keepUp(), 0, settings);
    }

    @Override
    public String aim() {
        return "at " + Words.percent(settings.targetCpu());
    }

    @Override
    public Optional<Payback> payback(@Nullable Surplus before, Gate gate, Function<Demand, Size> smallest) {
        return Optional.empty();
    }

    /**
     * The formulas of the policy.
     *
     * @param keepUp (throughput + backlog growth) / throughput
     * @param catchUp backlog time / catch-up time, or 0 while the backlog is no reason to grow
     */
    private record Formulas(double keepUp, double catchUp, JobSettings settings) implements Demand {

        /** To catch up, the part that holds the job back may work flat out. Afterwards every part should be at the target. */
        @Override
        public double toGrow(double saturation, double load) {
            return Math.max(behind() ? saturation * (keepUp + catchUp) : 0, load * keepUp / settings.targetCpu());
        }

        /**
         * The mean load should come to the target, and the busiest subtask's should not call for growth. Work on an old
         * backlog is left out, or each restart would raise the next gate's size.
         */
        @Override
        public double toShrink(double load, double busiest) {
            return load >= settings.shrink().cpu()
                    ? 1
                    : Math.min(1, keepUp)
                            * Math.max(
                                    load / settings.targetCpu(),
                                    busiest / settings.grow().cpu());
        }

        @Override
        public boolean behind() {
            return catchUp > 0;
        }

        @Override
        public Reason reason() {
            return behind() ? Reason.BACKLOG : Reason.CPU;
        }

        @Override
        public String forWorkers(int now, int wanted) {
            return behind()
                    ? "Keeping up takes " + Words.count(now * keepUp, "worker") + ", and catching up in "
                            + Words.duration(settings.grow().catchUpMillis()) + " takes "
                            + Words.number(now * catchUp) + " more."
                    : "Bringing that to " + Words.percent(settings.targetCpu()) + " takes "
                            + Words.count(wanted, "worker") + ".";
        }

        @Override
        public String forSubtasks(double need) {
            return "It needs " + Words.number(need)
                    + (behind() ? " to catch up." : " to run at " + Words.percent(settings.targetCpu()) + ".");
        }
    }
}
