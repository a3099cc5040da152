package dev.ballast.jobs;

import static dev.ballast.jobs.Streams.named;

import dev.ballast.clients.kafka.KafkaSettings;
import dev.ballast.jobs.config.Config;
import dev.ballast.operators.control.ControlFunction;
import dev.ballast.operators.control.TargetRules;
import dev.ballast.operators.fleet.FleetFunction;
import dev.ballast.operators.place.SolveFunction;
import dev.ballast.operators.signal.SignalsFunction;
import dev.ballast.sinks.act.ActFunction;
import dev.ballast.sinks.act.Acting;
import dev.ballast.sinks.journal.TopicSinks;
import dev.ballast.sinks.override.TopicOverrides;
import dev.ballast.sources.decode.DecodeFunction;
import dev.ballast.sources.decode.TopicSource;
import dev.ballast.state.Words;
import dev.ballast.state.config.Catalog;
import dev.ballast.state.config.OwnJobs;
import dev.ballast.state.decision.JournalEntry;
import dev.ballast.state.decision.Step;
import dev.ballast.state.sample.Claim;
import dev.ballast.state.sample.Envelope;
import dev.ballast.state.sample.RawSample;
import dev.ballast.state.sample.SetAside;
import dev.ballast.state.signal.Tick;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** Decodes samples, keeps signals, decides and acts. */
public final class ControllerJob {
    public static final String NAME = OwnJobs.CONTROLLER;

    /** Actions in flight on one subtask. Each target has at most one. */
    private static final int MOST_IN_FLIGHT = 1000;

    private ControllerJob() {}

    /**
     * What leaves the controller.
     *
     * @param steps every evaluation, for those who want more than the journal
     * @param feedback must be led back to the controller's input
     */
    public record Outputs(
            DataStream<Step> steps,
            DataStream<JournalEntry> journal,
            DataStream<Envelope> feedback,
            DataStream<SetAside> setAside) {}

    /** Adds the pipeline. With {@code live} false, processing time plays no part, and no plan is solved. */
    public static Outputs build(
            DataStream<RawSample> input, Catalog<TargetRules> targets, Acting acting, boolean live) {
        SingleOutputStreamOperator<Envelope> samples = named(
                        "decode", input.process(new DecodeFunction(targets.map(TargetRules::inbox))))
                .setParallelism(input.getParallelism());

        // The only shuffle. The operators after it keep its key, and so each target's order.
        SingleOutputStreamOperator<Tick> ticks = named(
                "signals", samples.keyBy(envelope -> envelope.sample().target()).process(new SignalsFunction(live)));
        SingleOutputStreamOperator<Step> steps = named(
                "control",
                DataStreamUtils.reinterpretAsKeyedStream(ticks, Tick::target).process(new ControlFunction(targets)));
        DataStream<Envelope> acted = named(
                "act",
                AsyncDataStream.unorderedWait(
                        steps,
                        new ActFunction(acting),
                        ActFunction.TIMEOUT_MILLIS,
                        TimeUnit.MILLISECONDS,
                        MOST_IN_FLIGHT));

        DataStream<Envelope> turns = named(
                "fleet",
                DataStreamUtils.reinterpretAsKeyedStream(ticks.getSideOutput(SignalsFunction.CLAIMS), Claim::target)
                        .process(new FleetFunction(targets)));

        // Sent at once, so that a decision is ahead of its outcome in the journal.
        DataStream<JournalEntry> decisions = named(
                        "decisions", steps.flatMap(ControllerJob::news).returns(JournalEntry.class))
                .setBufferTimeout(0);
        DataStream<JournalEntry> outcomes =
                named("outcomes", acted.flatMap(ControllerJob::outcome).returns(JournalEntry.class));
        DataStream<SetAside> setAside = named(
                "count-set-aside",
                samples.getSideOutput(DecodeFunction.SET_ASIDE)
                        .union(ticks.getSideOutput(SignalsFunction.SET_ASIDE))
                        .map(new Tally<SetAside>("set_aside", bad -> Words.code(bad.reason())))
                        .returns(SetAside.class));
        DataStream<JournalEntry> journal = named(
                "count-journal",
                decisions
                        .union(outcomes)
                        .map(new Tally<JournalEntry>("journal", JournalEntry::label))
                        .returns(JournalEntry.class));
        DataStream<Envelope> feedback = acted.union(turns);
        return new Outputs(steps, journal, live ? feedback.union(proposals(steps)) : feedback, setAside);
    }

    private static DataStream<Envelope> proposals(SingleOutputStreamOperator<Step> steps) {
        return named(
                "solve",
                AsyncDataStream.unorderedWait(
                        steps.getSideOutput(ControlFunction.PROBLEMS),
                        new SolveFunction(),
                        SolveFunction.TIMEOUT_MILLIS,
                        TimeUnit.MILLISECONDS,
                        MOST_IN_FLIGHT));
    }

    /** The controller between its Kafka topics. */
    public static Outputs onKafka(StreamExecutionEnvironment env, Config config, KafkaSettings kafka) {
        DataStream<RawSample> input = Streams.from(env, "metrics-topic", TopicSource.metrics(kafka));
        Acting acting = new Acting(config.actuators(), new TopicOverrides(kafka), System::currentTimeMillis);
        Outputs outputs = build(input, config.rules(), acting, true);
        Streams.to(outputs.journal(), "journal-topic", TopicSinks.journal(kafka));
        Streams.to(outputs.feedback(), "feedback-topic", TopicSinks.metrics(kafka));
        Streams.to(outputs.setAside(), "dead-letter-topic", TopicSinks.deadLetter(kafka));
        return outputs;
    }

    private static void news(Step step, Collector<JournalEntry> out) {
        step.journalled().map(JournalEntry::of).forEach(out::collect);
    }

    private static void outcome(Envelope feedback, Collector<JournalEntry> out) {
        if (feedback.outcome() != null) {
            out.collect(JournalEntry.of(feedback.outcome()));
        }
    }
}
