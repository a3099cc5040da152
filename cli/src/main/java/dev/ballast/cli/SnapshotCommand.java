package dev.ballast.cli;

import dev.ballast.cli.input.Input;
import dev.ballast.state.Json;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** Saves what a plan would be made from. */
@Command(name = "snapshot", description = "Prints a cluster's nodes, shards and heat as JSON, for `ballast plan`.")
final class SnapshotCommand implements Callable<Integer> {
    @ParentCommand
    private Ballast ballast;

    @Mixin
    private final ClusterSource source = new ClusterSource();

    @Override
    public Integer call() throws InterruptedException {
        Console console = ballast.console();
        Input input = source.read(console);
        input.notes().forEach(console::note);
        console.document(Json.MAPPER.writeValueAsString(input.snapshot()));
        return 0;
    }
}
