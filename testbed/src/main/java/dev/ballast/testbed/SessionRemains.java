package dev.ballast.testbed;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What jobs have left in a session cluster's processes.
 *
 * @param files those in its temporary folder
 * @param classLoaders the jobs' class loaders that a full collection does not free
 */
public record SessionRemains(List<String> files, long classLoaders) {
    private static final Pattern LOADERS =
            Pattern.compile("(\\d+) +\\d+ +org\\.apache\\.flink\\.util\\.ChildFirstClassLoader\\s");

    static SessionRemains of(Workspace workspace, List<ProcessHandle> servers) {
        long loaders = servers.stream()
                .map(server ->
                        workspace.run("jcmd", Jdk.tool("jcmd").with(Long.toString(server.pid()), "GC.class_histogram")))
                .flatMap(histogram -> LOADERS.matcher(histogram).results())
                .mapToLong(row -> Long.parseLong(row.group(1)))
                .sum();
        return new SessionRemains(
                filesIn(workspace.resolve("tmp").toFile()).sorted().toList(), loaders);
    }

    /** Files may vanish while they are listed. */
    private static Stream<String> filesIn(File folder) {
        return Stream.ofNullable(folder.listFiles())
                .flatMap(Arrays::stream)
                .flatMap(file -> file.isDirectory() ? filesIn(file) : Stream.of(file.getPath()));
    }
}
