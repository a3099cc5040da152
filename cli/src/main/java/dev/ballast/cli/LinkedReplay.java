package dev.ballast.cli;

import dev.ballast.operators.control.Controller;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.signal.MemorySignalStore;
import dev.ballast.operators.signal.TargetClock;
import dev.ballast.sources.decode.SampleDecoder;
import dev.ballast.sources.feed.Feed;
import dev.ballast.state.Json;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.Inbox;
import dev.ballast.state.control.ControlState;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.LinkSample;
import dev.ballast.state.sample.RawSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.WriterSample;
import dev.ballast.state.signal.Links;
import dev.ballast.state.signal.Tick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Stands in for the way back, which a file lacks. It runs the linked targets' plain code as the file is read, and puts
 * their messages after the line that caused them. The job then decides alike, from the same samples in the same order.
 */
final class LinkedReplay {
    private final Catalog<TargetRules> rules;
    private final Catalog<Inbox> inboxes;
    private final Set<String> sinks;
    private final Map<String, Target> targets = new HashMap<>();
    private final List<LinkSample> messages = new ArrayList<>();

    /** For each job, how many more of its messages found the tier at another time than at its own. */
    private final Map<String, Integer> outOfStep = new TreeMap<>();

    LinkedReplay(Catalog<TargetRules> rules) {
        this.rules = rules;
        this.inboxes = rules.map(TargetRules::inbox);
        this.sinks = inboxes.entries().values().stream()
                .map(Inbox::writesTo)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    boolean needed() {
        return !sinks.isEmpty();
    }

    void run(Feed<RawSample> lines, Feed.Outlet<RawSample> out) throws Exception {
        lines.run(new Feed.Outlet<>() {
            @Override
            public void emit(RawSample line) throws InterruptedException {
                pass(line, out);
            }

            @Override
            public boolean owns(int piece) {
                return out.owns(piece);
            }
        });
    }

    /** For a file that has one target after another, in which the links would otherwise fail in silence. */
    Optional<String> warning() {
        List<String> jobs = outOfStep.entrySet().stream()
                .filter(job -> job.getValue() > 0)
                .map(Map.Entry::getKey)
                .toList();
        return jobs.isEmpty()
                ? Optional.empty()
                : Optional.of("Most samples of " + Words.names(jobs) + " are not beside samples of the writes_to tier"
                        + " from the same time. A link is replayed in the file's order, so the file needs both,"
                        + " sorted by time.");
    }

    private void pass(RawSample line, Feed.Outlet<RawSample> out) throws InterruptedException {
        List<Envelope> decoded = new ArrayList<>(1);
        SampleDecoder.decode(line, inboxes, decoded::add, _ -> {});
        // A recorded message is about to be made again, under this configuration.
        if (decoded.isEmpty() || !(decoded.getFirst().sample() instanceof LinkSample)) {
            out.emit(line);
            decoded.stream().filter(this::linked).forEach(this::deliver);
        }
        // Taking a message in decides no tick, so it adds none to the list.
        for (LinkSample message : messages) {
            out.emit(RawSample.of(Json.MAPPER.writeValueAsBytes(message), line.origin()));
            deliver(Envelope.of(message));
            if (message instanceof WriterSample) {
                long apart =
                        Math.abs(message.time() - target(message).store.clock().now());
                outOfStep.merge(message.job(), apart > Links.WRITER_MILLIS ? 1 : -1, Integer::sum);
            }
        }
        messages.clear();
    }

    /** A claim is keyed by its fleet, and never reaches a clock. */
    private boolean linked(Envelope envelope) {
        String name = envelope.sample().target();
        return envelope.claim() == null
                && (sinks.contains(name)
                        || inboxes.find(name).map(Inbox::writesTo).isPresent());
    }

    private void deliver(Envelope envelope) {
        try {
            target(envelope.sample()).clock.accept(envelope);
        } catch (Exception e) {
            throw new IllegalStateException("deciding for " + envelope.sample().target() + " failed", e);
        }
    }

    private Target target(Sample sample) {
        return targets.computeIfAbsent(sample.target(), Target::new);
    }

    private final class Target {
        private final MemorySignalStore store = new MemorySignalStore();
        private final TargetRules own;
        private final TargetClock clock;
        private ControlState state = ControlState.START;

        Target(String name) {
            own = rules.find(name).orElseThrow();
            // The job reports what is set aside.
            clock = new TargetClock(name, store, this::decide, _ -> {});
        }

        private void decide(Tick tick) {
            Controller.Result result = Controller.decide(tick, state, own);
            state = result.state();
            for (Envelope message : Objects.requireNonNullElse(result.step().messages(), List.<Envelope>of())) {
                if (message.sample() instanceof LinkSample word) {
                    messages.add(word);
                }
            }
        }
    }
}
