package dev.ballast.testbed;

import java.nio.file.Path;

/** The JDK that runs the tests, which runs most servers too. */
final class Jdk {
    static final Path HOME = Path.of(System.getProperty("java.home"));

    /** Test servers live too briefly for the optimising compiler to repay the cores that it takes. */
    static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private Jdk() {}

    /** For Flink 2.2, Elasticsearch 7 and OpenSearch 2. They ask for a security manager, which Java 25 does not have. */
    static Path older() {
        return Conda.install("openjdk=17.0.18").resolve("lib/jvm");
    }

    static Command java() {
        return Command.of(HOME.resolve("bin/java"), QUICK_START);
    }

    static Command tool(String name) {
        return Command.of(HOME.resolve("bin").resolve(name), "-J" + QUICK_START);
    }
}
