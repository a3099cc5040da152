package dev.ballast.state.placement;

import dev.ballast.state.Require;
import dev.ballast.state.Words;

/**
 * One reason why a plan stops short of its goal.
 *
 * @param why a sentence with the names and numbers
 * @param remedy a sentence on what would help
 * @param needsNodes whether one more node in the tier would remove it
 */
public record Obstacle(String why, String remedy, boolean needsNodes) {
    public Obstacle {
        Require.present("why", why);
        Require.present("remedy", remedy);
        why = Words.line(why);
        remedy = Words.line(remedy);
    }
}
