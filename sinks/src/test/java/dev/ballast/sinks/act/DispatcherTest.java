package dev.ballast.sinks.act;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.clients.RemoteException;
import dev.ballast.sinks.override.FileOverrides;
import dev.ballast.sinks.override.Overrides;
import dev.ballast.state.Size;
import dev.ballast.state.config.Units;
import dev.ballast.state.control.Directive;
import dev.ballast.state.control.Pin;
import dev.ballast.state.control.Standing;
import dev.ballast.state.decision.Action;
import dev.ballast.state.decision.Outcome;
import dev.ballast.state.decision.Outcome.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DispatcherTest {
    private static final long NOW = 1_000_000;

    private final List<Directive> directives = new CopyOnWriteArrayList<>();
    private final AtomicInteger writes = new AtomicInteger();
    private final AtomicLong clock = new AtomicLong(NOW);
    private Overrides.View overrides = () -> directives;
    private Runnable duringRead = () -> {};
    private Runnable duringWrite = () -> {};

    private final Dispatcher dispatcher = new Dispatcher(
            target -> Optional.of((action, lastCheck) -> {
                if (target.equals("logs")) {
                    duringRead.run();
                }
                lastCheck.run();
                writes.incrementAndGet();
                duringWrite.run();
                return "Done.";
            }),
            () -> overrides.current(),
            clock::get);

    @AfterEach
    void close() {
        dispatcher.close();
    }

    private CompletableFuture<Outcome> submit(String target, Action.Kind kind, long time) {
        return dispatcher.submit(
                new Action(target, time, kind, new Size(1, 0), new Size(2, 0), List.of(), 1L, null, null),
                Standing.NONE);
    }

    private Outcome resize() {
        return submit("logs", Action.Kind.RESIZE, NOW).join();
    }

    @ParameterizedTest
    @CsvSource({"-30000, APPLIED", "-30001, STALE", "86400000, STALE"})
    void onlyACurrentActionIsApplied(long offset, Status status) {
        assertThat(submit("logs", Action.Kind.RESIZE, NOW + offset).join().status())
                .isEqualTo(status);
    }

    @Test
    void anActionThatExpiresDuringItsReadsIsNotWritten() {
        duringRead = () -> clock.addAndGet(Units.MINUTE);

        assertThat(resize().explanation()).contains("expired");
        assertThat(writes).hasValue(0);
    }

    @Test
    void aPauseStopsAWriteBeforeTheControllerKnowsOfItButNotACleanUp() {
        duringRead = () -> directives.add(new Directive(Directive.Kind.PAUSE, "*", 1, null));

        assertThat(resize().explanation()).contains("paused");
        assertThat(writes).hasValue(0);
        assertThat(submit("logs", Action.Kind.INCLUDE, NOW).join().status()).isEqualTo(Status.APPLIED);
    }

    @Test
    void aNewPinStopsAWrite() {
        directives.add(new Directive(Directive.Kind.PIN, "logs", 1, new Pin(new Size(1, 0), NOW + 1)));

        assertThat(resize().status()).isEqualTo(Status.STALE);
    }

    @Test
    void nothingIsWrittenWhileTheOverridesCannotBeRead(@TempDir Path temp) throws IOException {
        overrides = new FileOverrides(Files.writeString(temp.resolve("overrides"), "\npause please\n")
                        .toString())
                .open();

        assertThat(resize().explanation()).contains("overrides:2 is not a pause");
        assertThat(writes).hasValue(0);
    }

    @Test
    void aHangingTargetHasOneCallInFlightAndDelaysNoOther() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        duringRead = release::join;
        CompletableFuture<Outcome> hanging = submit("logs", Action.Kind.RESIZE, NOW);

        assertThat(resize().explanation()).contains("still in flight");
        assertThat(submit("other", Action.Kind.RESIZE, NOW).join().status()).isEqualTo(Status.APPLIED);
        release.complete(null);
        assertThat(hanging.join().status()).isEqualTo(Status.APPLIED);
    }

    @ParameterizedTest
    @CsvSource({
        "403, true, REFUSED",
        "409, true, STALE",
        "429, true, UNREACHABLE",
        "503, true, FAILED",
        "503, false, UNREACHABLE"
    })
    void onlyAWriteWithAnUnknownFateHasFailed(int httpStatus, boolean writing, Status status) {
        Runnable fail = () -> {
            throw RemoteException.answered("The call", httpStatus, "");
        };
        duringRead = writing ? duringRead : fail;
        duringWrite = fail;

        assertThat(resize())
                .extracting("status", "explanation")
                .containsExactly(status, "The call answered " + httpStatus);
    }
}
