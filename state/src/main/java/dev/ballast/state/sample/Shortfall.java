package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import dev.ballast.state.Words;
import dev.ballast.state.placement.Snapshot;

/**
 * Placement tells sizing that no plan fits a tier.
 *
 * @param target the tier
 * @param nodes how many it had
 */
public record Shortfall(String target, @IsoTime long time, int nodes, String why) implements Sample {
    public Shortfall {
        Require.name("target", target);
        Require.positive("nodes", nodes, Snapshot.MAX_NODES);
        Require.present("why", why);
        why = Words.line(why);
    }
}
