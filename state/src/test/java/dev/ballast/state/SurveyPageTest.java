package dev.ballast.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Survey;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.SurveyPage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurveyPageTest {
    private final Survey whole = new Survey(
            1000,
            Map.of("cluster.routing.allocation.awareness.attributes", "zone"),
            List.of(DataNode.of("n0", 8, 1000, Map.of("zone", "a"))),
            List.of(new IndexInfo("logs", Map.of(), true, null)),
            IntStream.range(0, 5000)
                    .mapToObj(shard -> new CopyReading("日".repeat(80), shard, true, "n0", null, 1L, 2L, 3L, null))
                    .toList());

    private List<SurveyPage> pages() {
        List<Survey> parts = SurveyPage.split(whole);
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new SurveyPage("logs/shards", 2000, i + 1, parts.size(), 60_000, parts.get(i)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    @Test
    void pagesFitKafkaAndJoinInAnyOrderWithRepeats() {
        List<byte[]> records =
                pages().stream().map(Json.MAPPER::writeValueAsBytes).toList();
        assertThat(records).hasSizeGreaterThan(5).allMatch(record -> record.length < 600_000);

        List<SurveyPage> read = Stream.concat(records.stream(), records.stream().limit(2))
                .map(record -> (SurveyPage) Json.MAPPER.readValue(record, Sample.class))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(read, new Random(1));

        assertThat(SurveyPage.join(read)).contains(whole);
    }

    @Test
    void aSurveyWithAPageMissingIsNoSurvey() {
        List<SurveyPage> pages = pages();
        pages.set(4, pages.get(5));

        assertThat(SurveyPage.join(pages)).isEmpty();
    }
}
