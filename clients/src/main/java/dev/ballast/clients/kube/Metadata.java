package dev.ballast.clients.kube;

import tools.jackson.databind.JsonNode;

/** What Ballast reads of any resource. */
public final class Metadata {
    public static final String PAUSED_ANNOTATION = "ballast/paused";

    private Metadata() {}

    static long generation(JsonNode resource) {
        return resource.at("/metadata/generation").asLong();
    }

    /** Whether its controller has looked at the latest change. */
    static boolean observed(JsonNode resource) {
        return resource.at("/status/observedGeneration").asLong(-1) >= generation(resource);
    }

    /** Any value but "false" pauses, so that a misspelt wish to stop still stops. */
    static boolean paused(JsonNode resource) {
        return !resource.at("/metadata/annotations")
                .path(PAUSED_ANNOTATION)
                .asString("false")
                .equalsIgnoreCase("false");
    }
}
