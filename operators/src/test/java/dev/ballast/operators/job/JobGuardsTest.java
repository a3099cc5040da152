package dev.ballast.operators.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.EachPolicy;
import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EachPolicy
class JobGuardsTest {
    private final JobScene job = new JobScene(Map.of());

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
