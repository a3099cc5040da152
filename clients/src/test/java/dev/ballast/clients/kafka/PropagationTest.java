package dev.ballast.clients.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.clients.RemoteException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.junit.jupiter.api.Test;

class PropagationTest {
    private static final KafkaFuture<String> KNOWN = KafkaFuture.completedFuture("compact");

    @Test
    void aTopicThatTheBrokerDoesNotKnowYetIsAskedForAgain() {
        KafkaFuture<String> unknown = failing(new UnknownTopicOrPartitionException(""));

        assertThat(answer(List.of(unknown, unknown, KNOWN))).isEqualTo("compact");
    }

    @Test
    void anyOtherFailureIsNotRepeatedAndIsNamedEvenWithoutAMessage() {
        assertThatThrownBy(() -> answer(List.of(failing(new TopicAuthorizationException("")), KNOWN)))
                .hasMessage("reading failed: TopicAuthorizationException");
    }

    private static String answer(List<KafkaFuture<String>> replies) {
        Iterator<KafkaFuture<String>> broker = replies.iterator();
        return RemoteException.await("reading", Propagation.onceKnown(broker::next), Duration.ofMinutes(1));
    }

    private static KafkaFuture<String> failing(RuntimeException failure) {
        return KNOWN.thenApply(value -> {
            throw failure;
        });
    }
}
