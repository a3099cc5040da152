package dev.ballast.cli;

import dev.ballast.cli.input.Input;
import dev.ballast.cli.report.Report;
import dev.ballast.placement.plan.Planner;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.placement.Goal;
import dev.ballast.state.placement.Plan;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Plans shard moves for one cluster. */
@Command(name = "plan", description = "Prints the shard moves that would even out heat and disk. Never acts.")
final class PlanCommand implements Callable<Integer> {
    private static final int HIGHEST_PEAK = 100;

    @ParentCommand
    private Ballast ballast;

    @Mixin
    private final ClusterSource source = new ClusterSource();

    @Option(names = "--max-moves", paramLabel = "N", description = "The most moves to plan. Default: no limit.")
    private int maxMoves = Goal.ANY_MOVES;

    @Option(
            names = "--stop-at",
            paramLabel = "PEAK",
            description = "The peak that is good enough; 1 asks for the best there is. Default: ${DEFAULT-VALUE}.")
    private double stopAt = Goal.GOOD_ENOUGH;

    @Override
    public Integer call() throws InterruptedException {
        if (maxMoves < 0) {
            throw new ConfigException("--max-moves is " + maxMoves + "; accepted: 0 or more");
        }
        if (!(stopAt >= 1 && stopAt <= HIGHEST_PEAK)) {
            throw new ConfigException("--stop-at is " + stopAt + "; accepted: 1 to " + HIGHEST_PEAK + ", like 1.05");
        }
        Console console = ballast.console();
        Input input = source.read(console);
        Goal goal = Goal.of(maxMoves, stopAt);
        Report report = Report.of(input, goal, plan(input, goal));
        if (console.format() != Console.Format.TEXT) {
            // The result goes to a program or a file, where nobody may look for them.
            report.notes().forEach(console::note);
        }
        console.document(
                switch (console.format()) {
                    case TEXT -> report.text();
                    case JSON -> report.json();
                    case HTML -> report.html();
                });
        return 0;
    }

    private static Plan plan(Input input, Goal goal) {
        try {
            return Planner.plan(input.snapshot(), goal);
        } catch (IllegalArgumentException e) {
            throw new ConfigException("this cluster cannot be planned for: " + Words.cause(e));
        }
    }
}
