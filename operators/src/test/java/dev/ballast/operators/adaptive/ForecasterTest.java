package dev.ballast.operators.adaptive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.operators.Seeded;
import dev.ballast.state.config.Units;
import dev.ballast.state.learn.Budgets;
import dev.ballast.state.learn.Forecast;
import dev.ballast.state.learn.Learned;
import java.time.Instant;
import java.util.Arrays;
import java.util.Random;
import java.util.function.LongToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecasterTest {
    private static final long AHEAD = 30 * Units.MINUTE;
    private static final long MONDAY = Instant.parse("2027-01-04T00:00:00Z").toEpochMilli();

    private Forecast forecast;
    private long now;

    /** The function takes the time since Monday. */
    private Outlook observe(long until, LongToDoubleFunction demand) {
        for (; now <= until; now += 30 * Units.SECOND) {
            forecast = Forecaster.observe(forecast, MONDAY + now, demand.applyAsDouble(now));
        }
        return new Outlook(new Learned(forecast, new Budgets(0, 0, 0, 0, 0, Budgets.Wishes.NONE), null, null));
    }

    private static double officeHours(long time) {
        long hour = time % Units.DAY / Units.HOUR;
        return hour >= 9 && hour < 17 ? 150 : 100;
    }

    @Test
    void withNoRecordTheForecastIsThePresent() {
        Outlook outlook = observe(Units.MINUTE, time -> 100 + time / 1000.0);

        assertThat(outlook.at(AHEAD)).isEqualTo(outlook.level());
        assertThat(outlook.withHeadroom(AHEAD)).isGreaterThan(outlook.level());
    }

    @Test
    void aTrendThatHasHeldIsCarriedOn() {
        Outlook outlook = observe(6 * Units.HOUR, time -> 100 + (double) time / Units.MINUTE);

        assertThat(outlook.at(AHEAD) - outlook.level()).isCloseTo(30, within(5.0));
    }

    @Test
    void aRiseThatComesEveryDayIsForeseen() {
        Outlook outlook = observe(5 * Units.DAY + 8 * Units.HOUR + 45 * Units.MINUTE, ForecasterTest::officeHours);

        assertThat(outlook.level()).isEqualTo(100);
        assertThat(outlook.at(AHEAD)).isBetween(120.0, 160.0);
    }

    @Test
    void aBatchAtTheTopOfEveryHourIsForeseen() {
        Outlook outlook =
                observe(12 * Units.HOUR - 90 * Units.SECOND, time -> time % Units.HOUR < 5 * Units.MINUTE ? 200 : 100);

        assertThat(outlook.at(2 * Units.MINUTE)).isGreaterThan(125);
    }

    @ParameterizedTest
    @CsvSource({"4, 125, 160", "5, 95, 110"})
    void aRiseThatComesOnWeekdaysIsNotExpectedOnSaturday(int day, double least, double most) {
        Outlook outlook = observe(
                (21 + day) * Units.DAY + 8 * Units.HOUR + 45 * Units.MINUTE,
                time -> time / Units.DAY % 7 < 5 ? officeHours(time) : 100);

        assertThat(outlook.at(AHEAD)).isBetween(least, most);
    }

    @Seeded(tries = 5, seed = 1)
    void aRandomWalkEarnsNoTrustAndMuchHeadroom(Random random) {
        double[] level = {10_000};
        Outlook outlook = observe(3 * Units.DAY, _ -> level[0] += 10 * random.nextGaussian());

        double deviation = 10 * Math.sqrt(60);
        assertThat(outlook.at(AHEAD)).isCloseTo(outlook.level(), within(deviation / 2));
        double[] headroom = new double[24];
        Arrays.setAll(headroom, _ -> {
            Outlook later = observe(now + Units.HOUR, _ -> level[0] += 10 * random.nextGaussian());
            return later.withHeadroom(AHEAD) - later.at(AHEAD);
        });
        assertThat(Arrays.stream(headroom).average().orElseThrow()).isBetween(0.5 * deviation, 1.5 * deviation);
    }

    @Seeded(tries = 20, seed = 2)
    void gapsZerosAndSpikesLeaveItFiniteAndBounded(Random random) {
        for (int phase = 0; phase < 30; phase++) {
            double demand = random.nextInt(3) == 0 ? 0 : Math.pow(10, 15 * random.nextDouble() - 3);
            now += random.nextInt(4) == 0 ? random.nextLong(9 * Units.DAY) / 5000 * 5000 : 0;
            Outlook outlook = observe(now + random.nextLong(Units.HOUR), _ -> demand);

            assertThat(outlook.at(AHEAD)).isBetween(0.0, 2.26 * demand);
            assertThat(outlook.withHeadroom(AHEAD)).isFinite();
        }
    }
}
