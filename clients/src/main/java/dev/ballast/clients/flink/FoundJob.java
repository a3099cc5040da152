package dev.ballast.clients.flink;

import dev.ballast.clients.kube.JobResource;
import org.jspecify.annotations.Nullable;

/**
 * A job that an entry names, before its JobManager has been asked about it.
 *
 * @param name its own in Flink, or its resource's
 * @param id where the listing gave it
 */
public record FoundJob(
        String name, @Nullable String id, @Nullable JobResource resource) {}
