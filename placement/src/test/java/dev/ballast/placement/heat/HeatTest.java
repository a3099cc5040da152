package dev.ballast.placement.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.EarlyIndex;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.signal.HeatTable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeatTest {
    private static final long WINDOW = Units.MINUTE;
    private static final long NOON = Instant.parse("2027-01-04T12:00:00Z").toEpochMilli();

    private HeatTable table = HeatTable.EMPTY;
    private long time = NOON;
    private List<IndexInfo> indices = List.of();

    private static CopyReading copy(String index, int shard, String node, long bytes, long writeMs) {
        return new CopyReading(index, shard, true, node, null, bytes, 0L, writeMs, null);
    }

    /** Surveys these copies one window after the last. */
    private List<Copy> survey(CopyReading... copies) {
        time += WINDOW;
        Survey survey = new Survey(time, Map.of(), List.of(), indices, List.of(copies));
        table = Smoothing.advance(table, survey, WINDOW);
        return Forecast.of(Surveys.snapshot(survey, table), table, WINDOW).shards();
    }

    /** Five windows at two busy threads. */
    private void warmUp(String index) {
        IntStream.rangeClosed(0, 5).forEach(i -> survey(copy(index, 0, "a", Units.GB, 2 * i * WINDOW)));
        assertThat(table.warm()).isTrue();
    }

    @Test
    void aLastingChangeShowsAtTheThirdWindow() {
        warmUp("logs");

        assertThat(IntStream.rangeClosed(1, 3)
                        .mapToObj(i -> survey(copy("logs", 0, "a", 1, (10 + 9 * i) * WINDOW))
                                .get(0)
                                .heat()))
                .containsExactly(2.0, 2.0, 9.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b"})
    void heatOutlastsACounterThatStartsAgainHereOrOnAnotherNode(String node) {
        warmUp("logs");

        assertThat(IntStream.range(0, 6)
                        .mapToObj(i -> survey(copy("logs", 0, node, 1, 2 * i * WINDOW))
                                .get(0)
                                .heat()))
                .containsOnly(2.0);
    }

    @Test
    void aRolledOverIndexTakesTheWritesOfItsPredecessorAtOnce() {
        warmUp("logs-000001");
        indices = List.of(new IndexInfo("logs-000002", Map.of("index.creation_date", Long.toString(time)), true, null));

        assertThat(survey(
                        copy("logs-000001", 0, "a", Units.GB, 10 * WINDOW),
                        copy("logs-000002", 0, "a", 200, 0),
                        copy("logs-000002", 1, "b", 200, 0)))
                .extracting(Copy::heat, Copy::pinned)
                .containsExactly(tuple(0.0, false), tuple(1.0, true), tuple(1.0, true));
    }

    @Test
    void tomorrowsIndexIsForeseenFromItsOwnSeriesOnly() {
        warmUp("logs-2027.01.04");

        assertThat(survey(
                        copy("logs-2027.01.04", 0, "a", Units.GB, 12 * WINDOW),
                        copy("logs-2027.01.05", 0, "a", 200, 0),
                        copy("other-2027.01.05", 0, "a", 200, 0)))
                .extracting(Copy::heat)
                .containsExactly(2.0, 2.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource({
        "logs-2027.01.04, true", "logs_20270104, true", "logs-2027-01, true", "logs-2027.01.03, true",
        "logs-2027.01.02, false", "logs-2026.12, false", ".ds-logs-2027.01.04-000001, false", "logs, false"
    })
    void anIndexIsPinnedWhileItsDateMayBeWritten(String index, boolean pinned) {
        assertThat(survey(copy(index, 0, "a", 1, 0)).get(0).pinned()).isEqualTo(pinned);
    }

    @Test
    void onlyTheMissingDaysOfASeriesInUseAreCreatedEarly() {
        List<Copy> copies = survey(
                copy("logs-2027.01.04", 0, "a", Units.GB, 0),
                copy("logs-2027.01.05", 0, "a", 200, 0),
                copy("logs-unused-2027.01.04", 0, "a", 200, 0),
                copy("logs-2027.01.04-000001", 0, "a", Units.GB, 0),
                copy("other-2027.01.04", 0, "a", Units.GB, 0));

        assertThat(new LookAhead(2, List.of("logs-*"))
                        .missing(new Snapshot(Map.of(), List.of(), copies, List.of()), time))
                .containsExactly(new EarlyIndex("logs-2027.01.06", "logs-2027.01.04", NOON + 36 * Units.HOUR));
    }
}
