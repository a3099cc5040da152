package dev.ballast.operators.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.Scene;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AdaptiveTierTest {
    private static final Map<String, Object> ADAPTIVE = Map.of("policy", "adaptive");

    @Test
    void growsBeforeARisingLoadFillsTheTier() {
        Scene tier = Scene.local(6, 1, ADAPTIVE);
        for (int minute = 0; minute < 60 && tier.changes().isEmpty(); minute++) {
            double busy = 5 + minute * 0.05;
            tier.each(node -> node.active = busy).minutes(1);
        }

        Decision growth = tier.changes().get(0);
        assertThat(growth).extracting("action", "reason").containsExactly(Move.SCALE_UP, Reason.FORECAST);
        assertThat(growth.signals().get("ingest_load")).isBetween(0.8 * 48, 0.95 * 48);
    }

    @Test
    void aBurstThatFitsDoesNotGrowALocalTier() {
        Scene tier = Scene.local(6, 1, ADAPTIVE).each(node -> node.active = 0.5);
        tier.minutes(5);
        tier.each(node -> node.active = 5).minutes(5);

        assertThat(tier.changes()).isEmpty();
    }

    @Test
    void adviceToGrowDoesNotComeAndGoWithNoise() {
        Scene tier = Scene.local(6, 1, ADAPTIVE);
        Random random = new Random(2);
        double noise = 0;
        for (int tick = 0; tick < 720; tick++) {
            noise = 0.9 * noise + 0.2 * random.nextGaussian();
            double busy = Math.min(7.9, 6.8 + noise);
            tier.each(node -> node.active = busy).seconds(5);
        }

        assertThat(tier.changes()).hasSizeBetween(1, 8);
    }

    @Test
    void aQueueOnOneNodeIsNotForecastAsDemand() {
        Scene tier = Scene.local(6, 1, ADAPTIVE).each(node -> node.active = 2);
        tier.minutes(5);
        for (int second = 0; second < 60; second++) {
            tier.nodes.get(0).active = 8;
            tier.nodes.get(0).queue = 30 * second;
            tier.seconds(1);
        }

        assertThat(tier.changes()).isEmpty();
        assertThat(tier.last().signals().get("demand")).isCloseTo(18, within(0.1));
    }

    @Test
    void aSilentNodeTeachesNoLowerDemand() {
        Scene tier = Scene.local(6, 1, ADAPTIVE).each(node -> node.active = 4);
        tier.minutes(5);
        tier.nodes.get(0).silent = true;
        tier.minutes(5);

        assertThat(tier.pipeline.state().policy().learned().forecast().recent().level())
                .isCloseTo(24, within(0.1));
        assertThat(tier.last().reason()).isEqualTo(Reason.MISSING_NODES);
    }
}
