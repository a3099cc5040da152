package dev.ballast.operators.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.operators.JobScene;
import dev.ballast.operators.LinkedScene;
import dev.ballast.operators.Scene;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Decision;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Reason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A closed loop. A job of 10 workers could write 10,000 records a second into 4 nodes that take 4,000, and what arrives
 * goes from 3,000 to 7,000. The job's sink backs off, so the tier refuses only 2% of its tasks, and the workers look
 * busy while they wait.
 */
class LinkedLoopTest {
    private static final double RATE_OF_A_WORKER_OR_NODE = 1000;
    private static final int NODE_START_SECONDS = 180;

    private final Scene tier = Scene.local(4, 1, Scene.ACTING);
    private final List<Integer> workers = new ArrayList<>();
    private final List<Integer> nodes = new ArrayList<>();
    private int serving = 4;
    private int servingAt;

    @Test
    void withTheLinkTheTierGrowsAndTheJobDoesNot() {
        JobScene job = run(LinkedScene.writer(JobScene.ACTING));

        assertThat(workers).isEmpty();
        assertThat(nodes).hasSizeLessThanOrEqualTo(3);
        assertThat(job.backlog).isZero();
    }

    @Test
    void withoutItTheJobGrowsInVainAndTheTierCreeps() {
        JobScene job = run(new JobScene(JobScene.ACTING));

        assertThat(workers.getFirst()).isGreaterThan(10);
        assertThat(job.pipeline.decisions()).extracting(Decision::reason).contains(Reason.NO_GAIN);
        assertThat(nodes).startsWith(5, 6, 7, 8);
        assertThat(job.backlog).isPositive();
    }

    private JobScene run(JobScene job) {
        LinkedScene both = new LinkedScene(job, tier);
        job.flowing(3000, count -> RATE_OF_A_WORKER_OR_NODE * Math.min(count, serving));
        for (int second = 0; second < 25 * 60; second += 5) {
            job.arriving = second < 120 ? 3000.0 : 7000.0;
            serving = second >= servingAt ? tier.nodes.size() : serving;
            load(job);
            for (Action action : both.seconds(5)) {
                if (action.target().equals(Scene.TARGET)) {
                    nodes.add(tier.apply(action).to().nodes());
                    servingAt = second + NODE_START_SECONDS;
                } else {
                    job.workers = action.to().count();
                    job.pipeline.accept(Outcome.of(action, Outcome.Status.APPLIED, "Done."));
                    workers.add(job.workers);
                }
            }
        }
        return job;
    }

    private void load(JobScene job) {
        double room = RATE_OF_A_WORKER_OR_NODE * serving;
        double offered = Math.min(RATE_OF_A_WORKER_OR_NODE * job.workers, job.arriving + job.backlog / 5);
        tier.each(node -> {
            node.silent = tier.nodes.indexOf(node) >= serving;
            node.active = node.threads * Math.min(1, offered / room);
            node.rejectedPerSecond = offered > room ? 2 : 0;
        });
    }
}
