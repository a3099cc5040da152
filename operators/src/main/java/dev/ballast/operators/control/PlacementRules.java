package dev.ballast.operators.control;

import dev.ballast.placement.heat.LookAhead;
import dev.ballast.placement.wave.Limits;
import dev.ballast.state.config.Hours;
import dev.ballast.state.config.Section;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.signal.BusyTime;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a cluster's shards, in all its tiers.
 *
 * @param smoothingMillis how much history heat is smoothed over
 * @param hours when shards may move; absent for all day
 */
public record PlacementRules(
        String cluster,
        Set<Permission> act,
        double stopAt,
        long smoothingMillis,
        Limits limits,
        @Nullable Hours hours,
        LookAhead lookAhead)
        implements TargetRules {
    private static final int FEWEST_PLANNED = 20;

    /** Reads a cluster's entry. Empty if it wants neither placement nor advice on it. */
    public static Optional<PlacementRules> read(String cluster, Section target) {
        boolean places = Permission.places(target);
        Section placement = target.section("placement");
        boolean advises = !placement.has("advise") || placement.flag("advise");
        if (places && !advises) {
            throw placement.problem("advise", "cannot be false while act has place");
        }
        PlacementRules rules = new PlacementRules(
                cluster,
                places ? Set.of(Permission.PLACE) : Set.of(),
                placement.number("stop_at", Goal.GOOD_ENOUGH, 1, 10),
                placement.millis("smoothing", Units.HOUR, 20 * Units.SECOND, 5 * Units.DAY),
                Limits.read(placement),
                Hours.read(placement).orElse(null),
                LookAhead.read(placement));
        return Optional.of(rules).filter(wanted -> advises);
    }

    public boolean places() {
        return !act.isEmpty();
    }

    /** A plan holds enough moves for two full waves. */
    public Goal goal() {
        return new Goal(Math.max(FEWEST_PLANNED, 2 * limits.perCluster()), stopAt, Goal.IDLE_HEAT, Goal.IDLE_DISK);
    }

    public long windowMillis() {
        return smoothingMillis / BusyTime.WINDOWS;
    }

    @Override
    public TargetKind kind() {
        return TargetKind.SHARDS;
    }

    @Override
    public PlacementRules adviceOnly() {
        return new PlacementRules(cluster, Set.of(), stopAt, smoothingMillis, limits, hours, lookAhead);
    }
}
