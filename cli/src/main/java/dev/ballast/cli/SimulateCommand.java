package dev.ballast.cli;

import dev.ballast.cli.simulate.Comparison;
import dev.ballast.cli.simulate.ComparisonPage;
import dev.ballast.cli.simulate.Contender;
import dev.ballast.cli.simulate.ModelOptions;
import dev.ballast.cli.simulate.OutputFiles;
import dev.ballast.cli.simulate.PolicyOptions;
import dev.ballast.cli.simulate.Setup;
import dev.ballast.cli.simulate.TraceSource;
import dev.ballast.cli.simulate.View;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** Backtests policies on a trace. */
@Command(
        name = "simulate",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Plays a trace of demand to a model of a job or a tier, and scores a policy on it. Never acts.")
final class SimulateCommand implements Callable<Integer> {
    @ParentCommand
    private Ballast ballast;

    @Mixin
    private final PolicyOptions policies = new PolicyOptions();

    @Mixin
    private final OutputFiles files = new OutputFiles();

    @Mixin
    private final ModelOptions model = new ModelOptions();

    @Mixin
    private final TraceSource source = new TraceSource();

    @Override
    public Integer call() {
        Console console = ballast.console();
        boolean page = console.format() == Console.Format.HTML;
        List<String> names = policies.names(model.target(), page && !files.wanted());
        files.check(source.file(), names);

        List<String> notes = new ArrayList<>();
        // Each is printed at once, since what was assumed may explain an error that follows.
        Consumer<String> note = ((Consumer<String>) console::note).andThen(notes::add);
        Setup setup = model.setup(scaled -> source.read(scaled, note));
        setup.cautions().forEach(note);

        List<Contender> contenders = policies.contenders(names, setup.scenario(), files::decided);
        List<View> views = page ? View.of(setup.scenario().trace()) : List.of();
        List<Contender.Result> results = files.wanted()
                ? List.of(files.record(each -> contenders.getFirst().run(views, each)))
                : contenders.parallelStream()
                        .map(one -> one.run(views, _ -> {}))
                        .toList();

        Comparison comparison = new Comparison(setup, policies.given(), results, notes);
        console.document(
                switch (console.format()) {
                    case TEXT -> comparison.text();
                    case JSON -> comparison.json();
                    case HTML -> ComparisonPage.of(comparison, views);
                });
        return 0;
    }
}
