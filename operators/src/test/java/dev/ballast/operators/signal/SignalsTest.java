package dev.ballast.operators.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.FakeNode;
import dev.ballast.operators.Scene;
import dev.ballast.operators.Seeded;
import dev.ballast.state.config.Units;
import dev.ballast.state.sample.Pool;
import dev.ballast.state.signal.Ewma;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SignalsTest {
    private final Scene scene = Scene.remote(1, 64, Map.of());
    private final FakeNode node = scene.nodes.get(0);

    private double signal(String name) {
        return scene.last().signals().get(name);
    }

    @Test
    void aHundredAndFiftyQueuedTasksOf200MillisecondsMakeOneMoreThread() {
        node.active = 6;
        node.queue = 150;
        scene.seconds(10);

        assertThat(signal("queued_load")).isEqualTo(1);
        assertThat(signal("ingest_load")).isEqualTo(7);
    }

    @Test
    void loadIsSummedOverPoolsAndNodes() {
        scene.resize(2);
        scene.each(each -> each.active = 3);
        node.systemWrite = new Pool(4, 2, 300, 100.0, null, null);
        scene.seconds(10);

        assertThat(signal("ingest_load")).isEqualTo(3 + 3 + 2 + 1);
    }

    @Test
    void theLastTenSecondsDominateAndAMinuteAgoHardlyCounts() {
        node.active = 30;
        scene.seconds(121);
        node.active = 0;

        scene.seconds(12);
        assertThat(signal("busy_threads")).isCloseTo(30 * Math.exp(-10 / 8.0), within(0.001));
        scene.seconds(50);
        assertThat(signal("busy_threads")).isLessThan(30 * 0.001);
    }

    @Seeded(tries = 50, seed = 1)
    void theAverageDoesNotDependOnHowTimeIsCutUp(Random random) {
        Ewma even = Ewma.EMPTY.add(8, 20_000).add(2, 10_000);
        Ewma uneven = Ewma.EMPTY.add(8, 20_000);
        for (long left = 10_000; left > 0; ) {
            long gap = 1 + random.nextLong(left);
            uneven = uneven.add(2, gap);
            left -= gap;
        }

        assertThat(uneven.mean()).isCloseTo(even.mean(), within(1e-9));
    }

    @Test
    void taskTimeIsBusyTimeOverCompletedTasks() {
        node.taskMs = null;
        node.active = 8;
        node.completedPerSecond = 40;
        node.queue = 300;
        scene.seconds(10);

        assertThat(signal("queued_load")).isEqualTo(2);
    }

    @Test
    void tasksLongerThanTheIntervalAreMeasuredWhole() {
        node.taskMs = null;
        node.active = 1;
        node.queue = 30;
        for (int second = 0; second < 120; second++) {
            node.completedPerSecond = second % 3 == 0 ? 1 : 0;
            scene.seconds(1);
        }

        assertThat(signal("queued_load")).isEqualTo(3);
    }

    @Test
    void aStalledPoolDoesNotDriveTheQueuedLoadToInfinity() {
        node.taskMs = null;
        node.active = 8;
        node.completedPerSecond = 40;
        node.queue = 150;
        scene.seconds(10);
        node.completedPerSecond = 0;
        scene.minutes(3);

        assertThat(signal("queued_load")).isEqualTo(1);
    }

    @Test
    void memoryFollowsIndicesShardsAndMappings() {
        scene.indices = 3000;
        scene.shards = 1024;
        scene.mappingBytes = Units.GB;
        scene.seconds(10);

        assertThat(signal("node_memory_needed_gb")).isCloseTo((500 + 3000 * 350 / 1024.0) / 1024, within(0.001));
        assertThat(signal("tier_memory_needed_gb")).isEqualTo(7);
    }
}
