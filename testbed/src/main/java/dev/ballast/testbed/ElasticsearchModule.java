package dev.ballast.testbed;

import java.nio.file.Path;

/** Adds modules to an Elasticsearch home. */
final class ElasticsearchModule {
    private ElasticsearchModule() {}

    /** Makes a module of a folder of jars. */
    static void describe(Path folder, String className, String version) {
        Disk.write(folder.resolve("plugin-descriptor.properties"), """
                name=%1$s
                description=%1$s
                classname=%2$s
                version=%3$s
                elasticsearch.version=%3$s
                java.version=17
                """.formatted(
                        folder.getFileName(), className, version));
    }

    /**
     * API keys live in the security index, whose analyser for users' e-mail addresses needs a module that the Maven zip
     * lacks. This compiles a stand-in for that analyser against the server's own jars. Authentication is untouched.
     */
    static void addEmailAnalysis(Workspace workspace, Path home, String version) {
        compile(workspace, home, version, "email-analysis", "EmailAnalysisPlugin");
    }

    static void addPacedIndexing(Workspace workspace, Path home, String version) {
        compile(workspace, home, version, "paced-indexing", "PacedIndexingPlugin");
    }

    private static void compile(Workspace workspace, Path home, String version, String name, String className) {
        String file = className + ".java";
        Path source = Disk.write(workspace.resolve(file), BuildOutput.resource(file));
        Path classes = workspace.resolve(name + "-classes");
        Path module = Disk.folder(home.resolve("modules/" + name));
        workspace.run(
                "javac",
                Jdk.tool("javac")
                        .with("-proc:none", "-cp", home + "/lib/*", "-d", classes.toString(), source.toString()));
        workspace.run("jar", Jdk.tool("jar").with("cf", module + "/plugin.jar", "-C", classes.toString(), "."));
        describe(module, className, version);
    }
}
