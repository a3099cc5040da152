package dev.ballast.clients.kube;

import dev.ballast.state.config.Section;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names the resource behind a tier.
 *
 * @param groups the node sets or pools that make up the tier; empty for a StatefulSet
 * @param kubeconfig absent for the pod's service account, or the user's own configuration
 */
public record ResourceRef(
        Kind kind,
        String apiGroup,
        String namespace,
        String name,
        List<String> groups,
        @Nullable String kubeconfig) implements Serializable {

    /** The kinds that Ballast can resize. */
    public enum Kind {
        STATEFULSET("statefulsets"),
        ELASTICSEARCH("elasticsearches"),
        OPENSEARCHCLUSTER("opensearchclusters");

        private final String plural;

        Kind(String plural) {
            this.plural = plural;
        }

        public String plural() {
            return plural;
        }
    }

    public static ResourceRef read(Section section) {
        Kind kind = section.requiredChoice("kind", Kind.class);
        return new ResourceRef(
                kind,
                switch (kind) {
                    case STATEFULSET -> "apps";
                    case ELASTICSEARCH -> "elasticsearch.k8s.elastic.co";
                    case OPENSEARCHCLUSTER -> openSearchGroup(section);
                },
                KubePath.readName(section, "namespace"),
                KubePath.readName(section, "name"),
                switch (kind) {
                    case STATEFULSET -> List.of();
                    case ELASTICSEARCH -> groups(section, "node_sets");
                    case OPENSEARCHCLUSTER -> groups(section, "node_pools");
                },
                section.path("kubeconfig").orElse(null));
    }

    private static String openSearchGroup(Section section) {
        List<String> accepted = List.of("opensearch.org", "opensearch.opster.io");
        String group = section.text("api_group").orElse(accepted.get(0));
        if (!accepted.contains(group)) {
            throw section.wrong("api_group", group, String.join(", ", accepted));
        }
        return group;
    }

    private static List<String> groups(Section section, String key) {
        List<String> groups = section.texts(key).stream().distinct().toList();
        if (groups.isEmpty()) {
            throw section.missing(key, "a list of names, one a zone");
        }
        return groups;
    }

    KubePath address() {
        return new KubePath(apiGroup, "v1", namespace, kind.plural, name);
    }

    public String path() {
        return address().url();
    }

    /** Whether both would change the same count. */
    public boolean overlaps(ResourceRef other) {
        return path().equals(other.path())
                && Objects.equals(kubeconfig, other.kubeconfig)
                && (groups.isEmpty() || !Collections.disjoint(groups, other.groups));
    }

    @Override
    public String toString() {
        return address().toString();
    }
}
