package dev.ballast.placement.exact;

import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The jars and folders that the child needs. They are found through this class's own loader, since a job's jar is not
 * on the class path of the TaskManager that runs it.
 */
final class SolverClassPath {
    private static final List<String> LANDMARKS = List.of(
            "dev/ballast/placement/exact/SolverMain.class",
            "com/google/ortools/Loader.class",
            "com/google/protobuf/Message.class",
            "com/sun/jna/Platform.class",
            "ortools-linux-x86-64/",
            "ortools-linux-aarch64/",
            "ortools-darwin-aarch64/");

    private SolverClassPath() {}

    static List<Path> find() {
        return LANDMARKS.stream()
                .map(SolverClassPath::holderOf)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The address is taken apart as text: opening it would leave the jar in a cache of the whole JVM. */
    private static @Nullable Path holderOf(String landmark) {
        URL found = SolverClassPath.class.getResource("/" + landmark);
        if (found == null) {
            return null;
        }
        String address = found.toString();
        String holder =
                address.substring(0, address.length() - landmark.length()).replaceAll("^jar:|!/$", "");
        return Path.of(URI.create(holder.replace(" ", "%20")));
    }
}
