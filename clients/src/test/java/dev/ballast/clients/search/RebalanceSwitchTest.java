package dev.ballast.clients.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.state.Json;
import dev.ballast.state.sample.ShardStatus;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class RebalanceSwitchTest {
    private final ObjectNode persistent = Json.MAPPER.createObjectNode();
    private final ObjectNode transients = Json.MAPPER.createObjectNode();
    private final RebalanceSwitch balancing =
            new RebalanceSwitch(new ClusterSettings(transients, persistent, Json.MAPPER.createObjectNode()));

    private void put(ObjectNode update) {
        Map.of("persistent", persistent, "transient", transients).forEach((name, layer) -> {
            update.path(name).forEachEntry(layer::set);
            layer.removeNulls();
        });
    }

    private List<String> layers() {
        return Stream.of(persistent, transients)
                .map(layer -> layer.path(RebalanceSwitch.SETTING).asString(""))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"'',''", "replicas,''", "'',primaries", "none,all", "none,''"})
    void aReleaseRestoresBothLayersHoweverOftenTheTakeOverWasRepeated(String stored, String passing) {
        persistent
                .put(RebalanceSwitch.SETTING, stored.isEmpty() ? null : stored)
                .removeNulls();
        transients
                .put(RebalanceSwitch.SETTING, passing.isEmpty() ? null : passing)
                .removeNulls();
        assertThat(balancing.balancer()).isEqualTo(ShardStatus.Balancer.CLUSTER);

        put(balancing.taking());
        put(balancing.taking());
        assertThat(balancing.balancer()).isEqualTo(ShardStatus.Balancer.BALLAST);
        assertThat(layers()).containsExactly("none", "");

        put(balancing.releasing());
        assertThat(balancing.balancer()).isEqualTo(ShardStatus.Balancer.RELEASED);
        assertThat(layers()).containsExactly(stored, passing);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatAPersonSetsMeanwhileIsNoticedAndKept(boolean lasting) {
        persistent.put(RebalanceSwitch.SETTING, "replicas");
        put(balancing.taking());
        (lasting ? persistent : transients).put(RebalanceSwitch.SETTING, "all");
        assertThat(balancing.balancer()).isEqualTo(ShardStatus.Balancer.OVERRIDDEN);

        put(balancing.releasing());

        assertThat(layers()).isEqualTo(lasting ? List.of("all", "") : List.of("replicas", "all"));
    }
}
