package dev.ballast.sources.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Inbox;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Origin;
import dev.ballast.state.sample.RawSample;
import dev.ballast.state.sample.SetAside;
import dev.ballast.state.sample.SetAside.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SampleDecoderTest {
    private static final String NODE =
            "{'kind':'node','target':'logs','time':'2027-01-04T10:00:00Z','node':'es-0','pools':{'write':{'size':8,'active':6,'queue':300,'task_ms':200}}}";
    private static final String CLUSTER =
            "{'kind':'cluster','target':'logs','time':1799056800000,'nodes':['es-0'],'node_memory_gb':16}";

    private static final String JOB =
            "{'kind':'job','target':'jobs/clicks','time':1799056800000,'workers':10,'throughput':1000,'backlog':50000,'cpu':0.8}";

    private static Object decode(String json) {
        List<Object> results = new ArrayList<>();
        SampleDecoder.decode(
                RawSample.of(json.replace('\'', '"').getBytes(UTF_8), Origin.line(1)),
                new Catalog<>(Map.of(
                        "logs",
                        new Inbox(TargetKind.TIER, null),
                        "audit",
                        new Inbox(TargetKind.TIER, null),
                        "jobs/*",
                        new Inbox(TargetKind.JOB, "logs"),
                        "jobs/alone",
                        new Inbox(TargetKind.JOB, null))),
                envelope -> results.add(envelope.sample()),
                results::add);
        assertThat(results).hasSize(1);
        return results.get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '2027-01-04T10:00:00Z' | 1799056800000
            '2027-01-04T10:00:00Z' | '1799056800000'
            '2027-01-04T10:00:00Z' | 1.7990568e12
            10:00:00Z              | 11:00:00.000+01:00
            10:00:00Z              | 15:30:00+0530
            T10:00:00Z             | ` 10:00:00+00`
            'node','target'        | 'NODE','target'
            {'kind':'node',        | {'host':{'a':[1]},'kind':'node',
            'active':6             | 'active':'6','largest':9
            {'write':              | {'search':{'active':-1},'write':
            {'kind'                | \uFEFF{'kind'
            """)
    void otherSpellingsAndUnknownFieldsGiveTheSameSample(String from, String to) {
        assertThat(decode(NODE.replace(from, to)))
                .isInstanceOf(NodeSample.class)
                .isEqualTo(decode(NODE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'queue':300            | 'queue':-1          | IMPOSSIBLE     | pools.write.queue is -1.0
            'active':6             | 'active':9          | IMPOSSIBLE     | pools.write.active is 9.0, not between 0 and 8
            'active':6             | 'active':'NaN'      | IMPOSSIBLE     | active is NaN
            'task_ms':200          | 'task_ms':1e999     | IMPOSSIBLE     | task_ms is Infinity
            'es-0'                 | 'es\\u001b[2J'      | IMPOSSIBLE     | control character
            '2027-01-04T10:00:00Z' | 1799056800          | IMPOSSIBLE     | epoch seconds
            '2027-01-04T10:00:00Z' | 1799056800000000    | IMPOSSIBLE     | between 1970 and 9999
            10:00:00Z              | 10:00:00            | MALFORMED      | with a zone
            'time':                | 'when':             | MALFORMED      | time is missing
            'active':6,            | ``                  | MALFORMED      | pools.write.active is missing
            }}} | }},'vitals':{'cores':1}} | MALFORMED | vitals.master_eligible is missing
            'active':6             | 'active':null       | MALFORMED      | pools.write.active is missing
            'active':6             | 'active':''         | MALFORMED      | pools.write.active is missing
            'write'                | 'search'            | MALFORMED      | pools.write is missing
            'kind':'node',         | ``                  | MALFORMED      | with a kind
            }}}                    | }}                  | MALFORMED      | not valid JSON
            }}}                    | }}} {}              | MALFORMED      | exactly one
            'kind':'node'          | 'kind':'weather'    | UNKNOWN_KIND   | weather
            'logs'                 | 'other'             | UNKNOWN_TARGET | other
            """)
    void setsABadSampleAsideWithItsCause(String from, String to, Cause cause, String words) {
        SetAside bad = (SetAside) decode(NODE.replace(from, to));

        assertThat(bad.detail()).contains(words);
        assertThat(bad.reason()).isEqualTo(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "['a','a']", "[null]", "'a'"})
    void setsAsideANodeListThatCannotBe(String nodes) {
        assertThat(decode(CLUSTER)).isInstanceOf(ClusterSample.class);
        assertThat(((SetAside) decode(CLUSTER.replace("['es-0']", nodes))).detail())
                .startsWith("nodes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "7", "[1]", "'text'", "\0\0\0\1"})
    void setsAsideWhatIsNoObject(String text) {
        assertThat(((SetAside) decode(text)).reason()).isEqualTo(Cause.MALFORMED);
    }

    @Test
    void refusesWhatIsTooLargeOrTooDeep() {
        assertThat(decode(NODE + " ".repeat(RawSample.MAX_BYTES - NODE.length())))
                .isInstanceOf(NodeSample.class);
        assertThat(((SetAside) decode(NODE + " ".repeat(RawSample.MAX_BYTES))).reason())
                .isEqualTo(Cause.OVERSIZED);
        assertThat(((SetAside) decode("{'a':" + "[".repeat(100_000))).detail()).contains("nesting depth");
    }

    @Test
    void aJobsFiguresMayEachBeAbsent() {
        assertThat(decode(JOB))
                .extracting("workers", "throughput", "backlog", "cpu")
                .containsExactly(10, 1000.0, 50_000.0, 0.8);
        assertThat(decode(JOB.replace(",'backlog':50000", "").replace("0.8", "null")))
                .extracting("throughput", "backlog", "cpu")
                .containsExactly(1000.0, null, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0.8           | 80                        | IMPOSSIBLE     | cpu is 80.0, not between 0 and 1
            50000         | -1                        | IMPOSSIBLE     | backlog is -1.0
            1000          | 'NaN'                     | IMPOSSIBLE     | throughput is NaN
            'workers':10, | ``                        | MALFORMED      | workers is missing
            0.8           | 0.8,'vertices':[]         | IMPOSSIBLE     | number of vertices is 0
            jobs/clicks   | logs                      | UNKNOWN_KIND   | a job from job samples
            jobs/clicks   | jobs/ballast-controller   | UNKNOWN_TARGET | ballast-controller
            """)
    void setsABadJobSampleAside(String from, String to, Cause cause, String words) {
        SetAside bad = (SetAside) decode(JOB.replace(from, to));

        assertThat(bad.detail()).contains(words);
        assertThat(bad.reason()).isEqualTo(cause);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            writer, logs,        jobs/clicks,
            writer, audit,       jobs/clicks, UNKNOWN_TARGET
            writer, logs,        jobs/alone,  UNKNOWN_TARGET
            writer, jobs/views,  jobs/clicks, UNKNOWN_KIND
            sink,   jobs/clicks, logs,
            sink,   jobs/clicks, audit,       UNKNOWN_TARGET
            sink,   jobs/alone,  logs,        UNKNOWN_TARGET
            sink,   audit,       logs,        UNKNOWN_KIND
            """)
    void takesALinksWordOnlyAlongAConfiguredLink(String kind, String target, String sender, Cause cause) {
        Object decoded =
                decode("{'kind':'%s','target':'%s','time':0,'job':'%3$s','tier':'%3$s',".formatted(kind, target, sender)
                        + "'severity':'stuck','refused_share':0.1,'explanation':'Full.'}");

        assertThat(decoded instanceof SetAside bad ? bad.reason() : null).isEqualTo(cause);
    }
}
