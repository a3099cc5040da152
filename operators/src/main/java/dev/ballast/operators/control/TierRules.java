package dev.ballast.operators.control;

import dev.ballast.operators.policy.IngestLoadSettings;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.config.Units;
import java.util.Set;

/**
 * The rules of a search tier.
 *
 * @param drainStallMillis how long a drain may make no progress before it is undone
 */
public record TierRules(IngestLoadSettings policy, Set<Permission> act, long drainStallMillis) implements TargetRules {

    private enum PolicyName {
        INGEST_LOAD
    }

    public static TierRules read(Section target) {
        Set<Permission> act = Permission.read(target, PolicyName.class, "max_nodes");
        return new TierRules(
                IngestLoadSettings.read(target),
                act,
                target.millis("drain_stall", 10 * Units.MINUTE, 30 * Units.SECOND, Units.DAY));
    }

    @Override
    public TargetKind kind() {
        return TargetKind.TIER;
    }

    @Override
    public TierRules adviceOnly() {
        return new TierRules(policy, Set.of(), drainStallMillis);
    }
}
