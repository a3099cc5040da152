package dev.ballast.simulator;

import dev.ballast.operators.control.Controller;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.signal.MemorySignalStore;
import dev.ballast.operators.signal.TargetClock;
import dev.ballast.state.config.Section;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.signal.Tick;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Ballast's own decision code, without Flink around it. As in production, a tick is decided when a later sample
 * arrives, so it acts one step after the samples that it acts on.
 */
public final class PolicyScaler implements Scaler {
    private final TargetRules rules;
    private final Consumer<Step> steps;
    private final TargetClock clock;
    private final List<Action> actions = new ArrayList<>();
    private ControlState state = ControlState.START;

    private PolicyScaler(TargetRules rules, Consumer<Step> steps) {
        this.rules = rules;
        this.steps = steps;
        this.clock = new TargetClock(Scenario.TARGET, new MemorySignalStore(), this::decide, aside -> {
            throw new IllegalStateException("a model's sample was set aside: " + aside);
        });
    }

    /**
     * A policy that may grow and shrink the scenario's model within its limits.
     *
     * @param settings keys of a target's configuration, which add to these or take their place
     * @param steps gets every tick's decision
     */
    public static PolicyScaler of(
            Scenario scenario, String policyName, Map<String, Object> settings, Consumer<Step> steps) {
        Map<String, Object> keys = new HashMap<>(scenario.shape().settings());
        keys.put("policy", policyName);
        keys.put("act", List.of("grow", "shrink"));
        keys.putAll(settings);
        Section section = new Section(Path.of("settings"), keys);
        TargetRules rules = scenario.shape().rules(section);
        section.refuseUnknownKeys();
        return new PolicyScaler(rules, steps);
    }

    @Override
    public List<Action> observe(List<Sample> samples) {
        for (Sample sample : samples) {
            accept(sample);
        }
        if (actions.isEmpty()) {
            return List.of();
        }
        List<Action> due = List.copyOf(actions);
        actions.clear();
        return due;
    }

    @Override
    public void heard(Outcome outcome) {
        accept(outcome);
    }

    private void accept(Sample sample) {
        try {
            clock.accept(Envelope.of(sample));
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException("a store in memory has no reason to fail", e);
        }
    }

    private void decide(Tick tick) {
        Controller.Result result = Controller.decide(tick, state, rules);
        state = result.state();
        steps.accept(result.step());
        Action action = result.step().action();
        if (action != null) {
            actions.add(action);
        }
    }
}
