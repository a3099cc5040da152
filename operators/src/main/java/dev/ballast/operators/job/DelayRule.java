package dev.ballast.operators.job;

import dev.ballast.operators.adaptive.Outlook;
import dev.ballast.operators.policy.Gate;
import dev.ballast.operators.policy.Payback;
import dev.ballast.state.Size;
import dev.ballast.state.Words;
import dev.ballast.state.config.Units;
import dev.ballast.state.decision.Reason;
import dev.ballast.state.learn.JobTraits;
import dev.ballast.state.learn.Learned;
import dev.ballast.state.learn.Surplus;
import dev.ballast.state.signal.Tick;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rule of the {@code adaptive} policy for a job. It grows at the last moment at which a restart still fits within
 * the delay that the user allows, and to the size that is cheapest for the forecast. Times are in milliseconds, and
 * work is in records a second times those.
 */
final class DelayRule implements Rule {
    /** Growth takes this multiple of the usual headroom, as demand that has risen tends to go on. */
    private static final double GROWTH_HEADROOM = 3;

    /** The share of the allowed delay that a planned restart may use. */
    private static final double MARGIN = 0.95;

    /** A decision rests on the last tick, and the next chance is a tick away. */
    private static final long REACTION_MILLIS = 2 * Tick.INTERVAL_MILLIS;

    /** A late job is sized to be on time again in this time. */
    private static final double RECOVERY_MILLIS = 90.0 * Units.SECOND;

    /** A new size must last through its restart and the settling after it, over which a surge may go on. */
    private static final long SURGE_MILLIS = 2 * Units.MINUTE;

    private static final double SURGE_FACTOR = 3.5;

    /** Growth is by one worker or subtask at least. */
    private static final double LEAST_GROWTH = 1.0001;

    private final Job job;
    private final JobSettings settings;
    private final Learned learned;
    private final JobTraits traits;
    private final Outlook outlook;
    private final double capacity;
    private final double delay;

    private DelayRule(Job job, JobSettings settings, Learned learned, JobTraits traits) {
        this.job = job;
        this.settings = settings;
        this.learned = learned;
        this.traits = traits;
        this.outlook = new Outlook(learned);
        this.capacity = behind() && job.throughput() > 0
                ? job.throughput()
                : traits.capacity().rate() * traits.pressure().ceiling();
        this.delay = JobLearner.delayMillis(job, learned.forecast());
    }

    /** Empty for a job that lacks a figure or gets one late, or has never been seen to work. */
    static Optional<DelayRule> of(Job job, JobSettings settings, @Nullable Learned learned) {
        JobTraits traits = learned == null ? null : learned.job();
        return learned != null
                        && traits != null
                        && traits.capacity().rate() > 0
                        && JobLearner.measurable(job)
                        && !Sights.slow(traits.sight(), job.time())
                ? Optional.of(new DelayRule(job, settings, learned, traits))
                : Optional.empty();
    }

    @Override
    public boolean callsForGrowth() {
        double coming = coming();
        if (coming > capacity) {
            return workAtStop(coming) / capacity + pause() > MARGIN * settings.maxDelayMillis();
        }
        return late();
    }

    @Override
    public boolean behind() {
        return Pressures.flatOut(traits.pressure(), job, settings);
    }

    @Override
    public Optional<String> draining() {
        return coming() > capacity ? Optional.empty() : job.draining(settings);
    }

    @Override
    public Demand growth() {
        double level = outlook.level();
        double backlog = workAtStop(coming()) + pause() * level;
        Outlook.Plan plan = outlook.cheapest(terms(backlog, GROWTH_HEADROOM));
        double urgent = level
                + SURGE_FACTOR * Math.max(0, outlook.at(SURGE_MILLIS) - level)
                + Math.max(0, backlog - settings.maxDelayMillis() * level) / RECOVERY_MILLIS;
        String why = (late()
                        ? "The delay is " + Words.duration((long) delay) + ", over"
                        : "With the restart that growth takes, the delay is about to pass")
                + " max_delay, " + Words.duration(settings.maxDelayMillis()) + ". " + Words.capital(flow())
                + "; "
                + (urgent > plan.capacity()
                        ? "staying ahead of it and catching up needs " + Words.rate(urgent)
                        : plan.clause(Words::rate));
        return new Share(Math.max(LEAST_GROWTH, Math.max(urgent, plan.capacity()) / capacity), why);
    }

    @Override
    public Optional<String> backlogged() {
        return !job.caughtUp(settings) || job.backlogGrowing()
                ? Optional.of(Words.capital(flow()) + ". It grows when max_delay, "
                        + Words.duration(settings.maxDelayMillis())
                        + ", calls for that, and shrinks only while the backlog is under "
                        + Words.duration(settings.shrink().backlogMillis()) + " and not growing.")
                : Optional.empty();
    }

    /** What is measured counts too, in case records have become dearer than was learned. */
    @Override
    public Demand present() {
        double measured = job.provenLoad() / traits.pressure().ceiling() * Math.min(1, job.keepUp());
        return new Share(Math.max(outlook.level() / capacity, measured), "");
    }

    @Override
    public String aim() {
        return "for the " + Words.rate(outlook.level()) + " that arrives";
    }

    @Override
    public Optional<Payback> payback(@Nullable Surplus before, Gate gate, Function<Demand, Size> smallest) {
        Outlook.Terms terms = terms(pause() * outlook.level(), 1);
        Outlook.Plan plan = outlook.cheapest(terms);
        Size size = smallest.apply(new Share(plan.capacity() / capacity, ""));
        // A restart that is longer than the allowed delay is a miss in itself, and waits until one can be afforded.
        boolean unaffordable = traits.restart().seen() > 0
                && pause() > settings.maxDelayMillis()
                && learned.budgets().missedMillis() > 0;
        double price = unaffordable ? Units.DAY : terms.priceMillis() / capacity;
        return Optional.of(Payback.of(before, gate, job.size(), size, plan.clause(Words::rate), price));
    }

    void addSignals(Map<String, Double> signals) {
        signals.put("capacity", capacity);
        signals.put("scaling_exponent", Capacities.exponent(traits.capacity()));
        signals.put("delay_seconds", delay / Units.SECOND);
        signals.put("restart_seconds", pause() / Units.SECOND);
        outlook.addSignals(signals);
    }

    private boolean late() {
        return delay > settings.maxDelayMillis() && !job.caughtUp(settings);
    }

    /** The mean demand until a growth that is decided now would stop the job. */
    private double coming() {
        return outlook.withHeadroom((long) (lead() / 2));
    }

    private double workAtStop(double coming) {
        return Math.max(0, work() + (coming - capacity) * lead());
    }

    private double work() {
        return job.backlog() * Units.SECOND;
    }

    private double lead() {
        return traits.restart().startMillis() + REACTION_MILLIS;
    }

    private double pause() {
        return traits.restart().pauseMillis();
    }

    private Outlook.Terms terms(double backlog, double headroom) {
        double unit = capacity / job.runningSize().width();
        return new Outlook.Terms(unit, outlook.price(pause() * capacity), backlog, headroom);
    }

    private String flow() {
        return Words.rate(outlook.level()) + " arrives and it can do " + Words.rate(capacity);
    }

    /** A multiple of the job's capacity. The part with the most load needs all of it, and the others their share. */
    private final class Share implements Demand {
        private final double factor;
        private final String why;

        Share(double factor, String why) {
            this.factor = factor;
            this.why = why;
        }

        @Override
        public double toGrow(double saturation, double load) {
            return stretched(behind() ? saturation : Math.min(1, relative(load)));
        }

        @Override
        public double toShrink(double load, double busiest) {
            return stretched(relative(Math.max(load, busiest * traits.pressure().ceiling())));
        }

        @Override
        public boolean behind() {
            return DelayRule.this.behind();
        }

        @Override
        public Reason reason() {
            return late() ? Reason.BACKLOG : Reason.FORECAST;
        }

        @Override
        public String forWorkers(int now, int wanted) {
            return why + ", which takes " + Words.count(wanted, "worker") + ".";
        }

        @Override
        public String forSubtasks(double need) {
            return why + ", for which this vertex needs " + Words.count(need, "subtask") + ".";
        }

        private double relative(double load) {
            return job.provenLoad() == 0 ? 1 : load / job.provenLoad();
        }

        private double stretched(double share) {
            return Capacities.sizeFor(factor * share, traits.capacity());
        }
    }
}
