package dev.ballast.cli;

import dev.ballast.cli.embedded.StateFolder;
import dev.ballast.clients.kafka.Topics;
import dev.ballast.jobs.config.Config;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.sinks.override.FileOverrides;
import dev.ballast.sinks.override.Overrides;
import dev.ballast.sinks.override.TopicOverrides;
import dev.ballast.state.Words;
import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Glob;
import dev.ballast.state.control.Directive;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.Standing;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores a person's directive where the controller of a configuration reads it. */
final class Directives {
    static final String ALL = "*";

    private final Config config;
    private final Overrides.Store store;
    private final Console console;
    private final Collection<Directive> stored;

    Directives(Workspace workspace, Console console) throws IOException {
        this.config = workspace.load();
        this.console = console;
        if (config.kafka().isPresent()) {
            Topics.prepare(config.kafka().get());
            store = new TopicOverrides(config.kafka().get());
        } else {
            StateFolder folder = workspace.folder(config);
            // A pause that no controller reads would be worse than an error.
            if (!folder.everUsed()) {
                throw new ConfigException(
                        "`ballast run` has never used " + folder.path() + "; give the --state DIR that it runs with");
            }
            if (!folder.inUse()) {
                console.note("No controller is running on " + folder.path()
                        + ". The next one to start there will obey this.");
            }
            store = new FileOverrides(folder.overrides().toString());
        }
        try (Overrides.View view = store.open()) {
            stored = view.loaded();
        }
    }

    /** The rules of the one target of that name. */
    TargetRules rules(String target) {
        return config.rules()
                .find(target)
                .filter(found -> !Glob.isPattern(target))
                .orElseThrow(() -> unknown(target));
    }

    Standing standing(String target) {
        return Standing.of(target, stored);
    }

    void give(Directive.Kind kind, String target, @Nullable Pin pin, String done) {
        if (config.rules().find(target).isEmpty()
                && config.rules().entries().keySet().stream().noneMatch(name -> Glob.matches(target, name))) {
            throw unknown(target);
        }
        // The latest directive wins, even if an earlier one came from a machine whose clock is ahead.
        long time =
                stored.stream().mapToLong(earlier -> earlier.time() + 1).reduce(System.currentTimeMillis(), Math::max);
        Directive directive = new Directive(kind, target, time, pin);
        store.write(directive);
        console.result(done, directive);
    }

    static String named(String target) {
        return target.equals(ALL) ? "every target" : target;
    }

    private ConfigException unknown(String target) {
        return new ConfigException(config.file() + " has no target " + Words.quote(target) + "; it has "
                + Words.names(List.copyOf(config.rules().entries().keySet())));
    }
}
