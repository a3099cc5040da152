package dev.ballast.operators.control;

import dev.ballast.operators.job.Job;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.LinkState;
import dev.ballast.state.decision.Move;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.WriterSample;
import dev.ballast.state.sample.WriterSample.Flow;
import dev.ballast.state.signal.JobSignals;
import dev.ballast.state.signal.Links;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A job's end of its link. It tells the tier what it has to deliver, and gives the tier time to object to growth. */
record JobLink(String target, String tier, Job job) implements Link {
    /** The job feels push-back as soon as it starts. The tier needs a tick to see it, and the job one more to hear. */
    private static final long ASKING_MILLIS = 15 * Units.SECOND;

    /** A wish that comes and goes within this time is one wish, and waits once. */
    private static final long SAME_WISH_MILLIS = Units.MINUTE;

    private static final long TROUBLED_BEAT_MILLIS = 15 * Units.SECOND;
    private static final long CALM_BEAT_MILLIS = Units.MINUTE;

    @Override
    public Verdict check(Verdict wish, LinkState state) {
        if (!growsForLoad(wish)) {
            return wish;
        }
        long until = wishSince(state) + ASKING_MILLIS;
        if (job.time() < until) {
            return Verdict.hold(
                    Reason.MISSING_DATA,
                    wish.explanation() + " It goes to " + wish.goal() + " at " + Words.time(until) + ", unless " + tier
                            + " says that it pushes back.");
        }
        SinkSample word = job.sink();
        return word == null || word.limiting() ? wish : wish.and(word.explanation());
    }

    @Override
    public Told tell(Verdict wish, Progress progress, LinkState before) {
        boolean wishing = growsForLoad(wish) || job.heldBack().isPresent();
        LinkState state = wishing ? before.wishing(wishSince(before), job.time()) : before;
        WriterSample word = new WriterSample(tier, job.time(), target, flow());
        boolean troubled = word.behind() || (state.wishedAt() != 0 && job.time() - state.wishedAt() < SAME_WISH_MILLIS);
        String hold = job.heldBack().map(held -> Words.code(held.severity())).orElse("free");
        String gist = hold + (troubled ? " troubled" : "") + (word.behind() ? " behind" : "");
        if (!state.due(gist, job.time(), troubled ? TROUBLED_BEAT_MILLIS : CALM_BEAT_MILLIS)) {
            return Told.nothing(state);
        }
        // Whoever is on call must learn that a hold which would have passed now needs them.
        boolean news = progress.verdict().reason() == Reason.SINK_PUSH_BACK
                && !state.gist().startsWith(hold);
        return new Told(state.told(gist, job.time()), List.of(word), news);
    }

    @Override
    public Map<String, Double> signals() {
        return job.sink() == null
                ? Map.of()
                : Map.of("sink_refused_share", job.sink().refusedShare());
    }

    private static boolean growsForLoad(Verdict wish) {
        return wish.move() == Move.SCALE_UP && wish.reason() != Reason.PINNED && wish.reason() != Reason.AT_MINIMUM;
    }

    private long wishSince(LinkState state) {
        return state.wishedAt() != 0 && job.time() - state.wishedAt() < SAME_WISH_MILLIS
                ? state.wishSince()
                : job.time();
    }

    /** A collector's faults keep a job's clock going after its samples have stopped. */
    private @Nullable Flow flow() {
        JobSignals known = job.signals();
        Double backlog = job.sample().backlog();
        return backlog == null
                        || !known.throughput().known()
                        || job.time() - job.sample().time() > Links.WRITER_MILLIS
                ? null
                : Flow.of(known.throughput().mean(), known.growth().mean(), backlog);
    }
}
