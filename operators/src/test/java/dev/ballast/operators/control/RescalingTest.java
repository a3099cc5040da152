package dev.ballast.operators.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.ManagedBy;
import dev.ballast.state.sample.StandingSample;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RescalingTest {
    private final JobScene job = new JobScene(JobScene.ACTING).figures(1000, 0, 0.98);

    @Test
    void anActionExpectsTheJobsIdSizeAndGeneration() {
        job.managedBy = new ManagedBy(7, 1, true, false, false);

        assertThat(Scene.actions(job.deployed("a", JobRun.Scaling.WORKERS, 0L).seconds(10)))
                .containsExactly(new Action(
                        JobScene.TARGET,
                        Scene.START,
                        Action.Kind.RESIZE,
                        Size.ofWorkers(10),
                        Size.ofWorkers(14),
                        List.of(),
                        7L,
                        "a",
                        null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                   |             |            | NO_CHECKPOINT    | no completed checkpoint
            700000 |             |            | NO_CHECKPOINT    | 11m 40s old, and max_checkpoint_age is 10m
            0      |             | Stateless. | WOULD_LOSE_STATE | Stateless.
            0      | Autoscaler. |            | CANNOT_RESCALE   | Autoscaler.
            """)
    void anUnsafeRescaleIsRefusedWithItsReason(
            Long age, String obstacle, String stateLoss, Reason reason, String words) {
        job.run = new JobRun("a", JobRun.Scaling.WORKERS, 10, 0, age, obstacle, stateLoss, null, null);

        assertThat(Scene.actions(job.minutes(1))).isEmpty();
        assertThat(job.last().reason()).isEqualTo(reason);
        assertThat(job.last().explanation()).contains(words, "It would go to 14 workers");

        job.pipeline.configure(Scene.with(JobScene.ACTING, "stateless", true));
        assertThat(Scene.actions(job.seconds(5))).hasSize(obstacle == null ? 1 : 0);
    }

    /** flink-kubernetes-operator PR 1139, as the policy sees it. */
    @Test
    void aJobThatHasLostWorkersOrMetricsIsNotShrunk() {
        job.run = new JobRun("a", JobRun.Scaling.WORKERS, 10, 0, 0L, null, null, "metrics", null);
        assertThat(Scene.actions(job.figures(0, 0, 0).minutes(20))).isEmpty();

        job.run = new JobRun("a", JobRun.Scaling.WORKERS, 4, 0, 0L, null, null, null, null);
        assertThat(Scene.actions(job.figures(400, 200_000, 1).minutes(20))).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.MISSING_WORKERS);
    }

    @Test
    void aSizeThatIsSetBackStopsActingButARedeployDoesNot() {
        JobScene redeployed = new JobScene(JobScene.ACTING).figures(1000, 0, 0.98);
        for (JobScene scene : List.of(job, redeployed)) {
            scene.deployed("a", JobRun.Scaling.WORKERS, 0L).obeying(1);
            scene.workers = 10;
        }

        assertThat(job.deployed("a", JobRun.Scaling.WORKERS, 0L).obeying(10)).isEmpty();
        assertThat(job.last().reason()).isEqualTo(Reason.REVERTED);
        assertThat(redeployed.deployed("b", JobRun.Scaling.WORKERS, 0L).obeying(3))
                .containsExactly(14);
    }

    @Test
    void aPinSkipsTheGateAndTheLoadButNotTheCheckpoint() {
        Pin pin = new Pin(Size.ofWorkers(3), Scene.START + Units.HOUR);
        job.pipeline.accept(new StandingSample(JobScene.TARGET, job.time, new Standing(false, pin, 0)));

        assertThat(job.deployed("a", JobRun.Scaling.WORKERS, null).obeying(1)).isEmpty();
        assertThat(job.deployed("a", JobRun.Scaling.WORKERS, 0L).obeying(30)).containsExactly(3);
    }

    @Test
    void aSizeThatFlinkDroppedAtARedeployIsSetAgain() {
        job.managedBy = new ManagedBy(7, 1, true, false, false);
        job.deployed("a", JobRun.Scaling.WORKERS, 0L).obeying(1);

        job.workers = 10;
        job.run = new JobRun("b", JobRun.Scaling.WORKERS, 10, 0, 0L, null, null, null, true);

        assertThat(job.obeying(3)).containsExactly(14);
    }
}
