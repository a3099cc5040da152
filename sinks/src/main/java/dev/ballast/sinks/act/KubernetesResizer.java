package dev.ballast.sinks.act;

import dev.ballast.clients.kube.Declared;
import dev.ballast.clients.kube.KubeClient;
import dev.ballast.clients.kube.Metadata;
import dev.ballast.clients.kube.ResourceRef;
import dev.ballast.state.Words;
import dev.ballast.state.decision.Action;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tools.jackson.databind.node.ArrayNode;

/** Resizes a StatefulSet through its scale subresource, and an operator's resource by JSON Patch. */
final class KubernetesResizer implements Actuator {

    private final KubeClient kubernetes;
    private final NodeSizes sizes;
    private final Drains drains;

    KubernetesResizer(ResourceRef resource, NodeSizes sizes, Drains drains) {
        this.kubernetes = new KubeClient(resource);
        this.sizes = sizes;
        this.drains = drains;
    }

    @Override
    public String apply(Action action, Runnable lastCheck) {
        return Conflicts.retried(() -> resize(action, lastCheck));
    }

    private String resize(Action action, Runnable lastCheck) {
        Declared seen = kubernetes.read();
        if (seen.paused()) {
            throw Declined.stale(seen.ref() + " has the " + Metadata.PAUSED_ANNOTATION + " annotation.");
        }
        List<String> nodes = seen.nodes();
        if (!Objects.equals(action.generation(), seen.generation())
                || nodes.size() != action.from().nodes()) {
            throw Declined.stale(seen.ref() + " is at generation " + seen.generation() + " with "
                    + Words.count(nodes.size(), "node") + ", and the action expected generation " + action.generation()
                    + " with " + action.from().nodes() + ".");
        }
        if (action.to().nodes() < nodes.size()) {
            requireSafeToRemove(action, seen, nodes.subList(action.to().nodes(), nodes.size()));
        }
        if (seen.ref().kind() == ResourceRef.Kind.STATEFULSET) {
            if (!action.from().hasMemoryOf(action.to().memoryGb())) {
                throw Declined.refused("Only a StatefulSet's count can change. Give the ladder its one node size.");
            }
            lastCheck.run();
            kubernetes.scale(seen, action.to().nodes());
        } else {
            ArrayNode patch = OperatorPatch.of(seen, action, sizes);
            lastCheck.run();
            kubernetes.patch(patch);
        }
        return "Resized " + seen.ref() + " from " + action.from() + " to " + action.to() + ".";
    }

    /** An operator that drains by itself must not be drained beside. */
    private void requireSafeToRemove(Action action, Declared seen, List<String> removed) {
        if (!seen.settled()) {
            throw Declined.stale(seen.ref() + " is still rolling out a change.");
        }
        if (seen.drainsItself()) {
            return;
        }
        if (!Set.copyOf(action.nodes()).equals(Set.copyOf(removed))) {
            throw Declined.refused("This would remove " + Words.names(removed) + ", which has not been drained.");
        }
        drains.requireEmpty(action);
    }

    @Override
    public void close() {
        kubernetes.close();
    }
}
