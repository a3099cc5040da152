package dev.ballast.operators.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.Scene;
import dev.ballast.state.Size;
import dev.ballast.state.config.Section;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShadowTest {
    private static final Map<String, Object> SHADOWED = Scene.with(JobScene.ACTING, "shadow", "adaptive");

    private static JobScene run(Map<String, Object> settings) {
        JobScene job = new JobScene(settings).flowing(1300, count -> 100.0 * count);
        job.obeying(120);
        return job;
    }

    @Test
    void aShadowAdvisesAndChangesNothingThatTheTargetDecides() {
        List<Step> steps = run(SHADOWED).pipeline.steps;

        assertThat(steps.stream().map(step -> step.beside(null))).isEqualTo(run(JobScene.ACTING).pipeline.steps);
        assertThat(steps.stream().flatMap(Step::journalled))
                .filteredOn(decision -> decision.shadow() != null && decision.action() == Move.SCALE_DOWN)
                .isNotEmpty()
                .allMatch(decision -> decision.advice() && decision.shadow().equals("adaptive"))
                .last()
                .extracting("to")
                .isEqualTo(Size.ofWorkers(14));
        assertThat(steps.stream().flatMap(Step::journalled).map(Decision::id)).doesNotHaveDuplicates();
    }

    @Test
    void aShadowThatIsPromotedKeepsWhatItHasLearned() {
        JobScene job = run(SHADOWED);
        long seen = job.pipeline
                .state()
                .shadow()
                .policy()
                .learned()
                .forecast()
                .recent()
                .seenMillis();

        job.pipeline.configure(Scene.with(JobScene.ACTING, "policy", "adaptive"));
        job.seconds(5);

        assertThat(job.pipeline.state().policy().learned().forecast().recent().seenMillis())
                .isEqualTo(seen + 5000);
        assertThat(job.pipeline.state().shadow()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            max_workers | 9        | true
            max_delay   | 2m       | true
            target_cpu  | 0.6      | false
            policy      | backlog  | false
            shadow      | adaptive | false
            shadow      | backlog  | true
            """)
    void anEntryWithoutAPolicyIsAdaptiveUnlessItSaysOtherwise(String key, String value, boolean adaptive) {
        JobRules rules = JobRules.read(new Section(Path.of("test.yaml"), Map.of(key, value)), null);

        assertThat(rules.policy().objective() != null).isEqualTo(adaptive);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            adaptive | target_cpu | 0.6      | target_cpu is for the backlog policy, and this target has adaptive
            backlog  | max_delay  | 2m       | max_delay is for the adaptive policy, and this target has backlog
            adaptive | shadow     | adaptive | shadow is the target's own policy
            backlog  | shadow     | hpa      | accepted: backlog, adaptive
            """)
    void aKeyThatWouldDoNothingIsRefused(String policy, String key, String value, String message) {
        Section entry = new Section(Path.of("test.yaml"), Map.of("policy", policy, key, value));

        assertThatThrownBy(() -> JobRules.read(entry, null)).hasMessageContaining(message);
    }
}
