package dev.ballast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
        name = "ballast",
        description =
                "Keeps Elasticsearch and OpenSearch tiers, and Flink and Beam jobs, the right size, and shards evenly loaded.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Ballast.Version.class,
        subcommands = {
            DemoCommand.class,
            RunCommand.class,
            CheckCommand.class,
            ReplayCommand.class,
            SimulateCommand.class,
            PlanCommand.class,
            SnapshotCommand.class,
            PauseCommand.class,
            ResumeCommand.class,
            PinCommand.class,
            ReleaseCommand.class
        })
public final class Ballast {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            scope = ScopeType.INHERIT,
            description = "text (the default) or json; for plan and simulate, also html.")
    private Console.Format format = Console.Format.TEXT;

    private final PrintWriter out;
    private final PrintWriter err;

    private Ballast(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Returns the exit status: 0 done, 1 failed, 2 bad usage or unusable input. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Ballast(out, err))
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Ballast::execute)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    boolean unusable = failure instanceof ConfigException;
                    err.println("ballast: " + (unusable ? failure.getMessage() : describe(failure)));
                    return unusable ? ExitCode.USAGE : ExitCode.SOFTWARE;
                })
                .execute(args);
    }

    private static int execute(CommandLine.ParseResult parsed) {
        Ballast ballast = parsed.commandSpec().commandLine().getCommand();
        CommandLine command = parsed.asCommandLineList().get(parsed.hasSubcommand() ? 1 : 0);
        boolean hasPage =
                command.getCommand() instanceof PlanCommand || command.getCommand() instanceof SimulateCommand;
        if (ballast.format == Console.Format.HTML && !hasPage) {
            throw new CommandLine.ParameterException(command, "--format html is only for plan and simulate");
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** A file system's message is only the path; the class says what is wrong with it. */
    private static String describe(Exception failure) {
        return failure instanceof IOException ? failure.toString() : Words.cause(failure);
    }

    Console console() {
        return new Console(format, out, err);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ballast " + Ballast.class.getPackage().getImplementationVersion()};
        }
    }
}
