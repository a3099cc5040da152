package dev.ballast.state;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * The size of a tier, in nodes, or of a job, in workers.
 *
 * @param memoryGb the memory of each node, or 0 where it is not known
 * @param workers a job's TaskManagers; absent for a tier
 * @param parallelism of each vertex in the job's order, where vertices are sized one by one
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Size(
        @JsonSetter(nulls = Nulls.AS_EMPTY) int nodes,

        @JsonSerialize(using = Size.Gigabytes.class) @JsonSetter(nulls = Nulls.AS_EMPTY)
        double memoryGb,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer workers,
        @Nullable List<Integer> parallelism) {

    /** A machine reports a little less memory than it is sold with. */
    private static final double SAME_MEMORY_WITHIN = 0.1;

    public Size(int nodes, double memoryGb) {
        this(nodes, memoryGb, null, null);
    }

    public static Size ofWorkers(int workers) {
        return new Size(0, 0, workers, null);
    }

    public static Size ofVertices(int workers, List<Integer> parallelism) {
        return new Size(0, 0, workers, parallelism);
    }

    /** Nodes or workers. */
    public int count() {
        return workers == null ? nodes : workers;
    }

    /** What a size's capacity goes with: its subtasks, or its memory, or else its count. */
    public double width() {
        if (parallelism != null) {
            return parallelism.stream().mapToInt(Integer::intValue).sum();
        }
        return memoryGb == 0 ? count() : totalMemoryGb();
    }

    public double totalMemoryGb() {
        return nodes * memoryGb;
    }

    public Size withNodes(int count) {
        return new Size(count, memoryGb);
    }

    public boolean hasMemoryOf(double otherGb) {
        return memoryGb == 0
                || otherGb == 0
                || Math.abs(memoryGb - otherGb) <= SAME_MEMORY_WITHIN * Math.max(memoryGb, otherGb);
    }

    public boolean matches(Size other) {
        return count() == other.count()
                && hasMemoryOf(other.memoryGb)
                && !hasWiderVertexThan(other)
                && !other.hasWiderVertexThan(this);
    }

    /** Like nodes compare by count, unlike ones by total memory. A job is larger if any vertex of it is. */
    public boolean exceeds(Size other) {
        if (!hasMemoryOf(other.memoryGb)) {
            return totalMemoryGb() > other.totalMemoryGb();
        }
        return count() > other.count() || hasWiderVertexThan(other);
    }

    /** The least size that neither exceeds. */
    public Size atLeast(Size other) {
        if (sharedVertices(other) == 0) {
            return other.exceeds(this) ? other : this;
        }
        List<Integer> each = IntStream.range(0, sharedVertices(other))
                .mapToObj(i -> Math.max(tasks(i), other.tasks(i)))
                .toList();
        return ofVertices(Math.max(count(), other.count()), each);
    }

    private boolean hasWiderVertexThan(Size other) {
        for (int i = sharedVertices(other) - 1; i >= 0; i--) {
            if (tasks(i) > other.tasks(i)) {
                return true;
            }
        }
        return false;
    }

    /** Two job graphs have no vertex in common that a size could tell. */
    private int sharedVertices(Size other) {
        return parallelism == null || other.parallelism == null || parallelism.size() != other.parallelism.size()
                ? 0
                : parallelism.size();
    }

    private int tasks(int vertex) {
        return requireNonNull(parallelism).get(vertex);
    }

    @Override
    public String toString() {
        if (workers == null) {
            return memoryGb == 0 ? Words.count(nodes, "node") : nodes + " x " + Words.number(memoryGb) + " GB";
        }
        return Words.count(workers, "worker")
                + (parallelism == null
                        ? ""
                        : " (parallelism "
                                + Words.names(parallelism.stream()
                                        .map(String::valueOf)
                                        .toList()) + ")");
    }

    /** Writes 16 and not 16.0. */
    static final class Gigabytes extends ValueSerializer<Double> {
        @Override
        public void serialize(Double gigabytes, JsonGenerator out, SerializationContext context) {
            out.writeNumber(new BigDecimal(Words.number(gigabytes)));
        }
    }
}
