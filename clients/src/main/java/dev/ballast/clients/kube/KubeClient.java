package dev.ballast.clients.kube;

import tools.jackson.databind.node.ArrayNode;

/** The resource behind one tier. */
public final class KubeClient implements AutoCloseable {
    private final ResourceRef ref;
    private final KubeApi api;

    public KubeClient(ResourceRef ref) {
        this.ref = ref;
        this.api = new KubeApi(ref.kubeconfig());
    }

    public Declared read() {
        return Declared.of(ref, api.get(ref.address()));
    }

    /** Sets a StatefulSet's count, unless the StatefulSet has changed since it was read. */
    public void scale(Declared seen, int replicas) {
        api.scale(ref.address(), seen.json(), replicas);
    }

    public void patch(ArrayNode operations) {
        api.patch(ref.address(), operations);
    }

    public boolean mayResize() {
        return api.mayResize(ref.address(), ref.kind() == ResourceRef.Kind.STATEFULSET);
    }

    @Override
    public void close() {
        api.close();
    }
}
