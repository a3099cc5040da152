package dev.ballast.operators.control;

import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.control.LinkState;
import dev.ballast.state.sample.LinkSample;
import java.util.List;
import java.util.Map;

/** One end of {@code writes_to} at one tick, whatever the policy. */
interface Link {

    /**
     * What to remember and to send.
     *
     * @param news whether the journal should hear of the decision even if its reason has not changed
     */
    record Told(LinkState state, List<? extends LinkSample> messages, boolean news) {
        static Told nothing(LinkState state) {
            return new Told(state, List.of(), false);
        }
    }

    /** The policy's wish, or the hold that it must first go through. */
    Verdict check(Verdict wish, LinkState state);

    Told tell(Verdict wish, Progress progress, LinkState state);

    Map<String, Double> signals();
}
