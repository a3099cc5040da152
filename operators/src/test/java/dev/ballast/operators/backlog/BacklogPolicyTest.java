package dev.ballast.operators.backlog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Hotspot;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.StandingSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BacklogPolicyTest {
    private final JobScene job = new JobScene(Map.of());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # backlog | growth | cpu  | workers | reason  | words
            150000    | 0      | 0.95 | 35      | BACKLOG | Keeping up takes 10 workers, and catching up in 1m takes 25 more.
            120500    | 500    | 0.95 | 36      | BACKLOG | Keeping up takes 15 workers
            150000    | 0      | 0.5  | 35      | BACKLOG | the backlog is 150000 records (2m 30s)
            900000    | 0      | 1    | 40      | BACKLOG | max_step is 4
            0         | 0      | 0.95 | 14      | CPU     | Bringing that to 70% takes 14 workers.
            60000     | 0      | 0.91 | 13      | CPU     | CPU is 91%
            """)
    void growsToKeepUpAndCatchUp(double backlog, double growth, double cpu, int workers, Reason reason, String words) {
        job.growth = growth;
        job.figures(1000, backlog, cpu).seconds(15);

        assertThat(job.changes().get(0))
                .extracting("to", "reason", "advice")
                .containsExactly(Size.ofWorkers(workers), reason, true);
        assertThat(job.changes().get(0).explanation()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({
        "120000, 0.9, BACKLOG",
        "10000, 0.2, BACKLOG",
        "0, 0.9, RIGHT_SIZE",
        "0, 0.7, RIGHT_SIZE",
        "0, 0.64, RIGHT_SIZE"
    })
    void holdsBetweenTheThresholds(double backlog, double cpu, Reason reason) {
        job.figures(1000, backlog, cpu).minutes(20);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().reason()).isEqualTo(reason);
    }

    @Test
    void aJobThatWaitsOnIoIsSizedByItsBusyTime() {
        job.busy = 0.98;
        job.figures(1000, 0, 0.1).seconds(10);

        assertThat(job.last().to()).isEqualTo(Size.ofWorkers(14));
        assertThat(job.last().signals()).containsEntry("cpu", 0.1).containsEntry("busy", 0.98);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20  |     |    |   | 20 | max_workers is 20
            200 | 24  |    |   | 24 | the maximum parallelism is 24
            200 |     | 16 |   | 16 | the source has 16 partitions
            200 |     | 48 | 4 | 12 | the source has 48 partitions
            """)
    void namesTheLimitThatItStopsAt(
            int most, Integer maxParallelism, Integer partitions, Integer slots, int workers, String words) {
        JobScene limited =
                new JobScene(Scene.with(JobScene.ACTING, "max_workers", most)).flowing(1e6, count -> 100.0 * count);
        limited.maxParallelism = maxParallelism;
        limited.partitions = partitions;
        limited.slots = slots;

        assertThat(limited.obeying(10)).containsExactly(workers);
        assertThat(limited.last().reason()).isEqualTo(Reason.AT_MAXIMUM);
        assertThat(limited.last().explanation()).contains(words);
    }

    @Test
    void aStalledJobIsHeldAndSaidToBe() {
        job.seconds(60);
        job.growth = 1000;
        job.figures(0, 500_000, 0.95).minutes(20);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.STALLED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resized", "state", "uptime", "id"})
    void settlesAfterARestartThatWasNotOurs(String sign) {
        job.deployed("a", JobRun.Scaling.WORKERS, 0L).seconds(60);
        switch (sign) {
            case "resized" -> {
                job.workers = 12;
                job.deployed("a", JobRun.Scaling.WORKERS, 0L);
            }
            case "state" -> {
                job.state = "RESTARTING";
                job.seconds(5);
                job.state = "RUNNING";
            }
            case "uptime" -> job.restart();
            default -> job.deployed("b", JobRun.Scaling.WORKERS, 0L);
        }
        long restart = job.time;

        job.figures(1000, 200_000, 1).minutes(3);

        assertThat(job.changes().get(0).time()).isEqualTo(restart + 2 * Units.MINUTE);
    }

    @Test
    void aBacklogThatDrainsOnTimeIsLeftToDrainAndOneThatDoesNotIsNot() {
        job.growth = -600;
        job.figures(1000, 300_000, 1).minutes(5);
        assertThat(job.changes()).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.CATCHING_UP);

        job.growth = -50;
        job.minutes(1);
        assertThat(job.changes()).isNotEmpty();
    }

    /** kubernetes 68826. */
    @Test
    void shrinksOnlyThroughTheGateAndToTheLargestSizeAskedFor() {
        job.figures(1000, 500, 0.2).minutes(5);
        job.figures(1000, 500, 0.42).minutes(2);
        job.figures(1000, 500, 0.2).minutes(9);

        assertThat(job.changes().get(0))
                .extracting("time", "to")
                .containsExactly(Scene.START + 15 * Units.MINUTE, Size.ofWorkers(6));
    }

    @Test
    void aGrowingBacklogKeepsTheGateShut() {
        job.growth = 5;
        job.figures(1000, 100, 0.2).minutes(25);

        assertThat(job.changes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"throughput", "backlog", "CPU"})
    void aMissingFigureIsNotZero(String figure) {
        job.figures(1000, 0, 0.1);
        switch (figure) {
            case "throughput" -> job.throughput = null;
            case "backlog" -> job.backlog = null;
            default -> job.cpu = null;
        }
        job.minutes(20);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().explanation()).contains("cannot shrink without its " + figure);
    }

    @Test
    void anIdleJobShrinksToItsMinimum() {
        JobScene idle = new JobScene(Scene.with(JobScene.ACTING, "min_workers", 2)).figures(0, 0, 0.01);

        assertThat(idle.obeying(40)).containsExactly(2);
    }

    /** flink-kubernetes-operator PR 544. */
    @Test
    void neverShrinksWhileCatchingUpAndThenGoesStraightToWhatArrivesNeeds() {
        JobScene behind = new JobScene(JobScene.ACTING).flowing(290, count -> 100.0 * count);
        behind.backlog = 400_000.0;

        assertThat(behind.obeying(24)).isEmpty();
        assertThat(behind.backlog).isZero();
        assertThat(behind.obeying(30)).containsExactly(5);
    }

    /** keda 2908: a hot partition, or a slow sink, that takes the same time however many workers there are. */
    @Test
    void stopsWhenGrowingBoughtNothingUntilAPersonResumes() {
        JobScene capped = new JobScene(JobScene.ACTING).flowing(1500, count -> 1000);

        assertThat(capped.obeying(120)).hasSize(1);
        assertThat(capped.last().reason()).isEqualTo(Reason.NO_GAIN);
        assertThat(capped.last().explanation()).contains("did 1000/s with 10 workers", "slow sink");

        capped.pipeline.accept(
                new StandingSample(JobScene.TARGET, capped.time, new Standing(false, null, capped.time)));
        assertThat(capped.obeying(60)).hasSize(1);
    }

    /** keda 3904. */
    @Test
    void oneStuckPartitionIsNamedAndBuysNoWorkers() {
        job.growth = 100;
        job.hotspot = new Hotspot("partition clicks-7", 1e6);
        job.figures(1000, 1e6, 0.3).minutes(10);

        assertThat(job.changes()).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.HOT_PARTITION);
        assertThat(job.last().explanation()).contains("partition clicks-7");
    }

    /** Whatever the demand, a job that scales ends up caught up and neither hot nor oversized. */
    @Seeded(tries = 40, seed = 3)
    void comesToRestAtASizeThatFits(Random random) {
        JobScene world = new JobScene(JobScene.ACTING).flowing(1000, count -> 100.0 * count);
        for (int phase = 0; phase < 3; phase++) {
            world.arriving = 50 + 8000 * Math.pow(random.nextDouble(), 2);
            world.obeying(phase < 2 ? 1 + random.nextInt(20) : 60);
        }

        assertThat(world.backlog).isZero();
        assertThat(world.workers).isBetween((int) Math.ceil(world.arriving / 90), (int) Math.ceil(world.arriving / 70));
        assertThat(world.changes())
                .allMatch(change -> change.to().count() <= 4 * change.from().count());
    }

    @Test
    void growthThatBoughtNothingIsRememberedBetweenBursts() {
        JobScene capped = new JobScene(JobScene.ACTING).flowing(0, count -> 1000);
        List<Integer> sizes = new ArrayList<>();
        for (int burst = 0; burst < 6; burst++) {
            capped.arriving = 1500.0;
            sizes.addAll(capped.obeying(8));
            capped.arriving = 400.0;
            sizes.addAll(capped.obeying(12));
        }

        assertThat(sizes).hasSize(1);
    }

    @Test
    void aMomentOfNoiseIsNoGain() {
        JobScene noisy = new JobScene(JobScene.ACTING).figures(1000, 150_000, 1);
        assertThat(noisy.obeying(5)).containsExactly(35);

        for (int round = 0; round < 10; round++) {
            assertThat(noisy.figures(1400, 250_000, 1).obeying(1)).isEmpty();
            assertThat(noisy.figures(900, 250_000, 1).obeying(1)).isEmpty();
        }
        assertThat(noisy.figures(3500, 900_000, 1).obeying(5))
                .as("a gain that lasts")
                .hasSize(1);
    }

    @Test
    void aHotJobWhoseBacklogDrainsTooSlowlyGrows() {
        job.growth = -80;
        job.figures(1000, 110_000, 0.97).seconds(15);

        assertThat(job.changes()).extracting("reason").containsExactly(Reason.CPU);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 15_000, 30_300, 45_000, 60_200})
    void samplesMayComeAsSeldomAsOnceAMinute(int intervalMillis) {
        job.intervalMillis = intervalMillis;
        job.figures(1000, 0, 0.2).minutes(19);

        assertThat(job.changes()).extracting("to").containsExactly(Size.ofWorkers(3));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bareSamplesShowARestartAsAStallOrASilence(boolean silence) {
        job.intervalMillis = 30_000;
        job.minutes(2);
        if (silence) {
            job.time += 150_000;
        } else {
            job.figures(0, 50_000, 0).seconds(30);
        }
        long back = job.time;

        job.figures(1000, 200_000, 1).minutes(4);

        assertThat(job.changes().get(0).time()).isEqualTo(back + 2 * Units.MINUTE);
    }

    @Test
    void aSingleSampleIsDecidedAsItStands() {
        job.figures(1000, 150_000, 0.95).seconds(5);
        job.pipeline.end();

        assertThat(job.last().to()).isEqualTo(Size.ofWorkers(35));
    }

    @Test
    void adviceToShrinkIsGivenOnceThoughTheBacklogGoesUpAndDown() {
        for (int tick = 0; tick < 300; tick++) {
            job.figures(1000, 3000 * (tick % 2), 0.3).seconds(5);
        }

        assertThat(job.changes()).hasSize(1);
    }

    @Test
    void aJobAboveItsMaximumComesDownToItThroughTheGate() {
        JobScene large = new JobScene(Scene.with(JobScene.ACTING, "max_workers", 8)).figures(1000, 0, 0.7);

        assertThat(large.obeying(14)).isEmpty();
        assertThat(large.obeying(2)).containsExactly(8);
    }
}
