package dev.ballast.operators.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.operators.EachPolicy;
import dev.ballast.operators.Scene;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.Shortfall;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sizing in a cluster whose shards Ballast places. */
@EachPolicy
class PlacedTierTest {
    private static final String PLACER = "logs/shards";

    private static Scene placed(int nodes) {
        Scene scene = Scene.local(nodes, 1, Scene.ACTING);
        scene.pipeline.placeBy(PLACER);
        return scene;
    }

    private static Scene draining() {
        Scene scene = placed(4);
        for (int minute = 0; minute < 60 && scene.changes().isEmpty(); minute++) {
            assertThat(Scene.actions(scene.minutes(1))).isEmpty();
        }
        assertThat(scene.changes()).extracting(Decision::action).containsExactly(Move.SCALE_DOWN);
        return scene;
    }

    @Test
    void aDrainIsLeftToThePlanAndTheNodeIsExcludedOnceEmpty() {
        Scene scene = draining();
        scene.moving = 1;

        assertThat(scene.minutes(30)).allSatisfy(step -> {
            assertThat(step.action()).isNull();
            assertThat(step.messages())
                    .extracting("departure.target", "departure.nodes")
                    .containsExactly(tuple(PLACER, List.of("es-3")));
        });

        scene.moving = 0;
        scene.nodes.get(3).empty();
        assertThat(scene.apply(scene.nextAction()).kind()).isEqualTo(Action.Kind.EXCLUDE);
        assertThat(scene.apply(scene.nextAction()).kind()).isEqualTo(Action.Kind.RESIZE);
        scene.seconds(10);
        assertThat(scene.seconds(10)).allMatch(step -> step.messages() == null);
    }

    @Test
    void aDrainThatThePlanDoesNotAdvanceIsLeftToTheCluster() {
        Scene scene = draining();
        long began = scene.changes().get(0).time();

        Action exclude = scene.nextAction();

        assertThat(exclude.kind()).isEqualTo(Action.Kind.EXCLUDE);
        assertThat(exclude.time() - began).isBetween(5 * Units.MINUTE, 6 * Units.MINUTE);
    }

    @Test
    void aTierThatNoPlanFitsGrowsOneStepAndKeepsItForADay() {
        Scene scene = placed(3);
        scene.minutes(1);
        scene.pipeline.accept(new Shortfall(Scene.TARGET, scene.time, 3, "Four giant shards share three nodes."));

        assertThat(scene.apply(scene.nextAction()).to().nodes()).isEqualTo(4);
        assertThat(scene.changes()).singleElement().satisfies(growth -> {
            assertThat(growth.reason()).isEqualTo(Reason.PLACEMENT);
            assertThat(growth.explanation()).contains("Four giant shards");
        });
        scene.minutes(90);
        assertThat(scene.changes()).hasSize(1);
    }
}
