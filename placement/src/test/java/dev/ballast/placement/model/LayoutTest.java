package dev.ballast.placement.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.placement.Cluster;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.Relocation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final Copy UNDER_WAY = new Copy("logs", 0, true, "a", 100, 2, 0, false, "b", null, null);

    @Test
    void aMoveThatIsUndoneLeavesNoTrace() {
        Layout layout = Layout.of(Cluster.of("a", "b")
                .shard("logs", 0.1, 10, "a")
                .shard("logs", 0.7, 20, "b")
                .snapshot());
        double before = layout.load(Load.HEAT, 1);

        layout.move(0, 1);
        assertThat(layout.copiesOn(1)).containsExactlyInAnyOrder(0, 1);
        assertThat(layout.load(Load.DISK, 1)).isEqualTo(30);
        assertThat(layout.load(Load.HEAT, 0)).isZero();

        layout.undo(0);
        assertThat(layout.load(Load.HEAT, 1)).isEqualTo(before);
        assertThat(layout.moved(0)).isFalse();
    }

    @Test
    void aCopyUnderWayHeatsItsTargetAndTakesDiskOnBothNodes() {
        Layout layout = Layout.of(Cluster.of("a", "b").copy(UNDER_WAY).snapshot());

        assertThat(List.of(layout.load(Load.HEAT, 0), layout.load(Load.HEAT, 1)))
                .containsExactly(0.0, 2.0);
        assertThat(List.of(layout.usedBytes(0), layout.usedBytes(1))).containsExactly(100.0, 100.0);
    }

    @Test
    void aRelocationFindsTheCopyOnItsSource() {
        Layout layout = Layout.of(
                Cluster.of("a", "b", "c").shard("logs", 0, 0, "a", "b").snapshot());
        Relocation replica = new Relocation("logs", 0, "b", "c");

        assertThat(layout.find(replica)).contains(new Move(1, 2));
        assertThat(layout.relocation(new Move(1, 2))).isEqualTo(replica);
        assertThat(layout.find(new Relocation("logs", 0, "c", "a"))).isEmpty();
        assertThat(layout.find(new Relocation("logs", 1, "a", "c"))).isEmpty();
        assertThat(layout.find(new Relocation("logs", 0, "gone", "c"))).isEmpty();
    }

    @Test
    void aSnapshotThatContradictsItselfIsRefusedInPlainWords() {
        Map.of(
                        "two nodes are named a", Cluster.of("a", "a"),
                        "logs[0] is on b, which is not among the nodes",
                                Cluster.of("a").shard("logs", 0, 0, "b"),
                        "logs[0] is moving to b, which is not among the nodes",
                                Cluster.of("a").copy(UNDER_WAY),
                        "a holds two copies of logs[0]", Cluster.of("a").shard("logs", 0, 0, "a", "a"),
                        "indices lists logs twice",
                                Cluster.of("a").index("logs", "x", "1").index("logs", "y", "2"))
                .forEach((message, cluster) -> assertThatThrownBy(() -> Layout.of(cluster.snapshot()))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessage(message));
    }
}
