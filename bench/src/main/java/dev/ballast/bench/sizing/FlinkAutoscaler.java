package dev.ballast.bench.sizing;

import dev.ballast.simulator.Scaler;
import dev.ballast.simulator.peers.Resize;
import dev.ballast.state.Size;
import dev.ballast.state.decision.Action;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.testbed.Checkout;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The real {@code flink-autoscaler} library. It needs Flink 1.19, so it shares only the samples' classes with us. */
final class FlinkAutoscaler implements Scaler {
    private static final ClassLoader APART = load(Checkout.file("bench/flink-autoscaler/target"));

    private final ToIntFunction<JobSample> operator;

    @SuppressWarnings("unchecked") // The class cannot be named here.
    FlinkAutoscaler(Map<String, String> options) {
        try {
            operator = (ToIntFunction<JobSample>) APART.loadClass("dev.ballast.bench.autoscaler.SimulatedOperator")
                    .getConstructor(Map.class)
                    .newInstance(options);
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException("flink-autoscaler refused " + options, e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("bench/flink-autoscaler is not built", e);
        }
    }

    @Override
    public List<Action> observe(List<Sample> samples) {
        JobSample job = (JobSample) samples.getFirst();
        int wanted = operator.applyAsInt(job);
        return wanted == job.workers() ? List.of() : List.of(Resize.after(job, job.size(), Size.ofWorkers(wanted)));
    }

    private static ClassLoader load(Path target) {
        ClassLoader shared = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith("dev.ballast.state.") ? Class.forName(name) : super.findClass(name);
            }
        };
        try {
            List<URL> urls = new ArrayList<>();
            urls.add(target.resolve("classes").toUri().toURL());
            for (String jar : Files.readString(target.resolve("classpath")).split(File.pathSeparator, -1)) {
                urls.add(Path.of(jar).toUri().toURL());
            }
            return new URLClassLoader("flink-autoscaler", urls.toArray(URL[]::new), shared);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
