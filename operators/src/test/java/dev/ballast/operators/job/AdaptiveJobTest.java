package dev.ballast.operators.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.StandingSample;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdaptiveJobTest {
    private static final Map<String, Object> ACTING = Scene.with(JobScene.ACTING, "policy", "adaptive");

    private final JobScene job = new JobScene(Map.of("policy", "adaptive"));

    private static JobScene flowing(double arriving) {
        return new JobScene(ACTING).flowing(arriving, count -> 100.0 * count);
    }

    @Test
    void aJobThatIsHotAndOnTimeIsLeftAlone() {
        job.figures(1000, 0, 0.97).minutes(60);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().signals()).containsEntry("demand", 1000.0).containsEntry("capacity", 1030.9278);
    }

    @Test
    void aJobThatStaysSaturatedIsGrownThoughItsBacklogReadsZero() {
        job.figures(1000, 0, 1).minutes(4);

        assertThat(job.changes()).extracting("to", "reason").containsExactly(tuple(Size.ofWorkers(15), Reason.CPU));
    }

    @Test
    void aLateJobGrowsAtOnceToCatchUp() {
        job.figures(1000, 150_000, 1).seconds(15);

        assertThat(job.changes().get(0))
                .extracting("time", "to", "reason")
                .containsExactly(Scene.START + 5000, Size.ofWorkers(26), Reason.BACKLOG);
        assertThat(job.changes().get(0).explanation()).contains("The delay is 2m 30s, over max_delay, 1m.");
    }

    @ParameterizedTest
    @CsvSource({"1m, 60", "5m, 300"})
    void growsAtTheLastMomentAtWhichARestartFitsInTheDelay(String maxDelay, int seconds) {
        JobScene rising = new JobScene(Scene.with(ACTING, "max_delay", maxDelay)).flowing(950, count -> 100.0 * count);
        rising.minutes(5);
        rising.arriving = 1100.0;
        rising.minutes(60);

        // At a tenth over its capacity, 70 s until the stop and 45 s of it add 52 s.
        Decision growth = rising.changes().get(0);
        assertThat(growth.reason()).isEqualTo(Reason.FORECAST);
        assertThat(growth.signals().get("backlog_seconds") + 52).isBetween(0.85 * seconds, 1.0 * seconds);
    }

    /** kubernetes 68826. */
    @Test
    void aFreshStartWaitsForTheGateAndKeepsWhatItsBusiestMinuteNeeded() {
        job.figures(200, 0, 0.1).minutes(5);
        job.figures(1300, 0, 0.65).minutes(1);
        job.figures(200, 0, 0.1).minutes(14);

        assertThat(job.changes().get(0).time()).isGreaterThanOrEqualTo(Scene.START + 15 * Units.MINUTE);
        assertThat(job.changes()).extracting("to").containsExactly(Size.ofWorkers(7));
    }

    @Test
    void theSmallerTheGainTheLongerAShrinkWaits() {
        List<Long> minutes = DoubleStream.of(0.2, 0.7, 0.85)
                .mapToObj(load -> {
                    JobScene steady = new JobScene(Map.of("policy", "adaptive")).figures(1000, 0, load);
                    steady.minutes(120);
                    return (steady.changes().get(0).time() - Scene.START) / Units.MINUTE;
                })
                .toList();

        assertThat(minutes).startsWith(15L).isSorted().doesNotHaveDuplicates();
    }

    /** flink-kubernetes-operator PR 544. */
    @Test
    void neverShrinksWhileItIsCatchingUp() {
        JobScene behind = new JobScene(Scene.with(ACTING, "max_workers", 10)).flowing(290, count -> 100.0 * count);
        behind.backlog = 1_000_000.0;

        assertThat(behind.obeying(36)).isEmpty();
        assertThat(behind.backlog).isZero();
        assertThat(behind.obeying(30)).containsExactly(4);
    }

    @Test
    void smallGrowthsAreJudgedTogetherAndStopWhenTheyBoughtNothing() {
        JobScene capped = new JobScene(ACTING).flowing(995, count -> 1000);
        capped.workers = 50;
        capped.minutes(180);
        capped.arriving = 1010.0;

        assertThat(capped.obeying(240)).isNotEmpty().allMatch(workers -> workers <= 110);
        assertThat(capped.last().reason()).isEqualTo(Reason.NO_GAIN);
    }

    @Test
    void aRestartTooQuickForAnySampleIsLearnedToBeQuick() {
        JobScene quick = new JobScene(Scene.with(ACTING, "max_delay", "15s")).flowing(2000, count -> 100.0 * count);
        quick.deployed("a", JobRun.Scaling.WORKERS, 0L).obeying(5);
        quick.arriving = 200.0;

        assertThat(quick.last().signals()).containsEntry("restart_seconds", 5.0);
        assertThat(quick.obeying(40)).endsWith(3);
    }

    @Test
    void aBacklogThatOnlyShowsItsCommitsIsNoDemand() {
        for (int tick = 0; tick < 720; tick++) {
            job.figures(1000, 5000 * (tick % 12), 0.3).seconds(5);
        }

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().signals()).containsEntry("demand", 1000.0);
    }

    @Test
    void theOverheadOfAnIdleJobIsNotTakenForItsCapacity() {
        job.figures(800, 0, 0.8).minutes(10);
        job.figures(1, 0, 0.03).minutes(240);

        assertThat(job.last().signals().get("capacity")).isBetween(950.0, 1000.0);
        assertThat(job.changes()).extracting("action").containsOnly(Move.SCALE_DOWN);
    }

    @Test
    void recordsThatHaveBecomeDearerAreNotShrunkForAtTheOldRate() {
        job.figures(9000, 0, 0.9).minutes(10);
        job.figures(100, 0, 0.25).minutes(120);

        assertThat(job.changes().getLast().to()).isEqualTo(Size.ofWorkers(3));
    }

    @Test
    void aHotJobWhoseBacklogGoesMissingIsGivenTimeAndThenGrownByItsLoad() {
        job.figures(1000, 0, 0.97).minutes(5);
        job.backlog = null;
        job.minutes(1);
        assertThat(job.changes()).isEmpty();

        job.seconds(15);
        assertThat(job.changes()).extracting("to", "reason").containsExactly(tuple(Size.ofWorkers(14), Reason.CPU));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBacklogAsOldAsACheckpointLeavesTheJobToTheThresholds(boolean missingAfterRestart) {
        job.deployed("a", JobRun.Scaling.WORKERS, 0L).figures(1000, 0, 0.25).minutes(2);
        if (missingAfterRestart) {
            job.restart();
        }
        job.backlog = missingAfterRestart ? null : (Double) 100_000.0;
        job.minutes(3);
        job.figures(1000, 0, 0.25).minutes(20);

        assertThat(job.changes())
                .filteredOn("action", Move.SCALE_DOWN)
                .extracting("to")
                .containsExactly(Size.ofWorkers(4));
        assertThat(job.last().explanation()).contains("not seen promptly enough");
    }

    @Test
    void aBacklogThatJustStandsDoesNotMakeAnIdleJobFull() {
        for (int tick = 0; tick < 360; tick++) {
            job.figures(1000, 15_000 + 500 * (tick % 3), 0.2).seconds(5);
        }

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().signals()).containsEntry("capacity", 5000.0);
    }

    @Test
    void aBacklogThatDrainsSoonIsLeftToDrain() {
        job.growth = -1500;
        job.figures(2000, 600_000, 1).minutes(5);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.CATCHING_UP);
    }

    @Test
    void aLargerSizeThatDidNoMoreNeverExcusesADeepShrink() {
        job.figures(1000, 0, 0.6).minutes(5);
        job.workers = 40;
        job.minutes(120);

        assertThat(job.last().signals()).containsEntry("scaling_exponent", 0.5);
        assertThat(job.changes()).isNotEmpty().allMatch(change -> change.to().count() >= 24);
    }

    @Test
    void otherPeoplesResizesDoNotSpendItsBudget() {
        JobScene resized = new JobScene(Map.of("policy", "adaptive")).flowing(1000, count -> 100.0 * count);
        for (int resize = 0; resize < 30; resize++) {
            resized.workers = 39 + resize % 2;
            resized.minutes(3);
        }
        resized.minutes(15);

        assertThat(resized.changes()).extracting("action").containsOnly(Move.SCALE_DOWN);
    }

    @Test
    void adviceThatIsNotTakenIsNoFaultOfTheHeadroom() {
        JobScene ignored = new JobScene(Map.of("policy", "adaptive")).flowing(1500, count -> 100.0 * count);
        ignored.minutes(120);

        assertThat(ignored.pipeline.state().learned().budgets().missedMillis()).isLessThan(Units.MINUTE);
    }

    @Test
    void noisyLoadDoesNotFloodTheJournal() {
        Random random = new Random(1);
        for (int tick = 0; tick < 12 * 720; tick++) {
            double arriving = 500 * (1 + 0.1 * random.nextGaussian());
            job.figures(arriving, 300 * random.nextDouble(), arriving / 1000).seconds(5);
        }

        assertThat(job.pipeline.steps.stream().filter(Step::news)).hasSizeBetween(12, 12 * 12);
    }

    @Test
    void whatItHasLearnedOutlastsAResume() {
        job.figures(800, 0, 0.8).minutes(10);
        job.figures(1, 0, 0.03).minutes(1);
        job.pipeline.accept(new StandingSample(JobScene.TARGET, job.time, new Standing(false, null, job.time)));
        job.minutes(1);

        assertThat(job.last().signals().get("capacity")).isGreaterThan(950);
    }

    @Seeded(tries = 12, seed = 3)
    void comesToRestOnTimeAndWithLittleToSpare(Random random) {
        JobScene world = flowing(1000);
        for (int phase = 0; phase < 3; phase++) {
            world.arriving = 50 + 8000 * Math.pow(random.nextDouble(), 2);
            world.obeying(phase < 2 ? 1 + random.nextInt(20) : 300);
        }

        assertThat(world.backlog).isZero();
        assertThat(world.workers).isBetween((int) Math.ceil(world.arriving / 100), (int) (world.arriving / 85) + 2);
        assertThat(world.changes())
                .allMatch(change -> change.to().count() <= 4 * change.from().count());
    }
}
