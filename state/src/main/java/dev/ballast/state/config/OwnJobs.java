package dev.ballast.state.config;

import java.util.Set;

/** The names under which Ballast's jobs run. No pattern matches them, or Ballast could restart itself. */
public final class OwnJobs {
    public static final String CONTROLLER = "ballast-controller";
    public static final String COLLECTOR = "ballast-collector";
    public static final String INDEXER = "ballast-indexer";

    private static final Set<String> ALL = Set.of(CONTROLLER, COLLECTOR, INDEXER);

    private OwnJobs() {}

    /** Takes a job's name, or a target's that ends with it. */
    public static boolean include(String name) {
        return ALL.contains(name.substring(name.lastIndexOf('/') + 1));
    }
}
