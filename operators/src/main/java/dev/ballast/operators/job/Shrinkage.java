package dev.ballast.operators.job;

import dev.ballast.operators.policy.Gate;
import dev.ballast.operators.policy.Payback;
import dev.ballast.operators.policy.Policy;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Size;
import dev.ballast.state.control.Baseline;
import dev.ballast.state.control.PolicyState;
import dev.ballast.state.decision.Reason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether a job that needs no growth is too large, and whether now is the time to shrink it. */
record Shrinkage(Job job, JobSettings settings, JobSizing sizing, Rule rule) {

    /** Empty unless this evaluation agrees to shrink. A wait is a hold that stands even when the gate is open. */
    Optional<Policy.Evaluation> evaluate(PolicyState state, @Nullable Baseline baseline, Optional<Verdict> wait) {
        Size fit = sizing.smallest(rule.present());
        Size need = capped(fit);
        if (!job.size().exceeds(need) || !job.runningSize().exceeds(need)) {
            return Optional.empty();
        }
        Gate gate = Gate.asking(
                need,
                state.gate(),
                job.signals().marks().sizeSince(),
                job.time(),
                settings.shrink().gateMillis());
        Optional<Payback> payback = rule.payback(state.surplus(), gate, demand -> capped(sizing.smallest(demand)));
        String wish = job.figures() + " "
                + (need.equals(fit)
                        ? need + " would do " + rule.aim()
                        : Limit.ofWorkers(settings).clause())
                + ".";
        Verdict verdict = gate.decide(
                wish,
                payback.map(known -> known.waivedIf(job.size().count() > settings.maxWorkers())),
                (to, why) -> wait.orElseGet(() -> shrink(to, why, wish)));
        return Optional.of(new Policy.Evaluation(
                verdict,
                PolicyState.ofJob(gate.window(), baseline)
                        .with(payback.map(Payback::surplus).orElse(null))));
    }

    Verdict rightSize() {
        return Verdict.hold(
                Reason.RIGHT_SIZE,
                job.figures()
                        + (job.size().equals(Size.ofWorkers(settings.minWorkers()))
                                ? " min_workers is " + settings.minWorkers() + "."
                                : " Nothing smaller would do " + rule.aim() + "."));
    }

    private Verdict shrink(Size to, String why, String wish) {
        if (job.backlogRising()) {
            return Verdict.hold(
                    Reason.RISING, wish + " The gate is open, and the shrink waits for the backlog to stop rising.");
        }
        // Vertices that each peaked at another time may add up to the size that there is.
        return job.size().exceeds(to) ? Verdict.shrink(to, Reason.OVERSIZED, why, List.of()) : rightSize();
    }

    private Size capped(Size size) {
        return size.count() > settings.maxWorkers() ? sizing.within(size, settings.maxWorkers()) : size;
    }
}
