package dev.ballast.clients.kafka;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Kafka confirms a new topic before its brokers know of it, and its admin client does not ask them again. */
final class Propagation {
    private static final int ATTEMPTS = 100;
    private static final Executor SHORTLY = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);

    private Propagation() {}

    /** Repeats a question about a topic that should exist, for some 10 s, while the broker asked does not know it. */
    static <T> CompletableFuture<T> onceKnown(Supplier<KafkaFuture<T>> question) {
        return ask(question, ATTEMPTS);
    }

    private static <T> CompletableFuture<T> ask(Supplier<KafkaFuture<T>> question, int attempts) {
        return question.get()
                .toCompletionStage()
                .toCompletableFuture()
                .exceptionallyComposeAsync(
                        failure -> attempts > 1 && Admins.failedWith(UnknownTopicOrPartitionException.class, failure)
                                ? ask(question, attempts - 1)
                                : CompletableFuture.failedFuture(failure),
                        SHORTLY);
    }
}
