package dev.ballast.testbed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Elasticsearch 9 publishes no zip to Maven, so this assembles one from the server's jar, the Netty transport and the
 * native libraries of version 8. It has no X-Pack, and so no data tiers and no security.
 */
final class Elasticsearch9 {
    private static final String VERSION = "9.5.3";
    private static final String LAUNCHER = "Elasticsearch9Launcher.java";

    private Elasticsearch9() {}

    static Installation install(Workspace workspace, Path jdk) {
        Path home = Disk.folder(workspace.resolve("elasticsearch"));
        Path lib = Disk.copy(jars(workspace, "org.elasticsearch", "elasticsearch"), home.resolve("lib"));
        Path netty = Disk.copy(
                jars(workspace, "org.elasticsearch.plugin", "transport-netty4"),
                home.resolve("modules/transport-netty4"));
        // A module may not repeat a class that the server has.
        Disk.tree(netty).stream()
                .filter(jar -> Files.exists(lib.resolve(jar.getFileName())))
                .forEach(Disk::delete);
        ElasticsearchModule.describe(netty, "org.elasticsearch.transport.netty4.Netty4Plugin", VERSION);
        Disk.folder(home.resolve("config"));
        Disk.folder(home.resolve("plugins"));
        String platform = "aarch64".equals(System.getProperty("os.arch")) ? "linux-aarch64" : "linux-x64";
        Path natives = Installation.unzipElasticsearch(workspace, Installation.VERSION_8)
                .resolve("lib/platform/" + platform);
        Path launcher = Disk.write(home.resolve(LAUNCHER), BuildOutput.resource(LAUNCHER));
        Command java = Command.of(
                        Unprivileged.reachable(jdk, workspace.resolve("jdk")).resolve("bin/java"))
                .with(Installation.JVM_OPTIONS)
                .with("-XX:+UseG1GC", "--enable-native-access=ALL-UNNAMED", "-cp", lib + "/*")
                .with("-Des.nativelibs.path=" + natives, "-Des.distribution.type=zip")
                .with("-Dorg.elasticsearch.nativeaccess.enableVectorLibrary=false");
        return new Installation(
                home,
                "elasticsearch.yml",
                Installation.INITIAL_MASTERS,
                Map.of(),
                node -> java.with("-Djava.io.tmpdir=" + node.resolve("tmp"), launcher.toString())
                        .with(home.toString(), node.resolve("config").toString()));
    }

    /** Resolved apart from this module's dependencies, whose versions would otherwise win over the server's own. */
    private static Path jars(Workspace workspace, String group, String artifact) {
        return Cache.folder(artifact + "-" + VERSION, folder -> {
            Path pom = Disk.write(workspace.resolve(artifact + "/pom.xml"), """
                    <project>
                      <modelVersion>4.0.0</modelVersion>
                      <groupId>dev.ballast</groupId>
                      <artifactId>download</artifactId>
                      <version>1</version>
                      <dependencies>
                        <dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>
                      </dependencies>
                    </project>
                    """.formatted(group, artifact, VERSION));
            return Command.of("mvn", "-B", "-q", "-f", pom, "-DoutputDirectory=" + folder)
                    .with("org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies");
        });
    }
}
