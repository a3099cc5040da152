package dev.ballast.clients.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.Json;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.CopyReading;
import dev.ballast.state.placement.DataNode;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Survey;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class ClusterFactsTest implements Answers {
    private static final long NOW = 100 * Units.DAY;
    private static final String LOW = "cluster.routing.allocation.disk.watermark.low";

    private final Map<Question, String> replies = new EnumMap<>(Question.class);
    private final Set<Question> forbidden = EnumSet.noneOf(Question.class);
    private final List<ShardCopy> copies = new ArrayList<>();

    @Override
    public JsonNode to(Question question) {
        return ifAny(question).orElseThrow();
    }

    @Override
    public Optional<JsonNode> ifAny(Question question) {
        if (forbidden.contains(question)) {
            throw RemoteException.answered(question.path(), 403, "unauthorized");
        }
        return Optional.ofNullable(replies.get(question)).map(Json.MAPPER::readTree);
    }

    @BeforeEach
    void aClusterWithOneManagedIndex() {
        replies.put(Question.CLUSTER_SETTINGS, "{\"persistent\":{},\"transient\":{}}");
        replies.put(Question.NODES, """
                {"nodes":{"A":{"name":"a","version":"8.19.0","roles":["master","data_hot"],"ip":"10.0.0.1","host":"h",
                               "attributes":{"zone":"z"},"os":{"allocated_processors":4}},
                          "M":{"name":"m","version":"8.19.0","roles":["master"],"os":{"allocated_processors":2}}}}""");
        replies.put(Question.DISKS, """
                {"nodes":{"A":{"fs":{"total":{"total_in_bytes":1000,"available_in_bytes":700}}},
                          "M":{"fs":{"total":{"total_in_bytes":50,"available_in_bytes":40}}}}}""");
        replies.put(Question.INDEX_SETTINGS, """
                {"logs":{"settings":{"index":{"creation_date":"86400000","lifecycle":{"name":"p"},"uuid":"u"}}}}""");
        add("logs", 0, ShardCopy.State.STARTED, "a");
    }

    private void add(String index, int shard, ShardCopy.State state, String node) {
        copies.add(new ShardCopy(index, shard, true, state, node, null, 1L, 100L, 20L, 30L));
    }

    private Survey survey() {
        return ClusterFacts.read(this).survey(copies, NOW);
    }

    @Test
    void joinsNodesIndicesAndCopies() {
        replies.put(Question.SHUTDOWNS, "{\"nodes\":[{\"node_id\":\"A\"}]}");
        add("logs", 1, ShardCopy.State.UNASSIGNED, null);

        assertThat(survey())
                .isEqualTo(new Survey(
                        NOW,
                        Map.of(),
                        List.of(new DataNode(
                                "a",
                                4,
                                1000,
                                200,
                                Map.of("zone", "z"),
                                List.of("data_hot", "master"),
                                "A",
                                "10.0.0.1",
                                "h",
                                "8.19.0",
                                DataNode.Stage.SHUTTING_DOWN)),
                        List.of(new IndexInfo(
                                "logs",
                                Map.of("index.creation_date", "86400000", "index.lifecycle.name", "p"),
                                false,
                                null)),
                        List.of(new CopyReading("logs", 0, true, "a", null, 100L, 20L, 30L, null))));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            nothing set,               , 85%, 200GB,    ,
            set through the API,    80%,    , -1,    80%,
            set in the file,           , 85%, -1,    85%,
            only the headroom set,     , 85%, 50gb,  85%, 50gb
            a version without headroom,, 85%,      , 85%,
            """)
    void leavesAWatermarkOutOnlyWhereTheStockHeadroomApplies(
            String name, String set, String level, String headroom, String keptLevel, String keptHeadroom) {
        replies.put(
                Question.CLUSTER_SETTINGS, """
                {"transient":{},"persistent":{"LOW":%s},"defaults":{"LOW":%s,"LOW.max_headroom":%s}}""".replace("LOW", LOW).formatted(json(set), json(level), json(headroom)));

        Map<String, String> settings = survey().settings();

        assertThat(settings.get(LOW)).isEqualTo(keptLevel);
        assertThat(settings.get(LOW + ".max_headroom")).isEqualTo(keptHeadroom);
    }

    private static String json(String text) {
        return Json.MAPPER.writeValueAsString(text);
    }

    @Test
    void keepsWhatTheSettingsFileSetsAndLetsTransientSettingsWin() {
        replies.put(Question.CLUSTER_SETTINGS, """
                {"transient":{"CRA.enable":"primaries"},"persistent":{"CRA.enable":"none","indices.other":"1"},
                 "defaults":{"CRA.awareness.attributes":["zone","rack"],"CRA.exclude._tier":"",
                             "CRA.exclude._name":"old","CRA.same_shard.host":"false"}}""".replace("CRA", "cluster.routing.allocation"));

        assertThat(survey().settings())
                .containsOnly(
                        entry("cluster.routing.allocation.enable", "primaries"),
                        entry("cluster.routing.allocation.awareness.attributes", "zone,rack"),
                        entry("cluster.routing.allocation.exclude._name", "old"));
    }

    @Test
    void findsTheWriteIndicesOfAliasesAndDataStreams() {
        replies.put(Question.INDEX_SETTINGS, """
                {"old":{},"new":{},"read":{},".ds-1":{},".ds-2":{},
                 "sole":{"settings":{"index.lifecycle.rollover_alias":"roll"}}}""");
        replies.put(Question.ALIASES, """
                {"old":{"aliases":{"w":{"is_write_index":false}}},"new":{"aliases":{"w":{"is_write_index":true}}},
                 "read":{"aliases":{"r":{}}},"sole":{"aliases":{"roll":{}}}}""");
        replies.put(Question.DATA_STREAMS_WITH_HIDDEN, """
                {"data_streams":[{"indices":[{"index_name":".ds-1"},{"index_name":".ds-2"}]}]}""");

        assertThat(survey().indices())
                .filteredOn(IndexInfo::writeIndex)
                .extracting(IndexInfo::name)
                .containsExactly(".ds-2", "new", "sole");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            warm,   shrink,     200d, ILM is shrinking it
            warm,   forcemerge, 200d, ILM is force-merging it
            cold,   migrate,    200d, ILM is moving it to another tier
            warm,   complete,   200d,
            warm,   complete,   99d,  ILM is about to delete it
            hot,    rollover,   99d,
            delete, delete,     99d,  ILM is about to delete it
            """)
    void saysWhatIlmIsDoing(String phase, String action, String deleteAge, String busy) {
        replies.put(Question.ILM, """
                {"indices":{"logs":{"policy":"p","phase":"%s","action":"%s","lifecycle_date_millis":86400000}}}""".formatted(phase, action));
        replies.put(Question.ILM_POLICIES, """
                {"p":{"policy":{"phases":{"delete":{"min_age":"%s"}}}}}""".formatted(deleteAge));

        assertThat(survey().indices().get(0).busy()).isEqualTo(busy);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            force_merge, 200d, ISM is force-merging it
            transition,  200d,
            transition,  99d,  ISM is about to delete it
            rollover,    99d,
            """)
    void saysWhatIsmIsDoing(String action, String deleteAge, String busy) {
        replies.compute(Question.NODES, (question, nodes) -> nodes.replace("8.19.0", "2.19.1"));
        replies.put(Question.ISM, """
                {"logs":{"state":{"name":"hot"},"action":{"name":"%s"},"policy":{"states":[
                  {"name":"hot","transitions":[{"state_name":"end","conditions":{"min_index_age":"%s"}}]},
                  {"name":"end","actions":[{"delete":{}}]}]}}}""".formatted(action, deleteAge));

        assertThat(survey().indices().get(0).busy()).isEqualTo(busy);
    }

    @Test
    void leavesAloneAnIndexWhoseSettingsItCannotSee() {
        add(".security", 0, ShardCopy.State.STARTED, "a");

        assertThat(survey().indices().get(0).busy()).isEqualTo("its settings have not been seen");
    }

    @Test
    void holdsShardsThatAreRecoveringOrBeingSnapshotted() {
        add("logs", 1, ShardCopy.State.STARTED, "a");
        add("logs", 2, ShardCopy.State.INITIALIZING, "a");
        replies.put(Question.SNAPSHOTS, """
                {"snapshots":{"snapshots":[{"shards":[{"index":{"index_name":"logs"},"shard":0,"state":"SUCCESS"},
                                                      {"index":{"index_name":"logs"},"shard":1,"state":"INIT"}]}]}}""");

        assertThat(survey().copies())
                .extracting(CopyReading::hold)
                .containsExactly(null, "it is being snapshotted", "a copy of it is recovering");
    }

    @ParameterizedTest
    @EnumSource(names = {"ALIASES", "DATA_STREAMS_WITH_HIDDEN", "ILM", "SNAPSHOTS"})
    void aRefusalIsAnError(Question question) {
        forbidden.add(question);

        assertThatThrownBy(this::survey).hasMessageContaining("answered 403");
    }

    @Test
    void aRefusedListOfShutdownsIsReportedAsAGap() {
        forbidden.add(Question.SHUTDOWNS);

        assertThat(ClusterFacts.read(this).gaps()).singleElement().asString().contains("privilege manage");
    }

    @Test
    void refusesAPictureThatLacksAHolderOfCopies() {
        add("logs", 1, ShardCopy.State.STARTED, "newcomer");

        assertThatThrownBy(this::survey).hasMessageContaining("no cores and disk for newcomer");
    }
}
