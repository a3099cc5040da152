package dev.ballast.operators.job;

import dev.ballast.operators.policy.Gate;
import dev.ballast.operators.policy.Payback;
import dev.ballast.state.Size;
import dev.ballast.state.learn.Surplus;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of a job's policy that says when and how far. The guards around it are the same for every rule. */
interface Rule {
    boolean callsForGrowth();

    /** Whether the job is so far behind that its throughput shows all that it can do. */
    boolean behind();

    /** A sentence on why a job that seems too small will catch up by itself, if it will. */
    Optional<String> draining();

    Demand growth();

    /** A sentence on the backlog that keeps the job from shrinking, if there is one. */
    Optional<String> backlogged();

    /** What one evaluation asks of the gate. */
    Demand present();

    /** What a size must do, as the end of "4 workers would do". */
    String aim();

    /** Empty for a rule that shrinks whenever the gate allows. */
    Optional<Payback> payback(@Nullable Surplus before, Gate gate, Function<Demand, Size> smallest);
}
