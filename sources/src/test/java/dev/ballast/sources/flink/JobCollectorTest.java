package dev.ballast.sources.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.clients.RemoteException;
import dev.ballast.clients.flink.JobFinder;
import dev.ballast.clients.flink.JobSource;
import dev.ballast.state.Size;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.OwnJobs;
import dev.ballast.state.config.Section;
import dev.ballast.state.sample.Fault;
import dev.ballast.state.sample.JobSample;
import dev.ballast.state.sample.Sample;
import dev.ballast.state.sample.VertexLoad;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobCollectorTest {
    private FakeFlink flink;
    private JobSource source;
    private JobCollector collector;

    @BeforeEach
    void start() throws IOException {
        flink = new FakeFlink();
        Section entry = new Section(Path.of("test.yaml"), Map.of("url", flink.url()));
        source = JobSource.read("jobs/*", entry).orElseThrow();
        collector = new WatchedJobs(
                        source, BacklogSource.read(entry, Optional.empty()), new Catalog<>(Map.of("jobs/*", "jobs/*")))
                .open(() -> flink.now);
    }

    @AfterEach
    void stop() {
        collector.close();
        flink.close();
    }

    private List<Sample> polls(int count) {
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            samples.addAll(collector.sampleOnce());
            flink.passFiveSeconds();
        }
        return samples;
    }

    private JobSample after(int polls) {
        return (JobSample) polls(polls).get(polls - 1);
    }

    @Test
    void ratesHoldSteadyThoughTheJobManagerServesOldCounters() {
        flink.source.put("Source__in.pendingRecords", time -> 10 * time);
        IntStream.range(0, 8)
                .forEach(i -> flink.source.put(
                        "Source__in.KafkaSourceReader.topic.in.partition." + i + ".currentOffset", time -> 0));
        assertThat(after(3).throughput()).isNull();

        assertThat(polls(5))
                .allSatisfy(sample -> assertThat(sample)
                        .extracting("throughput", "backlogGrowth", "run.missing")
                        .containsExactly(1000.0, 20.0, null));
        JobSample sample = after(1);
        assertThat(sample.vertices().get(0).load().partitions()).isEqualTo(8);
        assertThat(sample.vertices().get(1).load().busy()).isCloseTo(0.8, within(1e-9));
        assertThat(sample.run().checkpointAgeMs()).isEqualTo(3000);
    }

    @ParameterizedTest
    @CsvSource({
        "Source__in.pendingRecords, 3000, 6000",
        "Source__in.source_backlog_elements, 3000, 6000",
        "Source__in.source_splits_0_backlog_elements, 3000, 3000",
        "Source__in.source_splits_0_backlog_bytes, 3000, 30",
        "Source__in.pendingBytes, 3000, 60",
        "Source__in.pendingBytes, -1,",
        "Source__in.pendingRecords, NaN,",
        "Source__in.somethingElse, 3000,"
    })
    void takesTheBacklogInRecordsFromEachKindOfSourceAndNeverGuessesZero(String metric, double each, Double records) {
        flink.source.put(metric, time -> each);

        JobSample sample = after(4);

        assertThat(sample.backlog()).isEqualTo(records);
        assertThat(sample.run().missing() == null).isEqualTo(records != null);
    }

    @Test
    void beamsUnknownFallsBackOnItsOtherGaugesAndFromKafkaIoMeansCaughtUp() {
        flink.source.putAll(Map.of(
                "Source__in.pendingBytes",
                time -> -1,
                "Source__in.source_splits_0_backlog_elements",
                time -> 7,
                "Source__in.source_bytes_read",
                time -> 2000,
                "Source__in.source_elements_read",
                time -> 1));
        assertThat(after(4).backlog()).isEqualTo(7);

        flink.source.put("Source__in.KafkaIOReader_rawSize/in-0", time -> 1);
        assertThat(after(15).backlog()).isZero();

        flink.source.put("Source__in.pendingBytes", time -> 50_000);
        assertThat(after(3).backlog()).isEqualTo(50);
    }

    /** flink-kubernetes-operator PR 542. */
    @Test
    void anIdleTopicWithNoLagMetricHasNoBacklog() {
        flink.source.put("Source__in.numRecordsIn", time -> 0);
        flink.source.put("numRecordsOut", time -> 0);

        assertThat(after(4)).extracting("throughput", "backlog", "run.missing").containsExactly(0.0, 0.0, null);
    }

    /** flink-kubernetes-operator PR 1139. */
    @ParameterizedTest
    @ValueSource(strings = {"zeros", "some subtasks", "frozen"})
    void theMetricsOfLostTaskManagersAreMissingAndNotLow(String loss) {
        flink.source.put("Source__in.pendingRecords", time -> 0);
        assertThat(after(4).throughput()).isEqualTo(1000);

        flink.complete = !loss.equals("zeros");
        flink.reporting = loss.equals("some subtasks") ? 1 : 2;
        flink.frozen = loss.equals("frozen");

        assertThat(polls(10)).extracting("throughput").isSubsetOf(1000.0, null);
        assertThat(after(1).throughput()).isNull();
        assertThat(after(1).run().missing()).contains("fresh metrics from every subtask");
    }

    @Test
    void aCounterThatFallsIsARestart() {
        after(4);
        flink.seconds = 1;

        JobSample sample = after(1);

        assertThat(sample.throughput()).isNull();
        assertThat(sample.run().uptimeMs()).isZero();
    }

    @Test
    void aSourceOfTheOldKindHasARateAndNoBusyTime() {
        flink.source.putAll(FakeFlink.task(Double.NaN));

        assertThat(after(7).vertices().get(0).load()).isEqualTo(VertexLoad.of(1000, null, null, 0));
    }

    @Test
    void aJobKeepsItsSizeWhileItRestarts() {
        Size size = after(1).size();
        flink.state = "RESTARTING";

        JobSample sample = after(1);

        assertThat(sample.running()).isFalse();
        assertThat(sample.size()).isEqualTo(size);
    }

    @Test
    void aPatternPassesOverBallastsOwnJobsAndRefusesTwins() {
        flink.names.addAll(List.of(OwnJobs.CONTROLLER, "twin", "twin"));

        assertThat(polls(1)).extracting(Sample::target).containsExactly("jobs/clicks", "jobs/twin");
        assertThat(((Fault) polls(1).get(1)).message()).contains("2 jobs match");
    }

    @Test
    void saysWhyItHasNoSample() {
        polls(1);
        flink.names.clear();
        assertThat(polls(14))
                .extracting(Sample::target)
                .startsWith("jobs/clicks")
                .endsWith("jobs/*");

        flink.close();
        assertThat(((Fault) polls(1).get(0)).message()).contains("could not connect");
    }

    @Test
    void anIdleSourceIsNotTakenForEmptyWhileItsConsumerGroupCannotBeRead() {
        flink.source.putAll(Map.of("Source__in.numRecordsIn", time -> 0, "numRecordsOut", time -> 0));
        JobMeter meter = new JobMeter("jobs/clicks", new BacklogSource("{name}", null, 0), group -> {
            throw RemoteException.unsent("Kafka is down");
        });
        List<Sample> samples = List.of();

        try (JobFinder finder = new JobFinder(source)) {
            for (int poll = 0; poll < 4; poll++, flink.passFiveSeconds()) {
                samples = meter.sample(
                        finder.read(finder.list().get("jobs/clicks")).orElseThrow(), "clicks", flink.now);
            }
        }

        assertThat(((Fault) samples.get(0)).message()).isEqualTo("Kafka is down");
        assertThat(((JobSample) samples.get(1)).run().missing()).contains("consumer group \"clicks\"");
    }
}
