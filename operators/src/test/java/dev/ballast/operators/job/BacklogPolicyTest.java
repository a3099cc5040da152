package dev.ballast.operators.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    /** flink-kubernetes-operator PR 544. */
    @Test
    void neverShrinksWhileCatchingUpAndThenGoesStraightToWhatArrivesNeeds() {
        JobScene behind = new JobScene(JobScene.ACTING).flowing(290, count -> 100.0 * count);
        behind.backlog = 400_000.0;

        assertThat(behind.obeying(24)).isEmpty();
        assertThat(behind.backlog).isZero();
        assertThat(behind.obeying(30)).containsExactly(5);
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

    @Test
    void aSingleSampleIsDecidedAsItStands() {
        job.figures(1000, 150_000, 0.95).seconds(5);
        job.pipeline.end();

        assertThat(job.last().to()).isEqualTo(Size.ofWorkers(35));
    }
}
