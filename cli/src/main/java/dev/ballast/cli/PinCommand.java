package dev.ballast.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ballast.operators.control.JobRules;
import dev.ballast.operators.control.PlacementRules;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.control.TierRules;
import dev.ballast.operators.job.JobSettings;
import dev.ballast.operators.policy.TierSettings;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Directive;
import dev.ballast.state.control.Pin;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Chooses a size by hand. */
@Command(name = "pin", description = "Takes a target to a size and keeps it there for a time.")
final class PinCommand implements Callable<Integer> {
    private static final Pattern SIZE =
            Pattern.compile("(\\d{1,6})(?: ?x ?(\\d{1,6}(?:\\.\\d+)?) ?(?:gb?)?)?", Pattern.CASE_INSENSITIVE);
    private static final long LONGEST_MILLIS = 365 * Units.DAY;

    @ParentCommand
    private Ballast ballast;

    @Mixin
    private final Workspace workspace = new Workspace();

    @Parameters(index = "0", paramLabel = "TARGET")
    private String target;

    @Parameters(
            index = "1",
            paramLabel = "SIZE",
            description = "Nodes or workers, like 6, or for a remote tier nodes x GB, like 1x32.")
    private String sizeText;

    @Option(names = "--for", paramLabel = "TIME", required = true, description = "How long, like 30m or 2h.")
    private String time;

    @Override
    public Integer call() throws IOException {
        long millis = Units.millis(time)
                .filter(length -> length >= Units.SECOND && length <= LONGEST_MILLIS)
                .orElseThrow(() -> new ConfigException(
                        "--for is " + Words.quote(time) + "; accepted: 1s to 365d, like 30m or 2h"));
        Directives directives = new Directives(workspace, ballast.console());
        TargetRules rules = directives.rules(target);
        if (rules instanceof PlacementRules) {
            throw new ConfigException(target + " has no size to pin; `ballast pause` stops its moves");
        }
        Size size = rules instanceof JobRules job ? size(job.policy()) : size(((TierRules) rules).policy());
        Pin pin = new Pin(size, System.currentTimeMillis() + millis);
        if (directives.standing(target).paused()) {
            throw new ConfigException(target + " is paused, so a pin would do nothing; resume it first");
        }
        directives.give(
                Directive.Kind.PIN,
                target,
                pin,
                "Pinned " + target + " to " + pin.size() + " until " + Words.time(pin.until()) + ".");
        String barred = Stream.of(TargetRules.Permission.GROW, TargetRules.Permission.SHRINK)
                .filter(permission -> !rules.act().contains(permission))
                .map(Words::code)
                .collect(joining(" or "));
        if (!barred.isEmpty()) {
            ballast.console().note("Its `act` does not allow it to " + barred + ", so that would only be advised.");
        }
        return 0;
    }

    private Size size(JobSettings settings) {
        Matcher parts = SIZE.matcher(sizeText.strip());
        int workers = parts.matches() && parts.group(2) == null ? Integer.parseInt(parts.group(1)) : 0;
        if (workers < settings.minWorkers() || workers > settings.maxWorkers()) {
            throw wrongSize(settings.minWorkers() + " to " + settings.maxWorkers()
                    + " workers, the target's min_workers and max_workers");
        }
        return Size.ofWorkers(workers);
    }

    private Size size(TierSettings settings) {
        Matcher parts = SIZE.matcher(sizeText.strip());
        if (!parts.matches()) {
            throw wrongSize("a number of nodes, like 6, or nodes x GB, like 1x32");
        }
        Size size =
                new Size(Integer.parseInt(parts.group(1)), Double.parseDouble(requireNonNullElse(parts.group(2), "0")));
        if (size.nodes() < settings.minNodes() || size.nodes() > settings.maxNodes()) {
            throw wrongSize(settings.minNodes() + " to " + settings.maxNodes()
                    + " nodes, the target's min_nodes and max_nodes");
        }
        if (parts.group(2) != null && settings.storage() == TierSettings.Storage.LOCAL) {
            throw wrongSize("a number of nodes, as a local tier keeps its node size");
        }
        if (parts.group(2) != null && !settings.ladder().memoryGb().contains(size.memoryGb())) {
            throw wrongSize("nodes of "
                    + settings.ladder().memoryGb().stream().map(Words::number).collect(joining(", ")) + " GB");
        }
        return size;
    }

    private ConfigException wrongSize(String accepted) {
        return new ConfigException("SIZE is " + Words.quote(sizeText) + "; accepted: " + accepted);
    }
}
