package dev.ballast.simulator;

import static dev.ballast.simulator.Runs.pass;
import static dev.ballast.simulator.Runs.resize;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.sample.JobSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobModelTest {
    private final Model job = Runs.model(JobShape.DEFAULT, 10);

    private void assertNext(int steps, int paid, int working) {
        assertThat(pass(job, steps, 5)).allSatisfy(row -> {
            assertThat(row.workers()).isEqualTo(paid);
            assertThat(row.capacity()).isEqualTo(working * Runs.RATE);
        });
    }

    @Test
    void growthIsPaidFor45SecondsAndThenStopsTheJobFor40() {
        job.apply(resize(20));

        assertNext(9, 20, 10);
        assertNext(8, 20, 0);
        assertNext(30, 20, 20);
    }

    @Test
    void aShrinkStopsTheJobAtOnce() {
        job.apply(resize(6));

        assertNext(8, 6, 0);
        assertThat(job.row().delaySeconds()).isEqualTo(40);
        assertNext(30, 6, 6);
    }

    @Test
    void aSecondGrowthHasItsOwnWaitAndItsOwnStop() {
        job.apply(resize(20));
        assertNext(9, 20, 10);
        assertNext(2, 20, 0);
        job.apply(resize(30));

        assertNext(6, 30, 0);
        assertNext(3, 30, 20);
        assertNext(8, 30, 0);
        assertNext(5, 30, 30);
    }

    @Test
    void aShrinkDuringAStartDoesNotMakeTheNewWorkersReadySooner() {
        job.apply(resize(20));
        job.apply(resize(15));

        assertNext(8, 15, 0);
        assertNext(1, 15, 10);
        assertNext(8, 15, 0);
        assertNext(5, 15, 15);
    }

    @Test
    void theSameSizeIsNoRescaleAndLimitsHold() {
        job.apply(resize(10));
        assertNext(20, 10, 10);

        job.apply(resize(999));
        assertNext(9, 200, 10);
    }

    @Test
    void skewCapsTheMeanCpuAndSublinearScalingTheRate() {
        Model skewed = Runs.model(JobShape.DEFAULT.withSkew(0.25), 10);
        JobSample sample = (JobSample) skewed.step(1e6).getFirst();

        assertThat(sample.throughput()).isEqualTo(8000);
        assertThat(sample.cpu()).isEqualTo(0.8);
        assertThat(pass(Runs.model(JobShape.DEFAULT.withSkew(0.25), 1), 1, 0)
                        .getFirst()
                        .capacity())
                .isEqualTo(1000);
        assertThat(pass(Runs.model(JobShape.DEFAULT.withExponent(0.5), 16), 1, 0)
                        .getFirst()
                        .capacity())
                .isEqualTo(4000);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void everyRecordIsProcessedOrWaits(long seed) {
        Random random = new Random(seed);
        Trace trace = Runs.rough(random, 120);
        Scaler scaler = Runs.restless(random, 60);
        double unread = 0;
        for (int step = 0; step < trace.steps(); step++) {
            JobSample sample = (JobSample) job.step(trace.demand(step)).getFirst();
            unread += (trace.demand(step) - sample.throughput()) * 5;

            assertThat(sample.backlog()).isCloseTo(unread, within(1e-3));
            assertThat(sample.throughput()).isLessThanOrEqualTo(job.row().capacity());
            scaler.observe(List.of(sample)).forEach(job::apply);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void theScoreFollowsFromTheTimelineAlone(long seed) {
        Random random = new Random(seed);
        Trace trace = Runs.rough(random, 240);
        List<Row> rows = new ArrayList<>();

        Score score = Backtest.run(job, trace, Runs.restless(random, 120), rows::add);

        // The oldest waiting record is the first at which all that arrived exceeds all that was done.
        double[] arrived = new double[rows.size() + 1];
        double done = 0;
        double paid = 0;
        int breaches = 0;
        int changes = 0;
        for (int i = 0; i < rows.size(); i++) {
            arrived[i + 1] = arrived[i] + rows.get(i).demand() * 5;
            done = Math.min(arrived[i + 1], done + rows.get(i).capacity() * 5);
            breaches += i >= 12 && arrived[i + 1 - 12] > done + 1e-3 ? 1 : 0;
            changes += i > 0 && rows.get(i).workers() != rows.get(i - 1).workers() ? 1 : 0;
            paid += rows.get(i).workers() * Runs.RATE * 5;
        }
        assertThat(score.breach()).isPositive().isEqualTo((double) breaches / rows.size());
        assertThat(score.waste()).isCloseTo(paid / arrived[rows.size()] - 1, within(1e-9));
        assertThat(score.rescalesPerDay()).isCloseTo(changes * 6.0, within(1e-9));
    }
}
