package dev.ballast.operators.control;

import dev.ballast.state.config.Inbox;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.decision.Move;
import java.io.Serializable;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the controller may decide and do for one target. */
public sealed interface TargetRules extends Serializable permits TierRules, JobRules, PlacementRules {

    /** The changes that a target opts in to, each on its own. */
    enum Permission {
        GROW,
        SHRINK,
        PLACE;

        public static boolean places(Section target) {
            return target.choices("act", Permission.class).contains(PLACE);
        }

        public static void refusePlace(Section target) {
            if (places(target)) {
                throw target.problem("act", "has place, which goes in a cluster's own entry and covers all its tiers");
            }
        }

        /** The changes of size. A target that makes one must name its policy and its maximum size. */
        static <E extends Enum<E>> Set<Permission> read(Section target, Class<E> policies, String maximumKey) {
            Set<Permission> act = target.choices("act", Permission.class).stream()
                    .filter(permission -> permission != PLACE)
                    .collect(Collectors.toUnmodifiableSet());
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

    default Inbox inbox() {
        return new Inbox(kind(), null);
    }

    /** Empty for a target that only gets advice. */
    Set<Permission> act();

    TargetRules adviceOnly();

    default @Nullable Shadow shadow() {
        return null;
    }

    default boolean allows(Move move) {
        return switch (move) {
            case SCALE_UP -> act().contains(Permission.GROW);
            case SCALE_DOWN -> act().contains(Permission.SHRINK);
            case MOVE_SHARDS -> act().contains(Permission.PLACE);
            case HOLD -> false;
        };
    }
}
