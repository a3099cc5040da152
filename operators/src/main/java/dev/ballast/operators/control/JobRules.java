package dev.ballast.operators.control;

import dev.ballast.operators.fleet.FleetLimits;
import dev.ballast.operators.job.JobSettings;
import dev.ballast.state.config.Inbox;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.control.RescaleGuard;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a streaming job.
 *
 * @param fleet the limits that it shares with the other jobs of a pattern
 * @param writesTo the search tier that takes its output
 */
public record JobRules(
        JobSettings policy,
        Set<Permission> act,
        RescaleGuard guard,
        @Nullable FleetLimits fleet,
        @Nullable String writesTo,
        @Nullable Shadow shadow)
        implements TargetRules {

    private enum PolicyName {
        BACKLOG,
        ADAPTIVE
    }

    public static JobRules read(Section target, @Nullable FleetLimits fleet) {
        Permission.refusePlace(target);
        Set<Permission> act = Permission.read(target, PolicyName.class, "max_workers");
        Policies policies = Policies.read(
                target,
                PolicyName.BACKLOG,
                PolicyName.ADAPTIVE,
                JobSettings.THRESHOLD_KEYS,
                JobSettings.OBJECTIVE_KEYS);
        RescaleGuard guard = RescaleGuard.read(target);
        String writesTo = target.text("writes_to").orElse(null);
        Shadow shadow = policies.shadow(
                adaptive -> new JobRules(JobSettings.read(target, adaptive), Set.of(), guard, null, writesTo, null));
        return new JobRules(JobSettings.read(target, policies.adaptive()), act, guard, fleet, writesTo, shadow);
    }

    @Override
    public TargetKind kind() {
        return TargetKind.JOB;
    }

    @Override
    public Inbox inbox() {
        return new Inbox(kind(), writesTo);
    }

    /** Advice is what a job needs, whatever its fleet could spare. */
    @Override
    public JobRules adviceOnly() {
        return new JobRules(policy, Set.of(), guard, null, writesTo, shadow);
    }
}
