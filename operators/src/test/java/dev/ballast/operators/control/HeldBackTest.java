package dev.ballast.operators.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.LinkedScene;
import dev.ballast.operators.Scene;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.StandingSample;
import dev.ballast.state.sample.WriterSample;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The job's end of {@code writes_to}. */
class HeldBackTest {
    private static final Map<String, Object> TIER = Map.of("policy", "ingest-load");
    private static final Map<String, Object> JOB = Map.of("policy", "backlog");

    private JobScene job;
    private Scene tier;
    private LinkedScene both;

    private void link(Map<String, Object> jobSettings, Map<String, Object> tierSettings) {
        job = LinkedScene.writer(jobSettings);
        tier = Scene.local(3, 1, tierSettings);
        both = new LinkedScene(job, tier);
    }

    private void behindAndRefused(Map<String, Object> jobSettings, Map<String, Object> tierSettings) {
        link(jobSettings, tierSettings);
        job.figures(1000, 150_000, 0.95);
        refuse(25);
    }

    private void refuse(int perSecond) {
        tier.each(node -> node.rejectedPerSecond = perSecond);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 5000})
    void aJobThatIsBehindFromItsFirstSampleHoldsAndGivesTheNumbers(int intervalMillis) {
        behindAndRefused(JOB, TIER);
        job.intervalMillis = intervalMillis;

        both.minutes(5);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.SINK_PUSH_BACK);
        assertThat(job.last().explanation()).contains("150000 records", "It writes to logs", "20% of the tier's write");
        assertThat(job.last().signals()).containsEntry("sink_refused_share", 0.2);
    }

    @Test
    void aJobThatFeelsThePushBackBeforeItHearsOfItDoesNotGrow() {
        link(JobScene.ACTING, TIER);
        both.minutes(2);

        job.figures(1000, 150_000, 0.95);
        assertThat(both.seconds(5)).isEmpty();
        refuse(25);

        assertThat(both.minutes(2)).isEmpty();
    }

    @Test
    void aJobWhoseTierSaysNothingGrowsAfterFifteenSeconds() {
        job = LinkedScene.writer(JOB).figures(1000, 150_000, 0.95);
        JobScene alone = new JobScene(JOB).figures(1000, 150_000, 0.95);

        job.minutes(1);
        alone.minutes(1);

        assertThat(job.changes().getFirst().to())
                .isEqualTo(alone.changes().getFirst().to());
        assertThat(job.changes().getFirst().time() - alone.changes().getFirst().time())
                .isEqualTo(15 * Units.SECOND);
    }

    @Test
    void theHoldOutlastsFlickeringPushBackAndEndsAMinuteAfterIt() {
        behindAndRefused(JOB, TIER);
        for (int burst = 0; burst < 10; burst++) {
            refuse(25);
            both.seconds(5);
            refuse(0);
            both.seconds(35);
        }
        assertThat(job.changes()).isEmpty();

        both.seconds(40);

        assertThat(job.changes()).extracting(Decision::reason).containsExactly(Reason.BACKLOG);
    }

    @Test
    void theHoldLapsesWhenTheTierGoesSilentAndALostWordIsRepeated() {
        behindAndRefused(JOB, TIER);
        both.minutes(1);
        both.delivering = false;
        both.seconds(30);
        both.delivering = true;
        both.minutes(1);
        assertThat(job.changes()).isEmpty();

        tier.collecting = false;
        both.seconds(75);

        assertThat(job.changes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {-Units.HOUR, Units.HOUR})
    void theClocksNeedNotAgree(long skew) {
        behindAndRefused(JOB, TIER);
        tier.time += skew;
        both.minutes(3);
        assertThat(job.changes()).isEmpty();

        refuse(0);
        both.seconds(75);

        assertThat(job.changes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void aStrayRefusalHoldsNothingBackEvenOnAQuietNode(int completedPerSecond) {
        link(JOB, TIER);
        tier.each(node -> node.completedPerSecond = completedPerSecond);
        both.minutes(1);
        job.figures(1000, 150_000, 0.95);

        tier.nodes.getFirst().rejectedPerSecond = 1;
        tier.seconds(1);
        refuse(0);
        both.seconds(30);

        assertThat(job.changes().getFirst().explanation()).contains("logs", "too little to hold the job back");
    }

    @Test
    void aStrayRefusalDoesNotEndAHold() {
        behindAndRefused(JOB, TIER);
        both.seconds(20);
        refuse(0);
        both.seconds(35);

        tier.nodes.getFirst().throttleMsPerSecond = 1;
        both.seconds(15);

        assertThat(job.changes()).isEmpty();
    }

    @Test
    void diskThrottlingHoldsAJobToo() {
        behindAndRefused(JOB, TIER);
        refuse(0);
        tier.each(node -> node.throttleMsPerSecond = 500);

        both.minutes(1);

        assertThat(job.last().explanation()).contains("disk throttling", "keeps its size");
    }

    @Test
    void itDoesNotShrinkOnDepressedFiguresAndItsGateStartsAfresh() {
        link(JOB, TIER);
        job.figures(200, 0, 0.1);
        both.minutes(10);
        refuse(25);
        both.minutes(20);
        refuse(0);
        both.minutes(15);
        assertThat(job.changes()).isEmpty();

        both.minutes(2);

        assertThat(job.changes()).extracting(Decision::action).containsExactly(Move.SCALE_DOWN);
    }

    @Test
    void itsLastGrowthIsJudgedOnlyOnceThePushBackIsOver() {
        link(JOB, TIER);
        job.figures(1000, 150_000, 0.95);
        both.minutes(1);
        job.workers = 35;
        refuse(25);
        both.minutes(10);

        refuse(0);
        job.figures(3500, 900_000, 0.95);
        both.minutes(2);

        assertThat(job.pipeline.decisions()).extracting(Decision::reason).doesNotContain(Reason.NO_GAIN);
        assertThat(job.changes().getLast().to().count()).isGreaterThan(35);
    }

    @Test
    void minWorkersAndPinsStillGrowIt() {
        behindAndRefused(Scene.with(JOB, "min_workers", 12), TIER);
        both.minutes(1);
        assertThat(job.changes()).extracting(Decision::to).containsOnly(Size.ofWorkers(12));

        Pin pin = new Pin(Size.ofWorkers(20), job.time + Units.HOUR);
        job.pipeline.accept(new StandingSample(JobScene.TARGET, job.time, new Standing(false, pin, 0)));
        both.seconds(10);

        assertThat(job.changes().getLast().to()).isEqualTo(Size.ofWorkers(20));
    }

    @Test
    void itSaysWhenTheTierGetsOnlyAdvice() {
        behindAndRefused(JOB, TIER);

        both.minutes(1);

        assertThat(job.last().explanation()).contains("needs 4 x 16 GB and gets only advice");
    }

    @Test
    void theJournalHearsWhenTheTierCanGrowNoMore() {
        behindAndRefused(JOB, Scene.with(Scene.ACTING, "max_nodes", 4));

        both.seconds(20).forEach(tier::apply);
        refuse(25);
        both.minutes(5);

        assertThat(job.pipeline.steps)
                .filteredOn(step -> step.news() && step.decision().reason() == Reason.SINK_PUSH_BACK)
                .map(step -> step.decision().explanation())
                .satisfiesExactly(
                        first -> assertThat(first).contains("The tier is growing to 4 x 16 GB"),
                        later -> assertThat(later).contains("cannot grow past 4 x 16 GB; raise its max_nodes"));
    }

    @Test
    void aTierThatTheJobNoLongerNamesDoesNotHoldIt() {
        behindAndRefused(JOB, TIER);
        both.minutes(1);

        job.pipeline.configure(JOB);
        job.seconds(5);

        assertThat(job.last().action()).isEqualTo(Move.SCALE_UP);
    }

    @Test
    void messagesAreSparingAndNeedALink() {
        link(JOB, TIER);
        both.minutes(10);
        assertThat(both.sent).hasSize(10).hasOnlyElementsOfType(WriterSample.class);

        refuse(25);
        both.minutes(1);
        both.sent.clear();
        both.minutes(10);
        assertThat(both.sent)
                .hasSize(80)
                .filteredOn(SinkSample.class::isInstance)
                .hasSize(40);

        List<Step> ofTier = Scene.local(3, 1, TIER)
                .each(node -> node.rejectedPerSecond = 25)
                .minutes(1);
        List<Step> ofJob = new JobScene(JOB).figures(1000, 150_000, 0.95).minutes(1);
        assertThat(ofTier).extracting(Step::messages).containsOnlyNulls();
        assertThat(ofJob).extracting(Step::messages).containsOnlyNulls();
    }
}
