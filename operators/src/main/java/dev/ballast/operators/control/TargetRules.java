package dev.ballast.operators.control;

import dev.ballast.state.config.Section;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.decision.Move;
import java.io.Serializable;
import java.util.Set;

/** What the controller may decide and do for one target. */
public sealed interface TargetRules extends Serializable permits TierRules, JobRules {

    /** The changes that a target opts in to, each on its own. */
    enum Permission {
        GROW,
        SHRINK;

        /** A target that acts must name its policy and its maximum size. */
        static <E extends Enum<E>> Set<Permission> read(Section target, Class<E> policies, String maximumKey) {
            Set<Permission> act = Set.copyOf(target.choices("act", Permission.class));
            if (target.choice("policy", policies).isEmpty() && !act.isEmpty()) {
                throw target.problem(
                        "policy", "must be named by a target that acts; accepted: " + Section.spellings(policies));
            }
            if (!target.has(maximumKey) && !act.isEmpty()) {
                throw target.problem(maximumKey, "must be named by a target that acts; accepted: a whole number");
            }
            return act;
        }
    }

    TargetKind kind();

    /** Empty for a target that only gets advice. */
    Set<Permission> act();

    TargetRules adviceOnly();

    default boolean allows(Move move) {
        return move != Move.HOLD && act().contains(move == Move.SCALE_UP ? Permission.GROW : Permission.SHRINK);
    }
}
