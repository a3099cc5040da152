package dev.ballast.operators;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.ballast.operators.control.Controller;
import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.control.TierRules;
import dev.ballast.operators.place.Placer;
import dev.ballast.operators.signal.MemorySignalStore;
import dev.ballast.operators.signal.TargetClock;
import dev.ballast.state.config.Section;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.control.PlacerState;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Step;
import dev.ballast.state.placement.Problem;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.SetAside;
import dev.ballast.state.signal.Tick;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The controller's plain code for one target, with its state in memory. */
public final class Pipeline {
    public final List<Step> steps = new ArrayList<>();
    public final List<SetAside> setAside = new ArrayList<>();

    public final MemorySignalStore store = new MemorySignalStore();
    public final List<Problem> problems = new ArrayList<>();
    private final TargetClock targetClock;
    private final Function<Section, TargetRules> reader;
    private final Map<String, Object> defaults;
    private ControlState control = ControlState.START;
    private PlacerState placer = PlacerState.START;
    private TargetRules rules;

    public Pipeline(Map<String, Object> settings) {
        this(Scene.TARGET, TierRules::read, Map.of("policy", "ingest-load"), settings);
    }

    public Pipeline(
            String target,
            Function<Section, TargetRules> reader,
            Map<String, Object> defaults,
            Map<String, Object> settings) {
        this.defaults = defaults;
        this.targetClock = new TargetClock(target, store, this::decide, setAside::add);
        this.reader = reader;
        configure(settings);
    }

    public static Pipeline over(Map<String, Object> settings, List<Sample> samples) {
        Pipeline pipeline = new Pipeline(settings);
        samples.forEach(pipeline::accept);
        pipeline.end();
        return pipeline;
    }

    public void configure(Map<String, Object> settings) {
        Map<String, Object> keys = new HashMap<>(defaults);
        keys.putAll(settings);
        if (EachPolicy.Runs.ADAPTIVE.get()) {
            // In shadow, the test's own policy still takes its keys.
            keys.put("shadow", keys.put("policy", "adaptive"));
        }
        Section section = new Section(Path.of("test.yaml"), keys);
        rules = reader.apply(section);
        section.refuseUnknownKeys();
    }

    public void placeBy(String placer) {
        rules = ((TierRules) rules).placedBy(placer);
    }

    public void accept(Sample sample) {
        assertDoesNotThrow(() -> targetClock.accept(Envelope.of(sample)));
    }

    public ControlState state() {
        return control;
    }

    public void end() {
        assertDoesNotThrow(targetClock::endOfInput);
    }

    public List<Decision> decisions() {
        return steps.stream().map(Step::decision).toList();
    }

    Decision last() {
        return steps.getLast().decision();
    }

    List<Decision> changes() {
        return decisions().stream()
                .filter(decision -> decision.action() != Move.HOLD)
                .toList();
    }

    private void decide(Tick tick) {
        if (rules instanceof PlacementRules placement) {
            Placer.Result result = Placer.decide(tick, placer, placement);
            placer = result.state();
            steps.add(result.step());
            Optional.ofNullable(result.problem()).ifPresent(problems::add);
            return;
        }
        Controller.Result result = Controller.decide(tick, control, rules);
        control = result.state();
        steps.add(result.step());
    }
}
