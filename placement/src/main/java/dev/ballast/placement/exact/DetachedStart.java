package dev.ballast.placement.exact;

import java.io.IOException;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Starts a process without tying this class loader to the JVM's process reaper.
 *
 * <p>On Java 17 a new reaper thread keeps the context class loader of the thread that started the process, and the
 * loader of every class on its stack. The thread is then reused for as long as processes keep coming, so it would hold
 * a cancelled job's classes. The start therefore runs on the common pool, with only the JDK's own classes on the stack.
 */
final class DetachedStart {
    private static final int POOL_PATIENCE_SECONDS = 5;

    private DetachedStart() {}

    /** An interrupt is kept for later, since giving up here would lose the process. */
    static Process of(ProcessBuilder builder) throws IOException {
        FutureTask<?> start = new FutureTask<>(callableOfJdkClasses(builder));
        ForkJoinPool.commonPool().execute(start);
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return (Process) start.get(POOL_PATIENCE_SECONDS, TimeUnit.SECONDS);
                } catch (InterruptedException e) {
                    interrupted = true;
                } catch (TimeoutException poolIsBusy) {
                    start.run();
                }
            }
        } catch (ExecutionException e) {
            throw new IOException("it did not start: " + e.getCause(), e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A lambda would be a class of this loader. */
    private static Callable<?> callableOfJdkClasses(ProcessBuilder builder) {
        try {
            return MethodHandleProxies.asInterfaceInstance(
                    Callable.class,
                    MethodHandles.publicLookup().bind(builder, "start", MethodType.methodType(Process.class)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("ProcessBuilder.start is missing", e);
        }
    }
}
