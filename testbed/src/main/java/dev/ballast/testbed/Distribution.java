package dev.ballast.testbed;

import java.util.Map;
import java.util.function.Function;

/** The servers that a {@link SearchCluster} can run. */
public enum Distribution {
    /** 7.17.29, from Maven. Needs {@code micromamba} on first use. */
    ELASTICSEARCH_7(workspace -> Installation.elasticsearch(workspace, Installation.VERSION_7, Jdk.older(), Map.of())),
    /** 8.19.21, from Maven. */
    ELASTICSEARCH_8(workspace -> Installation.elasticsearch(
            workspace,
            Installation.VERSION_8,
            Jdk.HOME,
            Map.of("telemetry.metrics.enabled", "false", "telemetry.tracing.enabled", "false"))),
    /** 9.5.3, from Maven. Needs {@code mvn} on first use. */
    ELASTICSEARCH_9(workspace -> Elasticsearch9.install(workspace, Jdk.HOME)),
    /** 2.19.1. Needs {@code micromamba} on first use. */
    OPENSEARCH_2(workspace -> Installation.openSearch(workspace, "2.19.1", Jdk.older())),
    /** 3.5.0. Needs {@code micromamba} on first use. */
    OPENSEARCH_3(workspace -> Installation.openSearch(workspace, "3.5.0", Jdk.HOME));

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas above hold no state.
    private final Function<Workspace, Installation> installer;

    Distribution(Function<Workspace, Installation> installer) {
        this.installer = installer;
    }

    Installation installIn(Workspace workspace) {
        return installer.apply(workspace);
    }
}
