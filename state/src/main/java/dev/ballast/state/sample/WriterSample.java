package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;
import org.jspecify.annotations.Nullable;

/**
 * A job tells the tier that it writes to what it has to deliver.
 *
 * @param target the tier
 * @param flow absent while the job's throughput or backlog is not known
 */
public record WriterSample(
        String target,
        @IsoTime long time,
        String job,
        @Nullable Flow flow) implements LinkSample {

    public WriterSample {
        Require.name("target", target);
        Require.name("job", job);
    }

    /**
     * A job's records.
     *
     * @param throughput what it gets through a second
     * @param arriving what comes in a second
     */
    public record Flow(double throughput, double arriving, double backlog) {
        /** A healthy job has seconds of work waiting. */
        private static final double BEHIND_SECONDS = 60;

        public Flow {
            Require.upTo("throughput", throughput, JobSample.MAX_RECORDS);
            Require.upTo("arriving", arriving, JobSample.MAX_RECORDS);
            Require.upTo("backlog", backlog, JobSample.MAX_RECORDS);
        }

        /** From averages, which can lie outside what a sample may say. */
        public static Flow of(double throughput, double backlogGrowth, double backlog) {
            return new Flow(possible(throughput), possible(throughput + backlogGrowth), backlog);
        }

        public boolean behind() {
            return backlog > BEHIND_SECONDS * throughput;
        }

        private static double possible(double rate) {
            return Math.max(0, Math.min(JobSample.MAX_RECORDS, rate));
        }
    }

    @Override
    public String tier() {
        return target;
    }

    public boolean behind() {
        return flow != null && flow.behind();
    }

    public WriterSample at(long heardAt) {
        return new WriterSample(target, heardAt, job, flow);
    }
}
