package dev.ballast.bench.models;

import dev.ballast.state.Words;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.Map;

/** The error of the job model and of the tier model, against real Flink and real Elasticsearch. */
public final class Models {
    private Models() {}

    public static Map<String, Object> measure() throws InterruptedException {
        Map<String, Object> results = new LinkedHashMap<>();
        System.err.println("A Flink job");
        Comparison job = RealJob.compare();
        results.put("job", noted(job, job.ofJob()));
        for (RealTier.Limit limit : RealTier.Limit.values()) {
            System.err.println("An Elasticsearch tier that is limited by its " + Words.code(limit));
            Comparison tier = RealTier.compare(limit);
            results.put("tier_" + Words.code(limit), noted(tier, tier.ofTier()));
        }
        return results;
    }

    /** A real node's rate falls when the machine is busy, so the load average belongs to the result. */
    private static Map<String, Object> noted(Comparison comparison, Map<String, Object> figures) {
        System.err.println(comparison.table());
        double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        figures.put("load_average", Math.round(load * 10) / 10.0);
        return figures;
    }
}
