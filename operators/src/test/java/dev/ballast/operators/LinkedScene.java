package dev.ballast.operators;

import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.LinkSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A job and the tier that it writes to, with their messages carried between them. */
public final class LinkedScene {
    public final JobScene job;
    public final Scene tier;
    public final List<LinkSample> sent = new ArrayList<>();
    public boolean delivering = true;

    public LinkedScene(JobScene job, Scene tier) {
        this.job = job;
        this.tier = tier;
    }

    public static JobScene writer(Map<String, Object> settings) {
        return new JobScene(Scene.with(settings, "writes_to", Scene.TARGET));
    }

    /** Passes time, and returns the actions that either asked for. */
    public List<Action> seconds(int seconds) {
        List<Action> actions = new ArrayList<>();
        for (int second = 0; second < seconds; second += 5) {
            actions.addAll(carry(job.seconds(5), tier.pipeline));
            actions.addAll(carry(tier.seconds(5), job.pipeline));
        }
        return actions;
    }

    public List<Action> minutes(int minutes) {
        return seconds(60 * minutes);
    }

    private List<Action> carry(List<Step> steps, Pipeline to) {
        for (Step step : steps) {
            for (Envelope message : step.messages() == null ? List.<Envelope>of() : step.messages()) {
                sent.add((LinkSample) message.sample());
                if (delivering) {
                    to.accept(message.sample());
                }
            }
        }
        return Scene.actions(steps);
    }
}
