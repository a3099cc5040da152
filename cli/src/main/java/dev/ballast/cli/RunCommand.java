package dev.ballast.cli;

import dev.ballast.cli.embedded.StateFolder;
import dev.ballast.clients.kafka.Topics;
import dev.ballast.jobs.config.Config;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** Runs Ballast live, until it is stopped. */
@Command(name = "run", description = "Runs the controller live. It only advises, unless a target has `act`.")
final class RunCommand implements Callable<Integer> {
    @ParentCommand
    private Ballast ballast;

    @Mixin
    private final Workspace workspace = new Workspace();

    @Mixin
    private final QuickStart quickStart = new QuickStart();

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Optional<String> cluster =
                quickStart.chosenOver(workspace) ? Optional.of(quickStart.clusterName()) : Optional.empty();
        Config config = cluster.map(quickStart::config).orElseGet(workspace::load);
        config.requireMeansToAct();
        config.kafka().ifPresentOrElse(Topics::prepare, config::requireWatched);

        StateFolder folder = workspace.folder(config);
        try (Closeable _ = folder.lock();
                LiveJobs jobs = new LiveJobs(config, folder, ballast.console())) {
            if (cluster.isPresent()) {
                DumpSettings yaml = DumpSettings.builder()
                        .setSchema(new CoreSchema())
                        .setDefaultFlowStyle(FlowStyle.BLOCK)
                        .build();
                Files.writeString(
                        folder.generatedConfig(),
                        "# Written at each start of `ballast run --elasticsearch`. Copy it to begin your own.\n"
                                + new Dump(yaml).dumpToString(quickStart.values(cluster.get())));
            } else {
                // Otherwise a later `ballast pause` without --config would trust it.
                Files.deleteIfExists(folder.generatedConfig());
            }
            jobs.start();
            Runtime.getRuntime().addShutdownHook(new Thread(jobs::saveState, "ballast-stop"));
            jobs.watch();
        }
        return 0;
    }
}
