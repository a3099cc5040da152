package dev.ballast.sources.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Inbox;
import dev.ballast.state.config.TargetKind;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.ClusterSample;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.LinkSample;
import dev.ballast.state.sample.NodeSample;
import dev.ballast.state.sample.RawSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.SetAside;
import dev.ballast.state.sample.SetAside.Cause;
import dev.ballast.state.sample.ShardStatus;
import dev.ballast.state.sample.SinkSample;
import dev.ballast.state.sample.SurveyPage;
import dev.ballast.state.sample.WriterSample;
import java.util.Objects;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Decodes one record, or says why not. */
public final class SampleDecoder {
    private static final ObjectReader READER = Json.MAPPER.readerFor(Sample.class);

    private static final String KINDS =
            "a search tier is sized from cluster and node samples, and a job from job samples; CLUSTER/shards takes shards and survey samples";

    private SampleDecoder() {}

    public static void decode(RawSample raw, Catalog<Inbox> targets, Consumer<Envelope> good, Consumer<SetAside> bad) {
        if (raw.length() > RawSample.MAX_BYTES) {
            bad.accept(SetAside.of(Cause.OVERSIZED, raw.length() + " bytes, and the limit is 1 MB", raw));
            return;
        }
        Sample sample;
        try {
            sample = READER.readValue(raw.bytes());
        } catch (JacksonException e) {
            bad.accept(explain(e, raw));
            return;
        }
        if (sample == null) {
            bad.accept(SetAside.of(Cause.MALFORMED, "not a JSON object", raw));
            return;
        }
        // A claim is keyed by its fleet, and speaks for a job.
        String target = sample instanceof Claim claim ? claim.job() : sample.target();
        TargetKind kind = targets.find(target).map(Inbox::kind).orElse(null);
        if (kind == null) {
            bad.accept(
                    SetAside.of(Cause.UNKNOWN_TARGET, "the configuration has no target " + Words.quote(target), raw));
        } else if (!suits(sample, kind)) {
            bad.accept(
                    SetAside.of(Cause.UNKNOWN_KIND, "this kind is not for " + Words.quote(target) + "; " + KINDS, raw));
        } else if (sample instanceof LinkSample link && !configured(link, targets)) {
            String detail =
                    "the configuration gives " + Words.quote(link.job()) + " no writes_to: " + Words.quote(link.tier());
            bad.accept(SetAside.of(Cause.UNKNOWN_TARGET, detail, raw));
        } else {
            good.accept(Envelope.of(sample, raw.origin()));
        }
    }

    private static boolean configured(LinkSample link, Catalog<Inbox> targets) {
        return targets.find(link.job())
                .map(Inbox::writesTo)
                .filter(link.tier()::equals)
                .isPresent();
    }

    private static boolean suits(Sample sample, TargetKind kind) {
        if (sample instanceof ClusterSample || sample instanceof NodeSample || sample instanceof WriterSample) {
            return kind == TargetKind.TIER;
        }
        if (sample instanceof ShardStatus || sample instanceof SurveyPage) {
            return kind == TargetKind.SHARDS;
        }
        return kind == TargetKind.JOB || !(sample instanceof JobSample || sample instanceof SinkSample);
    }

    private static SetAside explain(JacksonException failure, RawSample raw) {
        String path = failure.getPath().stream()
                .map(JacksonException.Reference::getPropertyName)
                .filter(Objects::nonNull)
                .collect(joining("."));
        if (failure.getCause() instanceof IllegalArgumentException refusal) {
            String detail = requireNonNullElse(refusal.getMessage(), "");
            boolean unreadable = detail.endsWith(" is missing") || refusal.getCause() != null;
            String where = path.isEmpty() || detail.startsWith(path) ? "" : path + ".";
            return SetAside.of(unreadable ? Cause.MALFORMED : Cause.IMPOSSIBLE, where + detail, raw);
        }
        if (failure instanceof InvalidTypeIdException kind) {
            // Jackson would take the first item of an array for its kind.
            return kind.getTypeId() == null
                            || new String(raw.bytes(), UTF_8).strip().startsWith("[")
                    ? SetAside.of(Cause.MALFORMED, "not a JSON object with a kind", raw)
                    : SetAside.of(Cause.UNKNOWN_KIND, "kind is " + Words.quote(kind.getTypeId()) + "; " + KINDS, raw);
        }
        if (failure instanceof MismatchedInputException) {
            return SetAside.of(
                    Cause.MALFORMED,
                    path.isEmpty() ? "not exactly one JSON object" : path + " is missing or of the wrong type",
                    raw);
        }
        String detail = requireNonNullElse(failure.getOriginalMessage(), "")
                .replaceFirst("(?s)\\s*\\((start marker|for |from `).*", "");
        return SetAside.of(Cause.MALFORMED, "not valid JSON: " + detail, raw);
    }
}
