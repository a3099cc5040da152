package dev.ballast.bench.sizing;

import static dev.ballast.bench.Markdown.format;

import dev.ballast.operators.policy.TierSettings.Storage;
import dev.ballast.simulator.JobShape;
import dev.ballast.simulator.Scenario;
import dev.ballast.simulator.TierShape;
import dev.ballast.simulator.trace.Trace;
import dev.ballast.state.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Runs every contender on every trace. Each run or search has one thread, so the threads change no result. */
public final class Sizing {
    public static final String USAGE = "sizing [DATA] [--jobs] [--tiers] [--only NAME,...] [--untuned] [--threads N]";

    static final List<Storage> STORAGES = List.of(Storage.REMOTE, Storage.LOCAL);

    private final Request request;
    private final ExecutorService threads;
    private final List<CompletableFuture<List<JobResult>>> jobs = new ArrayList<>();
    private final List<CompletableFuture<TierResult>> tiers = new ArrayList<>();
    private final AtomicInteger started = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    private Sizing(Request request, ExecutorService threads) {
        this.request = request;
        this.threads = threads;
    }

    /** Prints the tables, and returns all that they say. */
    public static Map<String, Object> measure(List<String> arguments) throws IOException {
        Request request = Request.parse(arguments);
        List<Trace> traces = request.data() == null ? List.of(Traces.generated()) : Traces.read(request.data());
        List<Scenario> scenarios = traces.stream()
                .map(trace -> Scenario.job(trace, OptionalDouble.empty(), JobShape.DEFAULT))
                .toList();
        // Daemons, so that a failure ends the run without waiting for the searches under way.
        ExecutorService threads = Executors.newFixedThreadPool(
                request.threads(), Thread.ofPlatform().daemon().factory());
        try {
            Sizing sizing = new Sizing(request, threads);
            if (request.jobs()) {
                scenarios.forEach(sizing::startJobs);
            }
            // The shortest runs come last, so that no core is idle for long at the end.
            if (request.tiers()) {
                traces.stream()
                        .sorted(Comparator.comparingInt(Trace::steps).reversed())
                        .forEach(sizing::startTiers);
            }
            return sizing.report();
        } finally {
            threads.shutdownNow();
        }
    }

    private void startTiers(Trace trace) {
        for (Storage storage : STORAGES) {
            Scenario scenario = Scenario.tier(trace, OptionalDouble.empty(), TierShape.DEFAULT.withStorage(storage));
            for (Contender contender : asked(Contender.FOR_TIERS)) {
                String name = format("%s on %s, %s tier", contender.label(), trace.name(), Words.code(storage));
                tiers.add(start(
                        name,
                        () -> TierResult.of(
                                trace.name(),
                                storage,
                                contender,
                                Trial.of(contender, scenario, Map.of()).score())));
            }
        }
    }

    private void startJobs(Scenario scenario) {
        for (Contender contender : asked(Contender.FOR_JOBS)) {
            jobs.add(start(contender.label() + " on " + scenario.trace().name(), () -> job(contender, scenario)));
        }
    }

    private List<JobResult> job(Contender contender, Scenario scenario) {
        String trace = scenario.trace().name();
        Trial defaults = Trial.of(contender, scenario, Map.of());
        List<JobResult> results = new ArrayList<>(List.of(JobResult.of(trace, contender, false, defaults, 0)));
        if (request.tuned()) {
            Optional<Tuner.Tuned> tuned = contender == Contender.STATIC
                    ? Optional.of(Tuner.fixed(scenario))
                    : Space.of(contender).map(space -> Tuner.tune(contender, space, scenario, defaults));
            tuned.ifPresent(found -> results.add(JobResult.of(trace, contender, true, found.best(), found.tried())));
        }
        return results;
    }

    private List<Contender> asked(List<Contender> contenders) {
        return contenders.stream().filter(request.contenders()::contains).toList();
    }

    private <T> CompletableFuture<T> start(String name, Supplier<T> work) {
        started.incrementAndGet();
        return CompletableFuture.supplyAsync(
                () -> {
                    long began = System.nanoTime();
                    T result = work.get();
                    System.err.println(format(
                            "%d of %d: %s, in %.0f s",
                            done.incrementAndGet(), started.get(), name, (System.nanoTime() - began) / 1e9));
                    return result;
                },
                threads);
    }

    private Map<String, Object> report() {
        List<TierResult> tierResults = tiers.stream()
                .map(CompletableFuture::join)
                .sorted(Comparator.comparing(TierResult::trace))
                .toList();
        List<JobResult> jobResults =
                jobs.stream().map(CompletableFuture::join).flatMap(List::stream).toList();
        System.out.print(Report.of(jobResults, tierResults));
        Map<String, Object> results = new HashMap<>(Map.of(
                "simulated", true, "jobs", jobResults, "tiers", tierResults, "tier_ratios", TierRatio.of(tierResults)));
        JobFigures.of(jobResults).ifPresent(figures -> results.put("job_figures", figures));
        return results;
    }
}
