package dev.ballast.sources.search;

import dev.ballast.clients.search.ShardCopy;
import dev.ballast.state.config.Units;
import java.util.List;
import java.util.Objects;

/** Says which listings of the copies become surveys. A wave needs a survey, so they come faster while copies move. */
final class SurveyBeat {
    private static final long SHORTEST_PAUSE_MILLIS = 5 * Units.SECOND;
    private static final int SURVEYS_A_WINDOW = 12;
    /** 50,000 copies every two minutes. */
    private static final double PAUSE_MILLIS_PER_COPY = 2.4;
    /** Long enough for the controller to see a wave end, get a plan and start the next. */
    private static final long HURRY_MILLIS = 45 * Units.SECOND;

    private final long calmPauseMillis;
    private long listedAt;
    private long surveyedAt;
    private long changedAt;
    private long places;

    SurveyBeat(long windowMillis) {
        calmPauseMillis = Math.min(Units.MINUTE, windowMillis / SURVEYS_A_WINDOW);
    }

    /** A listing is due once at most. {@code placing} is whether Ballast has taken over. */
    boolean due(List<ShardCopy> copies, long time, boolean placing) {
        if (time == listedAt) {
            return false;
        }
        long seen = copies.stream().mapToLong(SurveyBeat::fingerprint).sum();
        changedAt = listedAt != 0 && seen != places ? time : changedAt;
        listedAt = time;
        places = seen;
        long least = Math.max(SHORTEST_PAUSE_MILLIS, (long) (copies.size() * PAUSE_MILLIS_PER_COPY));
        boolean hurried = placing && time - changedAt <= HURRY_MILLIS;
        if (time - surveyedAt < (hurried ? least : Math.max(least, calmPauseMillis))) {
            return false;
        }
        surveyedAt = time;
        return true;
    }

    /** Squared, or the changes of two copies that trade nodes would cancel out. */
    private static long fingerprint(ShardCopy copy) {
        long hash = Objects.hash(copy.index(), copy.shard(), copy.node(), copy.movingTo());
        return hash * hash;
    }
}
