package dev.ballast.sources.flink;

import static java.util.Objects.requireNonNull;

import dev.ballast.clients.flink.JobView;
import dev.ballast.clients.flink.Metrics;
import dev.ballast.clients.flink.Metrics.Spread;
import dev.ballast.state.Words;
import dev.ballast.state.sample.Hotspot;
import dev.ballast.state.sample.Vertex;
import dev.ballast.state.sample.VertexLoad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of a source vertex's metrics count its records and its backlog. Each kind of source names them its own way. */
public final class SourceMetrics {
    private static final Pattern READ = Pattern.compile("Source__[^.]*\\.numRecordsIn");
    private static final Pattern EMITTED = Pattern.compile("Source__[^.]*\\.numRecordsOut");
    private static final Pattern PARTITION = Pattern.compile(".*\\.topic\\..+\\.partition\\.\\d+\\.currentOffsets?");
    private static final Pattern PENDING_RECORDS = Pattern.compile(".*\\.pendingRecords");

    // Beam's.
    private static final Pattern PENDING_BYTES = Pattern.compile(".*\\.pendingBytes");
    private static final Pattern BACKLOG_ELEMENTS = Pattern.compile("(.*[._])?backlog_elements");
    private static final Pattern BACKLOG_BYTES = Pattern.compile("(.*[._])?backlog_bytes");
    private static final Pattern BYTES_READ = Pattern.compile(".*\\.source_bytes_read");
    private static final Pattern ELEMENTS_READ = Pattern.compile(".*\\.source_elements_read");
    private static final Pattern SPLIT = Pattern.compile(".*\\.split\\.[^.]+\\.watermark\\.currentWatermark");
    private static final Pattern OF_SPLIT = Pattern.compile(".*\\.source_splits_(.+)_backlog_[a-z]+");

    private final List<String> read;
    private final List<String> emitted;
    private final List<String> sizeBytes;
    private final List<String> sizeRecords;
    private final List<Gauges> backlogs;
    private final boolean beam;
    private final boolean kafkaIo;
    private final int partitions;

    /** One way of giving a backlog. */
    private record Gauges(List<String> names, boolean bytes) {}

    SourceMetrics(List<String> names) {
        read = matching(names, READ);
        emitted = orElse(matching(names, EMITTED), List.of("numRecordsOut"));
        boolean sized = !matching(names, BYTES_READ).isEmpty()
                && !matching(names, ELEMENTS_READ).isEmpty();
        sizeBytes = sized ? matching(names, BYTES_READ) : List.of("numBytesOut");
        sizeRecords = sized ? matching(names, ELEMENTS_READ) : emitted;

        // Beam's other gauges stand still between batches, so pendingBytes is best where it converts exactly.
        Gauges live = new Gauges(matching(names, PENDING_BYTES), true);
        Gauges elements = new Gauges(matching(names, BACKLOG_ELEMENTS), false);
        Gauges bytes = new Gauges(matching(names, BACKLOG_BYTES), true);
        List<Gauges> ofBeam = sized ? List.of(live, elements, bytes) : List.of(elements, live, bytes);
        backlogs = Stream.concat(Stream.of(new Gauges(matching(names, PENDING_RECORDS), false)), ofBeam.stream())
                .filter(gauges -> !gauges.names().isEmpty())
                .toList();
        beam = ofBeam.stream().anyMatch(backlogs::contains);
        kafkaIo = names.stream().anyMatch(name -> name.contains(".KafkaIOReader_"));
        // Beam splits a source once and for all. Other sources' splits, such as files, come and go.
        partitions = matching(names, beam ? SPLIT : PARTITION).size();
    }

    /** The sources of a running job that have metrics, and none for their backlog. */
    public static List<String> withoutBacklog(JobView job) {
        return job.graph().nodes().stream()
                .filter(node -> node.reads()
                        && node.complete()
                        && !new SourceMetrics(Metrics.ofVertex(job, node).names()).hasBacklog())
                .map(node -> Words.quote(node.vertex().name()))
                .toList();
    }

    /** What is read at every poll. */
    Stream<String> wanted() {
        return Stream.of(
                        read,
                        emitted,
                        sizeBytes,
                        sizeRecords,
                        hasBacklog() ? backlogs.get(0).names() : List.<String>of())
                .flatMap(List::stream);
    }

    boolean hasBacklog() {
        return !backlogs.isEmpty();
    }

    /** Adds what the names say of the source. Beam's readers wait for input on the task's thread. */
    VertexLoad described(VertexLoad load) {
        return load.reading(partitions == 0 ? null : partitions, beam ? Boolean.TRUE : null);
    }

    /** In the units of the backlog where the source counts those, as one message can become many records. */
    double records(Map<String, Spread> values) {
        double taken = sum(read, values);
        return taken > 0 ? taken : sum(emitted, values);
    }

    /** From the best gauges that know it. A record size of 0 stands for the mean of what the source has read. */
    Optional<Backlog> backlog(Metrics metrics, Vertex source, Map<String, Spread> values, long recordBytes) {
        double size = recordBytes > 0 ? recordBytes : sum(sizeBytes, values) / sum(sizeRecords, values);
        for (Gauges gauges : backlogs) {
            Optional<Backlog> known = Optional.of(values)
                    .filter(polled -> polled.keySet().containsAll(gauges.names()))
                    .or(() -> metrics.read(gauges.names()))
                    .flatMap(gauged -> backlog(gauges.names(), gauged, gauges.bytes() ? size : 1, source));
            if (known.isPresent()) {
                return known;
            }
        }
        return Optional.empty();
    }

    private Optional<Backlog> backlog(List<String> names, Map<String, Spread> values, double size, Vertex source) {
        Map<String, Double> parts = new HashMap<>();
        for (String name : names) {
            Spread gauge = requireNonNull(values.get(name));
            Matcher split = OF_SPLIT.matcher(name);
            // The JobManager keeps the last value of a subtask that had the split before a rescale.
            double amount = Math.max(0, split.matches() ? gauge.min() : gauge.sum());
            double records = amount == 0 ? 0 : amount / size;
            // Beam's -1 is "unknown", which KafkaIO says whenever it has read past the last end that it saw.
            if (!Double.isFinite(records) || (gauge.max() < 0 && !kafkaIo)) {
                return Optional.empty();
            }
            parts.put(split.matches() ? "split " + split.group(1) : name, records);
        }
        Backlog all = Backlog.ofParts(parts);
        if (names.size() > 1 || source.parallelism() == 1 || all.records() == 0) {
            return Optional.of(all);
        }
        double mostOfOne =
                Math.min(all.records(), requireNonNull(values.get(names.get(0))).max() / size);
        return Optional.of(new Backlog(
                all.records(), null, new Hotspot("one reader of " + Words.quote(source.name()), mostOfOne)));
    }

    private static double sum(List<String> names, Map<String, Spread> values) {
        return names.stream()
                .mapToDouble(name -> requireNonNull(values.get(name)).sum())
                .sum();
    }

    private static List<String> matching(List<String> names, Pattern pattern) {
        return names.stream().filter(pattern.asMatchPredicate()).toList();
    }

    private static List<String> orElse(List<String> names, List<String> fallback) {
        return names.isEmpty() ? fallback : names;
    }
}
