package dev.ballast.placement.exact;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.protobuf.TextFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The child process. Each line of its input is an amount of work to spend on the program in the workroom. The end of
 * its input means that the parent is gone, so it tidies up and stops, even in the middle of a solve.
 */
public final class SolverMain {
    private static final int SEED = 1;

    private SolverMain() {}

    public static void main(String[] args) throws IOException {
        Workroom room = new Workroom(Path.of(args[0]));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> fail(failure));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(room)));
        Loader.loadNativeLibraries();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            double work = Double.parseDouble(line);
            new Thread(() -> answer(room, work)).start();
        }
        leave(room);
    }

    private static void answer(Workroom room, double work) {
        try {
            Path draft = Files.write(
                    room.folder().resolve("draft"),
                    solve(Files.readString(room.program()), work).lines());
            Files.move(draft, room.answer(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            fail(e);
        }
    }

    private static Answer solve(String program, double work) throws IOException {
        CpModel model = new CpModel();
        TextFormat.merge(program, model.getBuilder());
        CpSolver solver = new CpSolver();
        // One worker and a limit on counted work give the same answer on a fast machine and a slow one.
        solver.getParameters()
                .setNumWorkers(1)
                .setRandomSeed(SEED)
                .setMaxDeterministicTime(work)
                .setCatchSigintSignal(false);
        CpSolverStatus status = solver.solve(model);
        if (status == CpSolverStatus.MODEL_INVALID) {
            throw new IOException("invalid program: " + model.validate());
        }
        return new Answer(
                status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.INFEASIBLE,
                solver.response().getDeterministicTime(),
                solver.response().getSolutionList());
    }

    private static void leave(Workroom room) {
        try {
            room.remove();
            Runtime.getRuntime().halt(0);
        } catch (IOException e) {
            fail(e);
        }
    }

    /** Halting skips the shutdown hook, which leaves the log for the parent to read. */
    private static void fail(Throwable failure) {
        System.err.println(failure);
        Runtime.getRuntime().halt(1);
    }
}
