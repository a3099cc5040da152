package dev.ballast.placement.search;

import dev.ballast.placement.model.Layout;
import dev.ballast.placement.model.Load;
import dev.ballast.placement.model.Tier;
import dev.ballast.placement.rules.CountBand;
import dev.ballast.placement.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds and takes the best step that involves one node. In a small tier it weighs nearly every move and swap. In a large
 * one it weighs a sample of fixed size, so that time grows with the number of moves and not with its square.
 */
final class Neighbourhood {
    private static final int TARGETS = 128;
    private static final int PARTNERS = 96;
    private static final int COPIES = 768;
    private static final int OWN_MOVES = 3;
    private static final int FEWEST_CANDIDATES = 3;
    private static final int MOST_CANDIDATES = 12;

    /** Checking a move takes about as long as weighing this many. A pair is tried in both orders. */
    private static final int CHECK_EFFORT = 4;

    private static final double COLDEST_SHARE = 0.02;
    private static final double NO_GAIN = -1e-9;

    private final Layout layout;
    private final CountBand band;
    private final Draft draft;
    private final Strain strain;
    private final Effort effort;
    private final int[] nodes;
    private final int[] coldest;
    private final SplittableRandom random = new SplittableRandom(1);

    private Predicate<Step> acceptable = step -> true;
    private int budget;
    private @Nullable Step best;
    private double bestChange;
    private long weighed;

    Neighbourhood(Rules rules, Tier tier, Draft draft, Strain strain, Effort effort) {
        layout = rules.layout();
        band = rules.band();
        this.draft = draft;
        this.strain = strain;
        this.effort = effort;
        nodes = tier.nodes().toArray();
        int[] free = draft.freeCopies();
        double[] heats = Arrays.stream(free)
                .mapToDouble(copy -> layout.weight(Load.HEAT, copy))
                .sorted()
                .toArray();
        coldest = Arrays.stream(free)
                .filter(copy -> layout.weight(Load.HEAT, copy) <= heats[(int) (heats.length * COLDEST_SHARE)])
                .toArray();
    }

    /** From now on the draft stays within this many moves, and only steps that pass the test are taken. */
    void limit(int moves, Predicate<Step> test) {
        budget = moves;
        acceptable = test;
    }

    /** Whether it found a step that lowers the strain. */
    boolean improve(int node) {
        begin(NO_GAIN);
        int[] spares = draft.size() < budget ? new int[] {Step.NONE} : spares(node);
        int[] candidates = candidates(node);
        for (int copy : candidates) {
            for (int spare : layout.moved(copy) ? new int[] {Step.NONE} : spares) {
                send(copy, spare, TARGETS);
            }
            swapWithOthers(copy);
        }
        if (draft.size() >= budget) {
            tradeUp(node);
        }
        reviseOwnMoves(node);
        if (layout.count(node) < band.fewest(node)) {
            fetch(node, spares);
        }
        return take();
    }

    /** Like {@link #improve}, but it only drops the node's moves or has other copies make them. */
    boolean cheapen(int node) {
        begin(NO_GAIN);
        reviseOwnMoves(node);
        return take();
    }

    /** Moves a copy to the best node that will have it, even if that adds strain. */
    boolean evict(int copy) {
        begin(Double.POSITIVE_INFINITY);
        send(copy, Step.NONE, TARGETS);
        if (best == null) {
            send(copy, Step.NONE, nodes.length);
        }
        return take();
    }

    /** Moves a copy that no node will have, by first moving another out of its way. */
    boolean makeRoomFor(int copy) {
        begin(Double.POSITIVE_INFINITY);
        for (int to : some(nodes, MOST_CANDIDATES)) {
            for (int other : some(layout.copiesOn(to), PARTNERS)) {
                Arrays.stream(some(nodes, MOST_CANDIDATES))
                        .filter(away -> away != to)
                        .forEach(away -> offer(other, away, copy, to));
            }
        }
        return take();
    }

    /** Takes a step by chance, to leave a dead end: drops about half the moves, and makes one that may do harm. */
    void shake() {
        for (int i = 0; i <= draft.size(); i++) {
            if (draft.size() > 0) {
                int copy = draft.movedAt(start(draft.size()));
                begin(Double.POSITIVE_INFINITY);
                offer(copy, layout.home(copy));
                take();
            }
        }
        begin(Double.POSITIVE_INFINITY);
        int[] free = draft.freeCopies();
        for (int i = 0; i < free.length && best == null; i++) {
            offer(free[start(free.length)], nodes[start(nodes.length)]);
        }
        take();
    }

    /** Drops a move that will be little missed. */
    boolean drop() {
        begin(Double.POSITIVE_INFINITY);
        offerDrops();
        return take();
    }

    private void begin(double toBeat) {
        best = null;
        bestChange = toBeat;
    }

    private boolean take() {
        effort.spend(weighed + 1);
        weighed = 0;
        if (best != null) {
            draft.apply(best);
        }
        return best != null;
    }

    /** With no moves left, one must be dropped to pay for another: a cheap one, or one of the node's own. */
    private int[] spares(int node) {
        begin(Double.POSITIVE_INFINITY);
        offerDrops();
        IntStream cheapest = best == null ? IntStream.empty() : IntStream.of(best.first());
        begin(NO_GAIN);
        return IntStream.concat(cheapest, Arrays.stream(some(draft.departedFrom(node), 1)))
                .distinct()
                .toArray();
    }

    private void offerDrops() {
        int size = draft.size();
        for (int i = 0, start = start(size); i < Math.min(size, TARGETS); i++) {
            int copy = draft.movedAt((start + i) % size);
            offer(copy, layout.home(copy));
        }
    }

    /** The copies whose going would help the node most, and as many again by chance, since those may fit nowhere. */
    private int[] candidates(int node) {
        int[] copies = Arrays.stream(some(layout.copiesOn(node), COPIES))
                .filter(draft::free)
                .toArray();
        double[] changes = new double[copies.length];
        for (int i = 0; i < copies.length; i++) {
            changes[i] = strain.change(node, copies[i], -1) + strain.price(copies[i], Layout.NOWHERE);
        }
        weighed += copies.length;
        int wanted = Math.max(FEWEST_CANDIDATES, Math.min(MOST_CANDIDATES, FEWEST_CANDIDATES * TARGETS / nodes.length));
        int[] chosen = new int[Math.min(wanted, copies.length)];
        for (int taken = 0; taken < chosen.length; taken++) {
            int left = copies.length - taken;
            int pick = random.nextInt(left);
            int rivals = taken % 2 == 0 ? left : left / 8;
            for (int i = 0, start = pick; i < rivals; i++) {
                int rival = (start + i) % left;
                pick = changes[rival] < changes[pick] ? rival : pick;
            }
            chosen[taken] = copies[pick];
            copies[pick] = copies[left - 1];
            changes[pick] = changes[left - 1];
        }
        return chosen;
    }

    /** Weighs sending a copy to some nodes, perhaps dropping a spare move to pay for it. */
    private void send(int copy, int spare, int targets) {
        int from = layout.nodeOf(copy);
        double departure = strain.change(from, copy, -1);
        int count = Math.min(targets, nodes.length);
        for (int i = 0, start = start(nodes.length); i < count; i++) {
            int to = nodes[(start + i) % nodes.length];
            if (to == from) {
                continue;
            }
            if (spare == Step.NONE) {
                consider(
                        departure + strain.change(to, copy, 1) + strain.price(copy, to),
                        copy,
                        to,
                        Step.NONE,
                        Step.NONE);
            } else {
                offer(spare, layout.home(spare), copy, to);
            }
        }
    }

    /** With no moves left, weighs sending the node's heaviest copy, to any target, in place of one that it sends now. */
    private void tradeUp(int node) {
        Load load = strain.excess(Load.HEAT, node) > 0 ? Load.HEAT : Load.DISK;
        int heaviest = Step.NONE;
        for (int copy : layout.copiesOn(node)) {
            boolean heavier = heaviest == Step.NONE || layout.weight(load, copy) > layout.weight(load, heaviest);
            heaviest = heavier && draft.free(copy) && !layout.moved(copy) ? copy : heaviest;
        }
        if (heaviest != Step.NONE) {
            for (int spare : some(draft.departedFrom(node), 1)) {
                send(heaviest, spare, TARGETS);
            }
        }
    }

    /** A partner that already moves costs no further move, so those are sampled apart. */
    private void swapWithOthers(int copy) {
        int size = draft.size();
        for (int i = 0, start = start(size); i < Math.min(size, PARTNERS); i++) {
            swap(copy, draft.movedAt((start + i) % size));
        }
        if (draft.size() + strain.movesAdded(copy, Layout.NOWHERE) < budget) {
            swapWithSome(copy, draft.freeCopies());
            int node = layout.nodeOf(copy);
            // A node that may give up no more copies can still trade a hot one for a cold one.
            if (layout.count(node) <= band.fewest(node)) {
                swapWithSome(copy, coldest);
            }
        }
    }

    private void swapWithSome(int copy, int[] others) {
        for (int other : some(others, PARTNERS)) {
            swap(copy, other);
        }
    }

    /** For moves from and to the node: weighs dropping each, and having another copy of its source make it. */
    private void reviseOwnMoves(int node) {
        for (int[] own : List.of(draft.departedFrom(node), draft.arrivedAt(node))) {
            for (int copy : some(own, OWN_MOVES)) {
                int home = layout.home(copy);
                offer(copy, home);
                for (int other : some(layout.copiesOn(home), TARGETS)) {
                    swap(copy, other);
                }
            }
        }
    }

    /** Weighs bringing copies to a node that has too few. */
    private void fetch(int node, int[] spares) {
        int[] free = draft.freeCopies();
        for (int i = 0; i < Math.min(2 * free.length, COPIES); i++) {
            int copy = free[random.nextInt(free.length)];
            if (layout.nodeOf(copy) == node) {
                continue;
            }
            if (layout.moved(copy) || draft.size() < budget) {
                offer(copy, node);
            } else if (spares.length > 0) {
                offer(spares[0], layout.home(spares[0]), copy, node);
            }
        }
        int size = draft.size();
        for (int i = 0, start = start(size); i < Math.min(size, TARGETS); i++) {
            offer(draft.movedAt((start + i) % size), node);
        }
    }

    private void swap(int one, int other) {
        if (draft.free(other) && layout.nodeOf(one) != layout.nodeOf(other)) {
            offer(one, layout.nodeOf(other), other, layout.nodeOf(one));
        }
    }

    private void offer(int copy, int to) {
        int from = layout.nodeOf(copy);
        if (from != to) {
            double change = strain.change(from, copy, -1) + strain.change(to, copy, 1) + strain.price(copy, to);
            consider(change, copy, to, Step.NONE, Step.NONE);
        }
    }

    private void offer(int first, int firstTo, int second, int secondTo) {
        weighed++;
        consider(strain.change(first, firstTo, second, secondTo), first, firstTo, second, secondTo);
    }

    /** The rules are slow beside the arithmetic, so they see only a step that would be the best so far. */
    private void consider(double change, int first, int firstTo, int second, int secondTo) {
        weighed++;
        if (change >= bestChange) {
            return;
        }
        int added = strain.movesAdded(first, firstTo) + (second == Step.NONE ? 0 : strain.movesAdded(second, secondTo));
        if (added > 0 && draft.size() + added > budget) {
            return;
        }
        weighed += second == Step.NONE ? CHECK_EFFORT : 3 * CHECK_EFFORT;
        Step step = new Step(first, firstTo, second, secondTo);
        Step legal = acceptable.test(step) ? draft.legalForm(step) : null;
        if (legal != null) {
            best = legal;
            bestChange = change;
        }
    }

    private int[] some(int[] all, int most) {
        if (all.length <= most) {
            return all;
        }
        int start = start(all.length);
        int[] some = new int[most];
        Arrays.setAll(some, i -> all[(start + i) % all.length]);
        return some;
    }

    private int start(int size) {
        return size == 0 ? 0 : random.nextInt(size);
    }
}
