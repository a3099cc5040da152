package dev.ballast.clients.kafka;

import dev.ballast.clients.RemoteException;
import dev.ballast.state.Words;
import java.util.Arrays;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;

/** Opens Kafka's admin client, and tells its failures apart. */
final class Admins {
    private Admins() {}

    static Admin open(KafkaSettings kafka) {
        try {
            return Admin.create(kafka.properties());
        } catch (KafkaException e) {
            throw unusable(kafka, e);
        }
    }

    /** A future's failure comes bare or wrapped, by the stage that it arose in. */
    static boolean failedWith(Class<? extends KafkaException> kind, Throwable failure) {
        return kind.isInstance(failure) || kind.isInstance(failure.getCause());
    }

    /** Kafka's complaint about a JAAS line quotes the words around the mistake, which may be the password. */
    private static RemoteException unusable(KafkaSettings kafka, KafkaException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (Arrays.stream(cause.getStackTrace())
                    .anyMatch(frame -> frame.getClassName().endsWith(".JaasConfig"))) {
                return RemoteException.unsent(
                        "sasl.jaas.config is not a JAAS line; accepted: MODULE required key=\"value\" ...;");
            }
        }
        return RemoteException.unsent("cannot make a client for " + kafka + ": " + Words.cause(failure));
    }
}
