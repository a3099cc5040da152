package dev.ballast.cli.check;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.kube.Metadata;
import dev.ballast.state.Words;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Collects the results about one subject. */
record Findings(String subject, List<Finding> all) {

    Findings about(String other) {
        return new Findings(other, all);
    }

    void ok(String detail) {
        all.add(new Finding(Finding.Result.OK, subject, detail, null));
    }

    void warn(String detail, String fix) {
        all.add(new Finding(Finding.Result.WARN, subject, detail, fix));
    }

    void paused(String resource) {
        warn(
                resource + " is paused",
                "remove its " + Metadata.PAUSED_ANNOTATION + " annotation when you want Ballast to act");
    }

    void fail(String detail, String fix) {
        all.add(new Finding(Finding.Result.FAIL, subject, detail, fix));
    }

    /**
     * Makes a call, and records a failure with the fix for its kind.
     *
     * @param otherwise the fix when the connection itself is not at fault
     */
    <T> Optional<T> attempt(Supplier<T> call, String otherwise) {
        try {
            return Optional.of(call.get());
        } catch (RemoteException e) {
            fail(e.reason(), connectionFix(e).orElse(otherwise));
        } catch (RuntimeException e) {
            fail(Words.cause(e), otherwise);
        }
        return Optional.empty();
    }

    /** As {@link #attempt}, recording the success too. */
    boolean confirm(String detail, Runnable call, String otherwise) {
        Optional<String> done = attempt(
                () -> {
                    call.run();
                    return detail;
                },
                otherwise);
        done.ifPresent(this::ok);
        return done.isPresent();
    }

    private static Optional<String> connectionFix(RemoteException failure) {
        if (failure.status() == HttpURLConnection.HTTP_UNAUTHORIZED) {
            return Optional.of(
                    "give a credential that the server accepts: username and password, api_key, token or kubeconfig");
        }
        if (failure.reason().contains("TLS handshake") || failure.reason().contains("PEM")) {
            return Optional.of(
                    "set ca to the PEM file of the server's authority, and use a host name that is in its certificate");
        }
        if (failure.reason().contains("plaintext connection")) {
            return Optional.of("the server does not speak TLS on that port, so its URL begins with http://");
        }
        if (failure.reason().contains("secret in")) {
            return Optional.of("provide that secret wherever Ballast runs, on Flink's TaskManagers too");
        }
        if (failure.reason().contains("could not connect")) {
            return Optional.of("check the host and port, and that the server is up and can be reached from here");
        }
        return Optional.empty();
    }
}
