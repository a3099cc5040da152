package dev.ballast.placement.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SolverProcessTest {
    private static final double ENDLESS = 1e6;

    private final FutureTask<Answer> endlessSolve = new FutureTask<>(() -> {
        try (SolverProcess solver = new SolverProcess(SolverClassPath::find)) {
            return solver.solve(hardProgram(), ENDLESS);
        }
    });
    private final Thread caller = new Thread(endlessSolve);

    @AfterEach
    void stop() throws InterruptedException {
        caller.interrupt();
        caller.join();
    }

    @Test
    void anInterruptLeavesNoProcessAndNoFile() {
        Child child = startEndlessSolve();

        caller.interrupt();

        assertThatThrownBy(endlessSolve::get).hasCauseInstanceOf(InterruptedException.class);
        child.assertGone();
    }

    @Test
    void aChildThatDiesIsAFailureThatLeavesNoFile() {
        Child child = startEndlessSolve();

        child.process().destroyForcibly();

        assertThatThrownBy(endlessSolve::get)
                .cause()
                .isInstanceOf(IOException.class)
                .hasMessageContaining("ended");
        child.assertGone();
    }

    @Test
    void aChildWhoseParentIsGoneTidiesUpAndStops() throws Exception {
        Workroom room = Workroom.create();
        Files.writeString(room.program(), hardProgram());
        Process process = new SolverProcess(SolverClassPath::find).start(room);
        try {
            process.outputWriter().append(ENDLESS + "\n").close();

            assertThat(process.waitFor()).isZero();
            assertThat(room.folder()).doesNotExist();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void theLoaderThatStartedAChildCanBeCollectedWhileItsReaperLives() throws Exception {
        List<Process> others = new ArrayList<>();
        try {
            // An idle reaper thread would be reused and prove nothing, so each is given a process to wait for.
            for (long i = Thread.getAllStackTraces().keySet().stream()
                            .filter(SolverProcessTest::reaps)
                            .count();
                    i > 0;
                    i--) {
                others.add(new ProcessBuilder("cat").start());
            }
            WeakReference<ClassLoader> loader = solveInALoaderOfItsOwn();

            await().until(() -> {
                System.gc();
                return loader.get() == null;
            });
            assertThat(Thread.getAllStackTraces().keySet())
                    .filteredOn(SolverProcessTest::reaps)
                    .hasSizeGreaterThan(others.size());
        } finally {
            for (Process other : others) {
                other.destroyForcibly().waitFor();
            }
        }
    }

    /** What a job does under Flink's user class loader. */
    public static final class Job implements Callable<List<Long>> {
        @Override
        public List<Long> call() throws Exception {
            Program program = new Program();
            Sum twice = new Sum().plus(program.variable(0, 9), 2);
            program.between(7, twice, 20);
            try (SolverProcess solver = new SolverProcess(SolverClassPath::find)) {
                return solver.solve(program.minimising(twice, new long[0]), 1).values();
            }
        }
    }

    private record Child(ProcessHandle process, Path folder) {
        void assertGone() {
            assertThat(process.isAlive()).isFalse();
            assertThat(folder).doesNotExist();
        }
    }

    private static boolean reaps(Thread thread) {
        return thread.getName().startsWith("process reaper");
    }

    private static WeakReference<ClassLoader> solveInALoaderOfItsOwn() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            FutureTask<?> job = new FutureTask<>((Callable<?>)
                    loader.loadClass(Job.class.getName()).getConstructor().newInstance());
            Thread task = new Thread(job);
            task.setContextClassLoader(loader);
            task.start();
            assertThat(job.get()).isEqualTo(List.of(4L));
            return new WeakReference<>(loader);
        }
    }

    /** Returns once the child has begun to unpack its native libraries. */
    private Child startEndlessSolve() {
        caller.start();
        List<String> words = await().until(
                        () -> ProcessHandle.current()
                                .children()
                                .flatMap(child -> child.info().arguments().stream())
                                .map(List::of)
                                .findFirst()
                                .orElse(List.of()),
                        arguments -> arguments.contains(SolverMain.class.getName()));
        Path folder = Path.of(words.getLast());
        await().until(() -> List.of(folder.toFile().list()).stream().anyMatch(name -> name.startsWith("ortools")));
        return new Child(ProcessHandle.current().children().findFirst().orElseThrow(), folder);
    }

    /** Several random knapsacks that must all be filled exactly. No solver settles it in the life of a test. */
    private static String hardProgram() {
        Program program = new Program();
        SplittableRandom random = new SplittableRandom(1);
        List<Sum> sacks = List.of(new Sum(), new Sum(), new Sum(), new Sum());
        for (int item = 0; item < 80; item++) {
            int taken = program.binary();
            sacks.forEach(sack -> sack.plus(taken, random.nextLong(1_000_000)));
        }
        sacks.forEach(sack -> program.between(sack.greatest() / 2, sack, sack.greatest() / 2));
        return program.minimising(sacks.get(0), new long[0]);
    }
}
