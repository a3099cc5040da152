package dev.ballast.sources.feed;

import dev.ballast.state.sample.Envelope;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Polls this subtask's share of what is watched. Each poll has a thread, so one that hangs delays no other. */
public record CollectorFeed(List<Watched> watched) implements Feed<Envelope> {
    @Override
    public void run(Outlet<Envelope> out) throws InterruptedException, ExecutionException {
        List<Watched.Poller> pollers = IntStream.range(0, watched.size())
                .filter(out::owns)
                .mapToObj(i -> watched.get(i).open(System::currentTimeMillis))
                .toList();
        ExecutorService threads = Executors.newCachedThreadPool();
        ExecutorCompletionService<Void> loops = new ExecutorCompletionService<>(threads);
        try {
            pollers.forEach(poller -> poller.polls(out).forEach(poll -> repeat(loops, poll)));
            // A loop ends only by a bug, which must fail the job and not leave it half alive.
            loops.take().get();
        } finally {
            threads.shutdownNow();
            pollers.forEach(Watched.Poller::close);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands it back.
    private static void repeat(ExecutorCompletionService<Void> loops, Callable<Long> poll) {
        loops.submit(() -> {
            while (true) {
                Thread.sleep(poll.call());
            }
        });
    }
}
