package dev.ballast.simulator.peers;

import dev.ballast.state.Size;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Sample;
import java.util.List;

/** A job's workers. They count as unready while it restarts, so that HPA is not misled by their idleness. */
final class WorkerMeter implements PodMeter {
    private int workers;
    private int ready;
    private int readings;
    private double cpu;

    @Override
    public void add(List<Sample> samples) {
        JobSample job = (JobSample) samples.getFirst();
        workers = job.workers();
        if (!job.running()) {
            ready = 0;
            clear();
            return;
        }
        ready = job.run() == null ? workers : job.run().workers();
        if (job.cpu() != null) {
            readings++;
            cpu += job.cpu();
        }
    }

    @Override
    public Pods read() {
        int measured = readings == 0 ? 0 : ready;
        Pods pods =
                new Pods(workers, measured, measured * cpu / Math.max(1, readings), ready - measured, workers - ready);
        clear();
        return pods;
    }

    @Override
    public Size size(int replicas) {
        return Size.ofWorkers(replicas);
    }

    private void clear() {
        readings = 0;
        cpu = 0;
    }
}
