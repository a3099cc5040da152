package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Spending;
import dev.ballast.operators.policy.Policy;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Baseline;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.PolicyState;
import dev.ballast.state.control.Window;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.learn.Learned;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.signal.Ewma;
import dev.ballast.state.signal.JobSignals;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job's policy at one tick: the guards that every job has, around the {@link Rule} that its settings choose. */
public final class JobPolicy implements Policy {

    private final Job job;
    private final JobSettings settings;
    private final String fault;
    private final JobSizing sizing;

    /** The fault is the collector's recent complaint as a further sentence, or nothing. */
    public JobPolicy(Job job, JobSettings settings, String fault) {
        this.job = job;
        this.settings = settings;
        this.fault = fault;
        this.sizing = JobSizing.of(job, settings);
    }

    @Override
    public Evaluation evaluate(PolicyState state) {
        Optional<Verdict> unfit = unfit();
        Baseline baseline = state.baseline();
        Learned learned = JobLearner.advance(
                state.learned(), job, settings, unfit.isEmpty(), baseline != null && baseline.futile());
        JobTraits.Sight sight = learned == null || learned.job() == null
                ? JobTraits.Sight.CLEAR
                : learned.job().sight();
        // Without the figures that an objective needs, a job is safest under the thresholds. But it is meant to run
        // hot, so a backlog that is missing for a moment must not grow it.
        Rule rule = DelayRule.of(job, settings, learned)
                .map(Rule.class::cast)
                .orElseGet(() -> new Thresholds(job, settings, !Sights.awaited(sight, job.time())));
        Evaluation judged = unfit.map(hold -> closing(hold, baseline)).orElseGet(() -> judge(state, rule));
        Verdict verdict = Sights.slow(sight, job.time())
                ? judged.verdict().and("Its backlog is not seen promptly enough for max_delay, so thresholds size it.")
                : judged.verdict();
        return new Evaluation(
                verdict, judged.state().knowing(Spending.after(learned, verdict.move(), verdict.reason())));
    }

    private Evaluation judge(PolicyState state, Rule rule) {
        Growth growth = new Growth(job, settings, sizing, rule);
        Baseline baseline = state.baseline();
        Optional<Verdict> stuck = growth.heldBack().map(this::orMinimum).or(this::stalled);
        if (stuck.isPresent()) {
            return closing(stuck.get(), baseline);
        }
        Optional<Verdict> settling = settling();
        if (rule.callsForGrowth()) {
            Optional<Verdict> wait = settling.or(this::inTransit);
            Baseline judged = growth.baseline(baseline);
            return wait.isPresent()
                    ? closing(wait.get(), baseline)
                    : closing(orMinimum(growth.verdict(judged)), judged);
        }
        Optional<Verdict> keep =
                missing().or(() -> rule.backlogged().flatMap(why -> hold(Reason.BACKLOG, job.figures() + " " + why)));
        if (keep.isPresent()) {
            return closing(settling.orElseGet(() -> orMinimum(keep.get())), baseline);
        }
        Baseline kept = baseline != null && (settling.isPresent() || growth.stands(baseline)) ? baseline : null;
        Shrinkage shrinkage = new Shrinkage(job, settings, sizing, rule);
        return shrinkage
                .evaluate(state, kept, settling)
                .orElseGet(() ->
                        closing(settling.or(this::inTransit).orElseGet(() -> orMinimum(shrinkage.rightSize())), kept));
    }

    @Override
    public Verdict towards(Pin pin) {
        int workers = Math.max(
                settings.minWorkers(),
                Math.min(settings.maxWorkers(), pin.size().count()));
        String pinned = "Pinned to " + Size.ofWorkers(workers) + " until " + Words.time(pin.until()) + ".";
        Optional<Verdict> unfit = unfit();
        if (unfit.isPresent()) {
            return Verdict.hold(unfit.get().reason(), pinned + " " + unfit.get().explanation());
        }
        Size goal = sizing.withWorkers(workers);
        int now = job.size().count();
        if (workers > now && goal.exceeds(job.size())) {
            return Verdict.grow(goal, Reason.PINNED, pinned);
        }
        return workers < now && job.size().exceeds(goal)
                ? Verdict.shrink(goal, Reason.PINNED, pinned, List.of())
                : Verdict.hold(
                        Reason.PINNED, pinned + (workers == now ? "" : " The job's graph allows nothing nearer."));
    }

    /** The part of a change that fits in this many workers, if any does. */
    public Optional<Size> within(Size goal, int workers) {
        return goal.count() <= workers
                ? Optional.of(goal)
                : Optional.of(sizing.within(goal, workers)).filter(size -> size.exceeds(job.size()));
    }

    /** The fewest workers in which some part of a change fits. */
    public int leastStep(Size goal) {
        int low = Math.min(job.size().count(), goal.count());
        int high = goal.count();
        while (low < high) {
            int middle = (low + high) / 2;
            if (within(goal, middle).isPresent()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return high;
    }

    @Override
    public Map<String, Double> signals(PolicyState state) {
        JobSignals known = job.signals();
        Map<String, Double> signals = Policy.noSignals();
        addIfKnown(signals, "throughput", known.throughput());
        addIfKnown(signals, "backlog_growth", known.growth());
        addIfKnown(signals, "cpu", known.cpu());
        if (job.sample().backlog() != null) {
            signals.put("backlog", job.backlog());
            if (job.throughput() > 0 || job.backlog() == 0) {
                signals.put("backlog_seconds", job.backlogMillis() / Units.SECOND);
            }
        }
        if (job.busyKnown()) {
            signals.put("busy", job.busy());
        }
        DelayRule.of(job, settings, state.learned()).ifPresent(rule -> rule.addSignals(signals));
        return signals;
    }

    private static void addIfKnown(Map<String, Double> signals, String name, Ewma average) {
        if (average.known()) {
            signals.put(name, average.mean());
        }
    }

    private Optional<Verdict> unfit() {
        JobSample sample = job.sample();
        long staleMillis =
                Math.max(settings.staleMillis(), job.signals().cadence().usualMillis() * 3 / 2);
        if (job.time() - sample.time() > staleMillis) {
            return hold(Reason.MISSING_DATA, "No sample in the last " + Words.duration(staleMillis) + "." + fault);
        }
        if (sample.running()) {
            return Optional.empty();
        }
        return hold(
                Reason.NOT_RUNNING,
                (sample.workers() == 0 ? "The job has no workers." : "The job is " + sample.state() + ".") + fault);
    }

    private Optional<Verdict> stalled() {
        return job.signals().stalled()
                ? hold(
                        Reason.STALLED,
                        "The job is stalled: it has a backlog of " + Words.count(Math.rint(job.backlog()), "record")
                                + " and reads none. More workers would not help.")
                : Optional.empty();
    }

    private Optional<Verdict> settling() {
        long until = job.restartedAt() + settings.settleMillis();
        return job.restartedAt() == 0 || job.time() >= until
                ? Optional.empty()
                : hold(
                        Reason.SETTLING,
                        job.figures() + " The job has restarted, and may settle until " + Words.time(until) + ".");
    }

    private Optional<Verdict> inTransit() {
        return job.arrived()
                ? Optional.empty()
                : hold(
                        Reason.MISSING_WORKERS,
                        job.figures() + " The job should have " + job.size() + ", and runs on " + job.runningSize()
                                + ".");
    }

    private Optional<Verdict> missing() {
        JobRun run = job.sample().run();
        return Optional.ofNullable(run == null ? null : run.missing())
                .or(() -> Optional.of("its throughput")
                        .filter(what -> job.sample().throughput() == null))
                .or(() -> Optional.of("its backlog").filter(what -> job.sample().backlog() == null))
                .or(() -> Optional.of("its CPU or busy time").filter(what -> !job.loadKnown()))
                .flatMap(what -> hold(Reason.MISSING_DATA, "The job cannot shrink without " + what + "." + fault));
    }

    /** A job under min_workers grows to it, whatever else is decided. */
    private Verdict orMinimum(Verdict verdict) {
        if (job.size().count() >= settings.minWorkers()) {
            return verdict;
        }
        Size least = sizing.withWorkers(settings.minWorkers());
        if (verdict.move() == Move.SCALE_UP) {
            return Verdict.grow(verdict.goal().atLeast(least), verdict.reason(), verdict.explanation());
        }
        return least.exceeds(job.size())
                ? Verdict.grow(least, Reason.AT_MINIMUM, "min_workers is " + settings.minWorkers() + ".")
                : verdict;
    }

    /** An evaluation that does not agree to shrink. */
    private static Evaluation closing(Verdict verdict, @Nullable Baseline baseline) {
        return new Evaluation(verdict, PolicyState.ofJob(Window.EMPTY, baseline));
    }

    private static Optional<Verdict> hold(Reason reason, String explanation) {
        return Optional.of(Verdict.hold(reason, explanation));
    }
}
