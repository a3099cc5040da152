package dev.ballast.operators.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Seat;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import dev.ballast.state.signal.Tick;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Jobs that are all too small, with their claims and turns carried as the metrics topic would. */
class FleetTest {
    private final Map<String, JobScene> jobs = new TreeMap<>();
    private final Map<String, Seat> seats = new HashMap<>();
    private final Map<String, Long> arrivals = new HashMap<>();
    private FleetLimits limits;

    private void fleet(int size, int maxRescaling, Integer totalWorkers) {
        limits = new FleetLimits("fleet:jobs/*", maxRescaling, totalWorkers);
        for (int i = 0; i < size; i++) {
            jobs.put(
                    "jobs/" + i,
                    new JobScene("jobs/" + i, JobScene.ACTING, limits).flowing(980, count -> 100.0 * count));
        }
    }

    /** Passes one tick, in which some messages are lost. A rescale takes a minute. */
    private void tick(BooleanSupplier lost) {
        jobs.forEach((name, job) -> {
            arrivals.values().removeIf(arrival -> arrival <= job.time - Tick.INTERVAL_MILLIS);
            job.state = arrivals.containsKey(name) ? "RESTARTING" : "RUNNING";
            for (Step step : job.seconds(5)) {
                if (step.action() != null) {
                    job.workers = step.action().to().count();
                    arrivals.put(name, job.time + Units.MINUTE);
                }
                if (step.claim() != null && !lost.getAsBoolean()) {
                    Fleet.Ruling ruling = Fleet.rule(step.claim(), seats.remove(name), seats.values(), limits);
                    seats.put(name, ruling.seat());
                    ruling.turn().filter(turn -> !lost.getAsBoolean()).ifPresent(job.pipeline::accept);
                }
            }
        });
    }

    private List<Integer> workers() {
        return jobs.values().stream().map(job -> job.workers).toList();
    }

    @Seeded(tries = 20, seed = 6)
    void onlySoManyRescaleAtOnceAndEachGetsItsTurnThoughMessagesAreLost(Random random) {
        FleetTest world = new FleetTest();
        world.fleet(9, 2, null);

        for (int tick = 0; tick < 200; tick++) {
            world.tick(() -> random.nextInt(20) == 0);
            assertThat(world.arrivals).hasSizeLessThanOrEqualTo(2);
        }

        assertThat(world.workers()).containsOnly(14);
    }

    @Test
    void growthIsCutToTheFleetsTotalAndTheRestAreToldWhy() {
        fleet(3, 5, 36);

        for (int tick = 0; tick < 100; tick++) {
            tick(() -> false);
        }

        assertThat(workers()).containsExactly(14, 12, 10);
        assertThat(jobs.get("jobs/2").last().reason()).isEqualTo(Reason.FLEET);
        assertThat(jobs.get("jobs/2").last().explanation())
                .contains("other jobs have 26 workers, and total_workers is 36");
    }

    @Test
    void theWorkersOfAJobThatHasGoneComeBack() {
        fleet(2, 5, 20);
        for (int tick = 0; tick < 20; tick++) {
            tick(() -> false);
        }
        assertThat(workers()).containsExactly(10, 10);

        jobs.remove("jobs/1");
        for (int tick = 0; tick < 70; tick++) {
            tick(() -> false);
        }

        assertThat(workers()).containsExactly(14);
    }

    @Test
    void aJobGetsNoTurnThatItCouldNotUse() {
        fleet(2, 1, 16);
        JobScene aligned = jobs.get("jobs/0");
        aligned.workers = 4;
        aligned.arriving = 390.0;
        aligned.vertices = List.of(new Vertex(
                "read",
                Vertex.Input.SOURCE,
                4,
                4,
                128,
                0,
                0,
                VertexLoad.of(390, 1.0, 1.0, 0).reading(8, null)));
        jobs.get("jobs/1").arriving = 200.0;

        for (int tick = 0; tick < 220; tick++) {
            tick(() -> false);
        }

        assertThat(workers()).containsExactly(8, 3);
    }
}
