package dev.ballast.operators.signal;

import static dev.ballast.operators.Scene.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.Pipeline;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.Pool;
import dev.ballast.state.sample.Pools;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.SetAside;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TargetClockTest {
    private static final Map<String, Object> REMOTE = Map.of("storage", "remote");

    private static List<Sample> varied(int seconds) {
        Scene scene = Scene.remote(2, 64, Map.of());
        Random random = new Random(7);
        for (int second = 0; second < seconds; second++) {
            scene.each(node -> node.active = random.nextInt(33))
                    .each(node -> node.queue = random.nextInt(5000))
                    .seconds(1);
        }
        return scene.samples;
    }

    private static NodeSample at(long time) {
        return new NodeSample(
                Scene.TARGET,
                time,
                "es-0",
                new Pools(new Pool(32, 32, 1e6, 200.0, null, null), null, null),
                null,
                null);
    }

    @Test
    void aTickIsDecidedOnceASampleTwoSecondsLaterArrives() {
        Scene scene = Scene.remote(1, 16, Map.of());

        assertThat(scene.seconds(7)).extracting(step -> step.decision().time()).containsExactly(START);
        assertThat(scene.seconds(1)).extracting(step -> step.decision().time()).containsExactly(START + 5000);
    }

    @Test
    void theEndOfInputDecidesTheTicksThatWereReachedOrElseTheFirst() {
        assertThat(Pipeline.over(REMOTE, varied(14)).decisions())
                .extracting(Decision::time)
                .containsExactly(START, START + 5000, START + 10_000);
        assertThat(Pipeline.over(REMOTE, List.of(at(START + 1))).decisions())
                .extracting(Decision::time)
                .containsExactly(START + 5000);
    }

    @Seeded(tries = 30, seed = 2)
    void duplicatesAndSlightDisorderChangeNothing(Random random) {
        List<Sample> clean = varied(100);
        TreeMap<Double, Sample> byArrival = new TreeMap<>();
        for (Sample sample : clean) {
            byArrival.put(sample.time() + random.nextDouble(2000), sample);
            if (random.nextInt(3) == 0) {
                byArrival.put(sample.time() + 2000 + random.nextDouble(200_000), sample);
            }
        }

        assertThat(Pipeline.over(REMOTE, List.copyOf(byArrival.values())).decisions())
                .isEqualTo(Pipeline.over(REMOTE, clean).decisions());
    }

    @Test
    void oneSampleFromTheFutureIsSetAside() {
        List<Sample> samples = new ArrayList<>(varied(60));
        samples.add(30, at(START + Units.DAY));

        Pipeline pipeline = Pipeline.over(REMOTE, samples);

        assertThat(pipeline.decisions())
                .isEqualTo(Pipeline.over(REMOTE, varied(60)).decisions());
        assertThat(pipeline.setAside).extracting(SetAside::reason).containsExactly(SetAside.Cause.CLOCK_JUMP);
    }

    @Test
    void aShipperWhoseClockIsADayOutIsOutvotedEvenIfItSpeaksFirst() {
        List<Sample> samples = new ArrayList<>();
        for (Sample sample : varied(60)) {
            if (sample instanceof ClusterSample) {
                samples.add(at(sample.time() + Units.DAY));
            }
            samples.add(sample);
        }

        Pipeline pipeline = Pipeline.over(REMOTE, samples);

        assertThat(pipeline.decisions())
                .last()
                .isEqualTo(Pipeline.over(REMOTE, varied(60)).decisions().get(11));
    }

    @Test
    void aGapThatFurtherSamplesConfirmIsJumpedWithoutTicks() {
        Scene scene = Scene.remote(1, 4, Map.of());
        scene.seconds(11);
        scene.time = START + 365 * Units.DAY;
        scene.seconds(8);

        assertThat(scene.pipeline.decisions())
                .extracting(decision -> decision.time() - START)
                .containsExactly(0L, 5000L, 10_000L, 365 * Units.DAY, 365 * Units.DAY + 5000);
        assertThat(scene.pipeline.setAside).isEmpty();
    }

    @Test
    void aFalseJumpIsUndoneAndEarnsNoShrink() {
        Scene scene = Scene.remote(1, 64, Map.of());
        scene.minutes(10);
        scene.time += Units.DAY;
        scene.seconds(10);
        scene.time -= Units.DAY;
        scene.minutes(14);

        assertThat(scene.last().time()).isCloseTo(scene.time, within(10_000L));
        assertThat(scene.changes()).isEmpty();
    }

    @Test
    void aFloodForOneTickIsBounded() {
        Pipeline pipeline = new Pipeline(REMOTE);
        NodeSample sample = at(START);
        for (int i = 0; i < TargetClock.MAX_HELD_SAMPLES + 3; i++) {
            pipeline.accept(sample);
        }

        assertThat(pipeline.setAside).extracting(SetAside::reason).hasSize(3).containsOnly(SetAside.Cause.OVERFLOW);
    }
}
