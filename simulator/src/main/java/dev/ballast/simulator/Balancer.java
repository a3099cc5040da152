package dev.ballast.simulator;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Moves copies as a cluster's own balancer does: off shunned nodes first, then towards even counts. A local copy stays
 * in its zone, and a node takes part in one such move at a time. Remote copies are handed over all at once.
 */
final class Balancer {
    private static final Comparator<NodeModel> BY_COPIES = Comparator.comparingInt(NodeModel::due);
    private static final Comparator<NodeModel> BY_NEED =
            Comparator.<NodeModel, Boolean>comparing(node -> node.shunned).thenComparing(BY_COPIES);

    private final TierShape shape;
    private final Deque<Move> moves = new ArrayDeque<>();

    private record Move(NodeModel from, NodeModel to, long doneAt) {}

    Balancer(TierShape shape) {
        this.shape = shape;
    }

    /** Deals the copies out evenly to the nodes that a tier starts with. */
    void deal(List<NodeModel> nodes) {
        for (int copy = 0; copy < shape.copies(); copy++) {
            nodes.get(copy % nodes.size()).copies++;
        }
    }

    int moving() {
        return moves.size();
    }

    long nextLanding() {
        return moves.isEmpty() ? Long.MAX_VALUE : moves.getFirst().doneAt();
    }

    /** Ends the moves that are due. */
    void land(long time) {
        while (nextLanding() <= time) {
            Move move = moves.removeFirst();
            move.from().pool.forward(1.0 / move.from().copies, move.to().pool);
            move.from().copies--;
            move.from().leaving--;
            move.to().copies++;
            move.to().arriving--;
        }
    }

    void start(List<NodeModel> running, long time) {
        if (shape.remote()) {
            startAmong(running, time);
            return;
        }
        for (int zone = 0; zone < shape.zones(); zone++) {
            int here = zone;
            startAmong(running.stream().filter(node -> node.zone == here).toList(), time);
        }
    }

    private void startAmong(List<NodeModel> nodes, long time) {
        for (Optional<Move> next = best(nodes, time); next.isPresent(); next = best(nodes, time)) {
            next.get().from().leaving++;
            next.get().to().arriving++;
            moves.addLast(next.get());
        }
    }

    private Optional<Move> best(List<NodeModel> nodes, long time) {
        NodeModel from = null;
        NodeModel to = null;
        for (NodeModel node : nodes) {
            if (!shape.remote() && node.arriving + node.leaving > 0) {
                continue;
            }
            if (node.copies > node.leaving && (from == null || BY_NEED.compare(node, from) > 0)) {
                from = node;
            }
            if (!node.shunned && (to == null || BY_COPIES.compare(node, to) < 0)) {
                to = node;
            }
        }
        return from != null && to != null && (from.shunned || from.due() > to.due() + 1)
                ? Optional.of(new Move(from, to, time + shape.moveMillis()))
                : Optional.empty();
    }
}
