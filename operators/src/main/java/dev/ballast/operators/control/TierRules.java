package dev.ballast.operators.control;

import dev.ballast.operators.policy.TierSettings;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.config.Units;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a search tier.
 *
 * @param drainStallMillis how long a drain may make no progress before it is undone
 * @param placer the target that places the cluster's shards, if Ballast does
 */
public record TierRules(
        TierSettings policy,
        Set<Permission> act,
        long drainStallMillis,
        @Nullable String placer,
        @Nullable Shadow shadow)
        implements TargetRules {

    private enum PolicyName {
        INGEST_LOAD,
        ADAPTIVE
    }

    public static TierRules read(Section target) {
        Set<Permission> act = Permission.read(target, PolicyName.class, "max_nodes");
        Policies policies = Policies.read(
                target, PolicyName.INGEST_LOAD, PolicyName.ADAPTIVE, List.of(), TierSettings.OBJECTIVE_KEYS);
        long stall = target.millis("drain_stall", 10 * Units.MINUTE, 30 * Units.SECOND, Units.DAY);
        Shadow shadow = policies.shadow(
                adaptive -> new TierRules(TierSettings.read(target, adaptive), Set.of(), stall, null, null));
        return new TierRules(TierSettings.read(target, policies.adaptive()), act, stall, null, shadow);
    }

    public TierRules placedBy(@Nullable String target) {
        return new TierRules(policy, act, drainStallMillis, target, shadow);
    }

    @Override
    public TargetKind kind() {
        return TargetKind.TIER;
    }

    @Override
    public TierRules adviceOnly() {
        return new TierRules(policy, Set.of(), drainStallMillis, null, shadow);
    }
}
