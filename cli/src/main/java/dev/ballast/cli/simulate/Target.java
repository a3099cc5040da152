package dev.ballast.cli.simulate;

/** What can be simulated, and the words for it. */
public enum Target {
    FLINK("Flink job", "worker", "backlog"),
    ELASTICSEARCH("Elasticsearch tier", "core", "ingest-load");

    final String noun;

    /** What is paid for. */
    final String worker;

    /** The policy that only this kind of target has. */
    final String policy;

    Target(String noun, String worker, String policy) {
        this.noun = noun;
        this.worker = worker;
        this.policy = policy;
    }
}
