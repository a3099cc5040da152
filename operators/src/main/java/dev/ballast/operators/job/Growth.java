package dev.ballast.operators.job;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Baseline;
import dev.ballast.state.decision.Reason;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether a job is too small, and whether growing would help. */
record Growth(Job job, JobSettings settings, JobSizing sizing, Rule rule) {
    /** What a smaller step buys is lost in the noise, so small steps are judged together. */
    private static final double LEAST_JUDGED = 0.2;

    /** After growth was found futile, a gain must last this long. A shorter one is noise. */
    private static final long LASTING_GAIN_MILLIS = 3 * Units.MINUTE;

    /** Vertices get their first rates a poll apart, and a step taken on half of them would be wasted. */
    private static final long FIRST_RATES_MILLIS = 30 * Units.SECOND;

    /** Keeps the figures from before the last growth for as long as that has bought nothing. */
    @Nullable
    Baseline baseline(@Nullable Baseline before) {
        if (!job.signals().throughput().known()) {
            return before;
        }
        if (before != null && job.size().exceeds(before.size())) {
            if (expected(before) < LEAST_JUDGED && !before.futile()) {
                return before;
            }
            if (!gained(before)) {
                return before.futile(job.time());
            }
            if (job.time() - before.futileAt() < LASTING_GAIN_MILLIS) {
                return before;
            }
        }
        return new Baseline(job.size(), job.throughput(), job.load(), 0);
    }

    /** A lull does not clear a futile growth, or each burst would add another. A smaller size or a new job does. */
    boolean stands(Baseline baseline) {
        return baseline.futile()
                && job.size().exceeds(baseline.size())
                && job.signals().marks().deployedAt() < baseline.futileAt();
    }

    Verdict verdict(@Nullable Baseline baseline) {
        return unclear()
                .or(() -> rule.draining().flatMap(why -> hold(Reason.CATCHING_UP, why)))
                .or(() -> Optional.ofNullable(baseline).filter(this::stands).flatMap(this::noGain))
                .or(this::idleWithBacklog)
                .orElseGet(this::planned);
    }

    /** Comes before all that is judged from the job's figures, which the push-back has depressed. */
    Optional<Verdict> heldBack() {
        return job.heldBack()
                .flatMap(word -> hold(
                        Reason.SINK_PUSH_BACK,
                        word.explanation() + " More workers would not help, so the job keeps its size."));
    }

    private Optional<Verdict> unclear() {
        if (job.sample().standingStill()) {
            return hold(Reason.STALLED, "It read nothing in its last sample.");
        }
        if (job.vertices().stream().anyMatch(vertex -> vertex.load() == null)
                && job.time() - Math.max(job.signals().marks().sizeSince(), job.restartedAt()) < FIRST_RATES_MILLIS) {
            return hold(Reason.MISSING_DATA, "Some vertices have no rates yet.");
        }
        return job.caughtUp(settings) || job.signals().growth().known()
                ? Optional.empty()
                : hold(Reason.MISSING_DATA, "The next sample will show whether the backlog is draining.");
    }

    /** A job that is behind shows what it can do in its throughput, and any other in its throughput for its load. */
    private boolean gained(Baseline before) {

        double gain =
                ratio(job.throughput(), before.throughput()) * (rule.behind() ? 1 : ratio(before.load(), job.load()))
                        - 1;
        return gain >= settings.grow().minGain() * expected(before)
                || settings.grow().minGain() == 0;
    }

    private double expected(Baseline before) {
        return job.size().width() / before.size().width() - 1;
    }

    private Optional<Verdict> noGain(Baseline before) {
        return hold(
                Reason.NO_GAIN,
                "It did " + Words.rate(before.throughput()) + " with " + before.size() + ", so growing to "
                        + job.size()
                        + " did not help. " + Bottleneck.of(job)
                        + " It grows no more until that changes, or `ballast resume`.");
    }

    /** A backlog that no subtask is working on is a burst into a quiet job, or a partition that no one can read. */
    private Optional<Verdict> idleWithBacklog() {
        if (!job.loadKnown() || job.peakLoad() >= settings.targetCpu()) {
            return Optional.empty();
        }
        if (job.busyKnown()
                && job.time() - job.signals().marks().emptyAt()
                        < settings.grow().backlogMillis()) {
            return hold(Reason.BACKLOG, "No subtask is full, and the backlog is new.");
        }
        return Bottleneck.hotspot(job)
                .flatMap(spot -> hold(Reason.HOT_PARTITION, spot + " More workers would not help."));
    }

    private Verdict planned() {
        Demand demand = rule.growth();
        JobSizing.Plan plan = sizing.larger(demand);
        String explanation = job.figures() + " " + plan.how()
                + plan.limit().map(limit -> " But " + limit + ".").orElse("");
        if (plan.size().exceeds(job.size())) {
            return Verdict.grow(plan.size(), demand.reason(), explanation);
        }
        Verdict hold = Verdict.hold(plan.limit().isPresent() ? Reason.AT_MAXIMUM : Reason.BACKLOG, explanation);
        return Bottleneck.hotspot(job).map(hold::and).orElse(hold);
    }

    private Optional<Verdict> hold(Reason reason, String sentence) {
        return Optional.of(Verdict.hold(reason, job.figures() + " " + sentence));
    }

    private static double ratio(double value, double base) {
        return value == base ? 1 : value / base;
    }
}
