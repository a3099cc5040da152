package dev.ballast.operators.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.Scene;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.WriterSample;
import dev.ballast.state.sample.WriterSample.Flow;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tier's end of {@code writes_to}. */
class WritersTest {
    private static final Map<String, Object> TIER = Map.of("policy", "ingest-load");
    private static final Flow BEHIND = new Flow(1000, 1300, 300_000);

    private Scene tier = Scene.local(10, 1, TIER);

    private void hear(String job, Flow flow) {
        tier.pipeline.accept(new WriterSample(Scene.TARGET, tier.time, job, flow));
    }

    private Decision refusing(int perSecond) {
        tier.each(node -> node.rejectedPerSecond = perSecond).seconds(30);
        return tier.changes().isEmpty() ? tier.last() : tier.changes().getLast();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # refused a second, throughput, arriving, backlog, nodes
            2,  1000, 1000, 0,       11
            2,  1000, 1500, 0,       15
            2,  1000, 1300, 300000,  18
            2,  1000, 9000, 9000000, 20
            50, 1000, 1200, 0,       15
            2,  0,    1000, 300000,  11
            """)
    void itGrowsByTheGreaterOfTheRefusalsAndWhatTheJobMustDeliverAndAtMostTwofold(
            int refused, double throughput, double arriving, double backlog, int nodes) {
        hear("jobs/clicks", new Flow(throughput, arriving, backlog));

        assertThat(refusing(refused).to().nodes()).isEqualTo(nodes);
    }

    @Test
    void theDecisionNamesTheJobAndGivesItsNumbers() {
        hear("jobs/clicks", BEHIND);

        Decision growth = refusing(2);

        assertThat(growth.reason()).isEqualTo(Reason.PUSH_BACK);
        assertThat(growth.explanation()).contains("jobs/clicks", "1.8 times the 1000/s", "1300/s", "300000 records");
        assertThat(growth.signals()).containsEntry("writer_demand", 1.8).containsEntry("writer_backlog", 300_000.0);
    }

    @Test
    void aRemoteTierClimbsAsFar() {
        tier = Scene.remote(10, 64, TIER);
        hear("jobs/clicks", BEHIND);

        assertThat(refusing(2).to()).isEqualTo(new Size(18, 64));
    }

    @Test
    void jobsThatKeepUpLessenTheWeightOfOneThatDoesNot() {
        hear("jobs/clicks", BEHIND);
        hear("jobs/views", new Flow(3000, 3000, 0));

        Decision growth = refusing(2);

        assertThat(growth.to().nodes()).isEqualTo(12);
        assertThat(growth.explanation()).contains("jobs/clicks").doesNotContain("jobs/views");
    }

    @ParameterizedTest
    @CsvSource({"7.8, 18", "4, 10"})
    void theFewRefusalsOfASinkThatBacksOffCountWhereTheThreadsAreFull(double busyThreads, int nodes) {
        tier.each(node -> node.active = busyThreads).each(node -> node.completedPerSecond = 1000);
        hear("jobs/clicks", BEHIND);

        assertThat(refusing(1).to().nodes()).isEqualTo(nodes);
    }

    @Test
    void aJobThatIsBehindKeepsATierWithRoomAtItsSizeUntilItCatchesUp() {
        for (int minute = 0; minute < 20; minute++) {
            hear("jobs/clicks", BEHIND);
            tier.minutes(1);
        }
        assertThat(tier.changes()).isEmpty();
        assertThat(tier.last().reason()).isEqualTo(Reason.WRITER_BEHIND);
        assertThat(tier.last().explanation()).contains("jobs/clicks", "300000 records");

        hear("jobs/clicks", new Flow(1000, 1000, 5000));
        tier.minutes(16);

        assertThat(tier.changes()).extracting(Decision::action).containsExactly(Move.SCALE_DOWN);
    }

    @Test
    void aJobThatHasGoneSilentIsForgotten() {
        hear("jobs/clicks", BEHIND);
        tier.minutes(3);

        assertThat(refusing(0).reason()).isEqualTo(Reason.GATE);
        assertThat(refusing(2).to().nodes()).isEqualTo(11);
    }

    @Test
    void maxNodesAndTheWrittenCopiesStillLimitIt() {
        tier = Scene.local(10, 1, Scene.with(TIER, "max_nodes", 14));
        hear("jobs/clicks", BEHIND);
        assertThat(refusing(2).to().nodes()).isEqualTo(14);

        tier.writtenCopies = 12;
        assertThat(refusing(2).to().nodes()).isEqualTo(12);
    }

    @Test
    void itStillWaitsForNewNodes() {
        tier.minutes(1);
        tier.resize(12);
        hear("jobs/clicks", BEHIND);

        assertThat(refusing(2).reason()).isEqualTo(Reason.SETTLING);
    }

    @Test
    void oneHotNodeStillDoesNotGrowIt() {
        hear("jobs/clicks", BEHIND);
        tier.nodes.getFirst().rejectedPerSecond = 50;

        tier.minutes(1);

        assertThat(tier.changes()).isEmpty();
        assertThat(tier.last().reason()).isEqualTo(Reason.HOT_NODE);
    }

    @Test
    void aSilentTierKeepsABoundedNumberOfWritersAndThoseBehindFirst() {
        hear("jobs/a", BEHIND);
        for (int job = 0; job < 1200; job++) {
            hear("jobs/calm-" + job, new Flow(1, 1, 0));
        }

        assertThat(tier.pipeline.store.clock().waiting()).isZero();
        assertThat(tier.pipeline.store.tier().links().writers()).hasSize(1000).anyMatch(WriterSample::behind);
    }
}
