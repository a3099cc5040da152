package dev.ballast.operators.control;

import dev.ballast.operators.policy.Refusals;
import dev.ballast.operators.policy.Tier;
import dev.ballast.operators.policy.Verdict;
import dev.ballast.operators.policy.Writers;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.LinkState;
import dev.ballast.state.decision.Move;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.SinkSample.Severity;
import dev.ballast.state.signal.Links;
import java.util.Map;
import java.util.Optional;

/** A tier's end of its links. While it pushes back it tells its writers so, and otherwise it says nothing. */
record TierLink(String target, Tier tier, Writers writers, TierRules rules) implements Link {
    private static final long BEAT_MILLIS = 15 * Units.SECOND;

    private record Outlook(Severity severity, String sentence) {}

    @Override
    public Verdict check(Verdict wish, LinkState state) {
        return wish;
    }

    @Override
    public Told tell(Verdict wish, Progress progress, LinkState state) {
        Optional<Refusals> refusals = Refusals.of(tier).filter(seen -> seen.limiting() || !holding(state));
        if (refusals.isEmpty()) {
            return Told.nothing(state);
        }
        Refusals seen = refusals.get();
        Outlook outlook = seen.limiting()
                ? outlook(progress.verdict())
                : new Outlook(Severity.SLIGHT, "That is too little to hold the job back.");
        // With the count in it, a new writer is told at once.
        String gist = outlook.severity() + " " + writers.jobs().size();
        if (!state.due(gist, tier.time(), BEAT_MILLIS)) {
            return Told.nothing(state);
        }
        String explanation = "It writes to " + target + ", where " + seen.clause() + ". " + outlook.sentence();
        return new Told(
                state.told(gist, tier.time()),
                writers.jobs().stream()
                        .map(writer -> new SinkSample(
                                writer.job(),
                                tier.time(),
                                target,
                                outlook.severity(),
                                Math.min(1, seen.share()),
                                explanation))
                        .toList(),
                false);
    }

    @Override
    public Map<String, Double> signals() {
        return writers.signals();
    }

    /** A job keeps only the last word, so a slight one would end its hold early. */
    private boolean holding(LinkState state) {
        return tier.time() - state.toldAt() <= Links.SINK_MILLIS
                && !state.gist().startsWith(Severity.SLIGHT.name());
    }

    private Outlook outlook(Verdict decided) {
        if (decided.move() == Move.SCALE_UP) {
            return rules.allows(Move.SCALE_UP)
                    ? passing("is growing to " + decided.goal())
                    : stuck("needs " + decided.goal() + " and gets only advice, so someone must resize it");
        }
        return switch (decided.reason()) {
            case RESIZING, SETTLING, MISSING_NODES -> passing("is waiting for nodes to take load");
            case AT_MAXIMUM -> stuck("cannot grow past " + tier.size() + "; raise its max_nodes, or send it less");
            case HOT_NODE -> stuck("has room on other nodes; spread the shards that are being written");
            case TOO_FEW_SHARDS -> stuck("cannot grow until the written indices have more primaries");
            case PUSH_BACK -> passing("is full, and grows if the jobs fall behind");
            default -> stuck("is not growing, for the reason " + Words.code(decided.reason()));
        };
    }

    private static Outlook passing(String predicate) {
        return new Outlook(Severity.LIMITING, "The tier " + predicate + ".");
    }

    private static Outlook stuck(String predicate) {
        return new Outlook(Severity.STUCK, "The tier " + predicate + ".");
    }
}
