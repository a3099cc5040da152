package dev.ballast.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aNumberIsWrittenAsBigDecimalWritesIt() {
        Random random = new Random(1);
        DoubleStream.concat(
                        DoubleStream.of(-0.004, -0.05, 0.999, 10.1, 1e19, Double.NaN, Double.NEGATIVE_INFINITY),
                        random.doubles(5000, -1, 1).map(value -> value * Math.pow(10, random.nextInt(12))))
                .forEach(value -> assertThat(Words.number(value))
                        .isEqualTo(BigDecimal.valueOf(Math.round(value * 100), 2)
                                .stripTrailingZeros()
                                .toPlainString()));
    }

    @Test
    void aTimeIsWrittenAsInstantWritesIt() {
        long last = Words.YEAR_10000_MILLIS;
        LongStream.concat(
                        LongStream.of(0, -1000, 1500, 86_399_000, last - 1000, last),
                        new Random(2).longs(5000, 0, last / 1000).map(seconds -> seconds * 1000))
                .forEach(millis -> assertThat(Words.time(millis))
                        .isEqualTo(Instant.ofEpochMilli(millis).toString()));
    }
}
