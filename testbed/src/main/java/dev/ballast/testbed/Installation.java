package dev.ballast.testbed;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A search server unpacked in a workspace, where an unprivileged user can reach it. One serves all nodes of a cluster.
 *
 * @param home holds the {@code config} folder from which each node's own is copied
 * @param settingsFile the name of the settings file in that folder
 * @param bootstrapSetting the setting that names the first master
 * @param settings what every node of this distribution needs
 * @param launcher the command that starts a node, given the folder that holds its {@code config} and {@code tmp}
 */
record Installation(
        Path home,
        String settingsFile,
        String bootstrapSetting,
        Map<String, String> settings,
        Function<Path, Command> launcher) {

    // The pom copies the zips of these two versions.
    static final String VERSION_7 = "7.17.29";
    static final String VERSION_8 = "8.19.21";

    static final String INITIAL_MASTERS = "cluster.initial_master_nodes";
    static final List<String> JVM_OPTIONS =
            List.of("-Xms512m", "-Xmx512m", Jdk.QUICK_START, "-XX:-AlwaysPreTouch", "-XX:-HeapDumpOnOutOfMemoryError");

    static Installation elasticsearch(Workspace workspace, String version, Path jdk, Map<String, String> settings) {
        Path home = unzipElasticsearch(workspace, version);
        Map<String, String> all = new HashMap<>(settings);
        all.put("xpack.security.enabled", "false");
        Function<Path, Command> launcher = script(workspace, home.resolve("bin/elasticsearch"), "ES", jdk);
        return new Installation(home, "elasticsearch.yml", INITIAL_MASTERS, all, launcher).withWritableFolders();
    }

    static Installation openSearch(Workspace workspace, String version, Path jdk) {
        Path original = Conda.install("opensearch=" + version).resolve("libexec/opensearch");
        Path home = Disk.copy(original, workspace.resolve("opensearch"));
        Function<Path, Command> launcher = script(workspace, home.resolve("bin/opensearch"), "OPENSEARCH", jdk);
        return new Installation(home, "opensearch.yml", "cluster.initial_cluster_manager_nodes", Map.of(), launcher)
                .withWritableFolders();
    }

    static Path unzipElasticsearch(Workspace workspace, String version) {
        String name = "elasticsearch-" + version;
        Disk.unzip(BuildOutput.server(name + ".zip"), workspace.root());
        Path home = workspace.resolve(name);
        Disk.tree(home.resolve("bin")).forEach(script -> script.toFile().setExecutable(true));
        return home;
    }

    private static Function<Path, Command> script(Workspace workspace, Path script, String prefix, Path jdk) {
        Path javaHome = Unprivileged.reachable(jdk, workspace.resolve("jdk"));
        return node -> Command.of(script)
                .withEnvironment(Map.of(
                        prefix + "_JAVA_HOME",
                        javaHome.toString(),
                        prefix + "_PATH_CONF",
                        node.resolve("config").toString(),
                        prefix + "_TMPDIR",
                        node.resolve("tmp").toString(),
                        prefix + "_JAVA_OPTS",
                        String.join(" ", JVM_OPTIONS),
                        "CLI_JAVA_OPTS",
                        Jdk.QUICK_START));
    }

    /** The servers expect these folders in their home even when a node keeps its files elsewhere. */
    private Installation withWritableFolders() {
        Disk.folder(home.resolve("logs"));
        Disk.folder(home.resolve("plugins"));
        return this;
    }
}
