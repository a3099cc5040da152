package dev.ballast.state.config;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What decides which samples a target takes.
 *
 * @param writesTo the tier of a job that names one
 */
public record Inbox(TargetKind kind, @Nullable String writesTo) implements Serializable {}
