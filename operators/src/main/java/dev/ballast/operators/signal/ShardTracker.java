package dev.ballast.operators.signal;

import static java.util.Objects.requireNonNullElse;

import dev.ballast.placement.heat.Forecast;
import dev.ballast.placement.heat.Smoothing;
import dev.ballast.placement.heat.Surveys;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.SurveyPage;
import dev.ballast.state.signal.HeatTable;
import dev.ballast.state.signal.ShardSignals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns one tick's samples of a cluster's shards into signals. The heat table is touched only by a whole survey. */
final class ShardTracker {
    private ShardTracker() {}

    static @Nullable ShardSignals advance(SignalStore store, List<Envelope> inTimeOrder) throws Exception {
        ShardStatus status = null;
        Map<Long, List<SurveyPage>> surveys = new TreeMap<>();
        for (Envelope sample : inTimeOrder) {
            status = sample.shards() == null ? status : sample.shards();
            SurveyPage page = sample.page();
            if (page != null) {
                surveys.computeIfAbsent(page.survey().time(), time -> new ArrayList<>())
                        .add(page);
            }
        }
        ShardSignals.Heat heat = null;
        for (List<SurveyPage> pages : surveys.values()) {
            Optional<Survey> survey = SurveyPage.join(pages).filter(ShardTracker::withinLimits);
            HeatTable before = requireNonNullElse(store.heat(), HeatTable.EMPTY);
            if (survey.isPresent() && survey.get().time() > before.time()) {
                long window = pages.get(0).windowMs();
                HeatTable table = Smoothing.advance(before, survey.get(), window);
                store.saveHeat(table);
                Snapshot snapshot = Forecast.of(Surveys.snapshot(survey.get(), table), table, window);
                heat = new ShardSignals.Heat(table.time(), table.warm(), snapshot);
            }
        }
        return status == null && heat == null ? null : new ShardSignals(status, heat);
    }

    private static boolean withinLimits(Survey survey) {
        return survey.nodes().size() <= Snapshot.MAX_NODES && survey.copies().size() <= Snapshot.MAX_COPIES;
    }
}
