package dev.ballast.operators.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.JobRun;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.Vertex.Input;
import dev.ballast.state.sample.VertexLoad;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VertexSizingTest {
    private final JobScene job = new JobScene(Map.of());

    private static Vertex source(int parallelism, double busy, int partitions) {
        return new Vertex(
                "read",
                Input.SOURCE,
                parallelism,
                parallelism,
                128,
                0,
                0,
                VertexLoad.of(1000, busy, busy, 0).reading(partitions, null));
    }

    private static Vertex vertex(Input input, int parallelism, double busy, double busiest, int lockstep) {
        return new Vertex(
                "work", input, parallelism, parallelism, 120, lockstep, 0, VertexLoad.of(1000, busy, busiest, 0));
    }

    private void graph(JobRun.Scaling scaling, int slots, Vertex... vertices) {
        job.vertices = List.of(vertices);
        job.slots = slots;
        job.cpu = null;
        job.workers = Vertex.workers(Vertex.slots(job.vertices, i -> vertices[i].parallelism()), slots);
        job.deployed("a", scaling, 0L);
    }

    private Size firstChange(int minutes) {
        job.minutes(minutes);
        return job.changes().get(0).to();
    }

    @Test
    void growsOnlyWhatIsShortAndAlignsItToKeyGroups() {
        graph(
                JobRun.Scaling.VERTICES,
                4,
                source(2, 0.05, 16),
                vertex(Input.KEYED, 10, 1, 1, 1),
                vertex(Input.OTHER, 4, 0.5, 0.5, 2));
        job.backlog = 150_000.0;

        // 3.5 times the rate takes 35 subtasks. Of 120 key groups, 35 would leave some with 4, and 40 have 3 each.
        assertThat(firstChange(1)).isEqualTo(Size.ofVertices(10, List.of(2, 40, 7)));
        assertThat(job.changes().get(0).explanation()).contains("\"work\" has 10 subtasks, good for 100/s each");
    }

    @Test
    void verticesThatForwardKeepOneParallelismWithinThePartitions() {
        graph(JobRun.Scaling.VERTICES, 1, source(4, 0.05, 8), vertex(Input.OTHER, 4, 1, 1, 0));
        job.backlog = 150_000.0;

        assertThat(firstChange(1).parallelism()).containsExactly(8, 8);
        assertThat(job.changes().get(0).explanation()).contains("the source has 8 partitions");
    }

    @Test
    void aSourceThatWaitsByPollingGrowsForItsBacklogAndNotForItsBusyTime() {
        Vertex source = source(1, 0.97, 8);
        graph(
                JobRun.Scaling.VERTICES,
                1,
                source.with(source.load().reading(8, true)),
                vertex(Input.KEYED, 4, 0.6, 0.6, 1));
        job.minutes(20);
        assertThat(job.changes()).isEmpty();

        job.backlog = 150_000.0;
        assertThat(firstChange(1).parallelism().get(0)).isEqualTo(4);
    }

    @Test
    void growthWaitsALittleForVerticesThatHaveNoRatesYet() {
        graph(JobRun.Scaling.VERTICES, 1, source(1, 0, 8).with(null), vertex(Input.KEYED, 1, 1, 1, 1));
        job.minutes(1);

        assertThat(job.changes().get(0).time()).isEqualTo(Scene.START + 30 * Units.SECOND);
    }

    @Test
    void inReactiveModeTheWidestVertexGivesTheWorkers() {
        graph(JobRun.Scaling.WORKERS, 2, source(4, 0.05, 8), vertex(Input.KEYED, 4, 0.95, 0.95, 1));

        assertThat(firstChange(1)).isEqualTo(Size.ofWorkers(3));
    }

    @Test
    void shrinksEachVertexAndLeavesRoomForItsBusiestSubtask() {
        graph(JobRun.Scaling.VERTICES, 1, source(8, 0.3, 8), vertex(Input.KEYED, 20, 0.1, 0.45, 1));

        assertThat(firstChange(16).parallelism()).containsExactly(4, 10);
    }

    @ParameterizedTest
    @CsvSource({"VERTICES, RIGHT_SIZE", "SLOTS, ADVISED"})
    void restartsAJobOnlyToFreeSomething(JobRun.Scaling scaling, Reason reason) {
        graph(scaling, 8, source(1, 0.1, 8), vertex(Input.KEYED, 6, 0.1, 0.1, 1));
        job.minutes(16);

        assertThat(job.last().reason()).isEqualTo(reason);
    }

    @Seeded(tries = 300, seed = 8)
    void anAlignedSizeIsTheFewestSubtasksThatKeepUp(Random random) {
        int shares = 1 + random.nextInt(512);
        double need = 1 + random.nextDouble() * (shares - 1);
        IntPredicate keepsUp = subtasks -> Math.ceil((double) shares / subtasks) / shares <= 1 / need + 1e-9;

        assertThat(new Alignment(shares).covering(need))
                .isEqualTo(IntStream.rangeClosed(1, shares)
                        .filter(keepsUp)
                        .findFirst()
                        .orElseThrow());
    }

    @Seeded(tries = 200, seed = 9)
    void everySizeIsWithinEveryLimit(Random random) {
        int most = 12 + random.nextInt(30);
        JobScene world = new JobScene(Map.of("max_workers", most, "gate", "10s"));
        int forwarded = 1 + random.nextInt(6);
        int partitions = forwarded + random.nextInt(20);
        double busy = random.nextDouble();
        world.vertices = List.of(
                source(forwarded, random.nextDouble(), partitions),
                vertex(Input.OTHER, forwarded, busy, busy, 0),
                vertex(Input.KEYED, 1 + random.nextInt(12), busy / 2, busy, 2));
        world.workers = Vertex.slots(world.vertices, i -> world.vertices.get(i).parallelism());
        world.deployed("a", JobRun.Scaling.SLOTS, 0L)
                .figures(1000, random.nextBoolean() ? 0 : random.nextInt(1_000_000), 0.05)
                .minutes(3);

        assertThat(world.changes()).allSatisfy(change -> {
            List<Integer> to = change.to().parallelism();
            assertThat(change.to().count()).isEqualTo(Collections.max(to)).isLessThanOrEqualTo(most);
            assertThat(to.get(0)).isEqualTo(to.get(1)).isLessThanOrEqualTo(partitions);
            assertThat(to.get(2))
                    .isLessThanOrEqualTo(4 * change.from().parallelism().get(2));
            assertThat(
                            change.action() == Move.SCALE_UP
                                    ? change.from().exceeds(change.to())
                                    : change.to().exceeds(change.from()))
                    .isFalse();
        });
    }
}
