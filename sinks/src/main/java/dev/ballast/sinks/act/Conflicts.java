package dev.ballast.sinks.act;

import dev.ballast.clients.RemoteException;
import java.net.HttpURLConnection;
import java.util.function.Supplier;

/** A status update between our read of a resource and our write is a conflict that means nothing. */
final class Conflicts {
    private static final int ATTEMPTS = 3;

    private Conflicts() {}

    static String retried(Supplier<String> readAndWrite) {
        for (int attempt = 1; ; attempt++) {
            try {
                return readAndWrite.get();
            } catch (RemoteException e) {
                if (e.status() != HttpURLConnection.HTTP_CONFLICT || attempt == ATTEMPTS) {
                    throw e;
                }
            }
        }
    }
}
