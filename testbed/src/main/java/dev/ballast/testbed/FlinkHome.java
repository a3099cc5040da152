package dev.ballast.testbed;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lays out the stock Flink distribution, which conda-forge splits over two packages. */
final class FlinkHome {
    private static final String LIBRARIES = "apache-flink-libraries=2.2.0";
    /** The newest scripts that conda-forge offers. The build is pinned as its Python version is part of the path. */
    private static final String SCRIPTS = "apache-flink=2.1.0=py311h49ec1c0_0";

    private static final Pattern JVM_OPTIONS = Pattern.compile("^ +all: (--add-.*)$", Pattern.MULTILINE);

    private FlinkHome() {}

    /** Fills the folder and returns the environment that points Flink's scripts at it. */
    static Map<String, String> assemble(Path home, Map<String, String> configuration) {
        Path libraries = Conda.install(LIBRARIES).resolve("pyflink");
        Path scripts = Conda.install(SCRIPTS).resolve("lib/python3.11/site-packages/pyflink");
        Disk.copy(scripts.resolve("bin"), home.resolve("bin"));
        Disk.copy(libraries.resolve("bin"), home.resolve("bin"));
        Path conf = Disk.copy(scripts.resolve("conf"), home.resolve("conf"));
        Path file = conf.resolve("config.yaml");

        // Of the stock settings, only the module flags that Flink needs on Java 17 are worth keeping.
        Matcher stockOptions = JVM_OPTIONS.matcher(Disk.read(file));
        if (!stockOptions.find()) {
            throw new IllegalStateException("No env.java.opts.all in the config.yaml of " + SCRIPTS);
        }
        Map<String, String> all = new HashMap<>(configuration);
        String temporary = " -Djava.io.tmpdir=" + Disk.folder(home.resolve("tmp"));
        all.putIfAbsent("env.java.opts.all", stockOptions.group(1) + " " + Jdk.QUICK_START + temporary);
        Disk.write(file, Yaml.of(all));

        return Map.of(
                "JAVA_HOME", Jdk.older().toString(),
                "FLINK_HOME", home.toString(),
                "FLINK_CONF_DIR", conf.toString(),
                "FLINK_LOG_DIR", Disk.folder(home.resolve("log")).toString(),
                "FLINK_PID_DIR", home.toString(),
                "FLINK_LIB_DIR", libraries.resolve("lib").toString(),
                "FLINK_OPT_DIR", libraries.resolve("opt").toString(),
                "FLINK_PLUGINS_DIR", libraries.resolve("plugins").toString());
    }
}
