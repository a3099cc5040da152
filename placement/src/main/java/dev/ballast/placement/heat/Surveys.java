package dev.ballast.placement.heat;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.signal.CopyHeat;
import dev.ballast.state.signal.HeatTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes snapshots of surveys. */
public final class Surveys {
    private Surveys() {}

    /** A snapshot with no heat. */
    public static Snapshot snapshot(Survey only) {
        return snapshot(only, Smoothing.advance(HeatTable.EMPTY, only, Long.MAX_VALUE));
    }

    /** A snapshot with the mean heat between two surveys. */
    public static Snapshot snapshot(Survey earlier, Survey later) {
        HeatTable first = Smoothing.advance(HeatTable.EMPTY, earlier, Long.MAX_VALUE);
        return snapshot(later, Smoothing.advance(first, later, Long.MAX_VALUE));
    }

    /** The table must have been advanced to this survey. The copies keep their order. */
    public static Snapshot snapshot(Survey survey, HeatTable table) {
        Set<String> pinned = Pins.of(survey);
        List<Copy> copies = new ArrayList<>(survey.copies().size());
        for (int i = 0; i < survey.copies().size(); i++) {
            CopyReading copy = survey.copies().get(i);
            CopyHeat heat = table.copies().get(i);
            copies.add(new Copy(
                    copy.index(),
                    copy.shard(),
                    copy.primary(),
                    copy.node(),
                    requireNonNullElse(heat.bytes(), 0L),
                    Math.min(Copy.MAX_HEAT, heat.search().threads()),
                    Math.min(Copy.MAX_HEAT, heat.write().threads()),
                    pinned.contains(copy.index()),
                    copy.movingTo(),
                    copy.hold() == null && heat.bytes() == null ? "its size is not known" : copy.hold(),
                    null));
        }
        return new Snapshot(survey.settings(), survey.nodes(), copies, survey.indices());
    }
}
