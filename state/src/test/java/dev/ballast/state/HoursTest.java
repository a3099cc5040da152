package dev.ballast.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.state.config.ConfigException;
import dev.ballast.state.config.Hours;
import dev.ballast.state.config.Section;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoursTest {
    private static Hours read(String hours, String zone) {
        return Hours.read(new Section(Path.of("test.yaml"), Map.of("hours", hours, "time_zone", zone)))
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "22:00-06:00, UTC, 2027-01-04T22:00:00Z, true",
        "22:00-06:00, UTC, 2027-01-04T05:59:59Z, true",
        "22:00-06:00, UTC, 2027-01-04T06:00:00Z, false",
        "1:30 - 24:00, UTC, 2027-01-04T23:59:00Z, true",
        "1:30 - 24:00, UTC, 2027-01-04T00:30:00Z, false",
        "02:00-03:00, Europe/Stockholm, 2027-01-04T01:30:00Z, true",
        "02:00-03:00, Europe/Stockholm, 2027-07-04T01:30:00Z, false"
    })
    void followTheClocksOfTheirZone(String hours, String zone, Instant time, boolean included) {
        assertThat(read(hours, zone).include(time.toEpochMilli())).isEqualTo(included);
    }

    @ParameterizedTest
    @CsvSource({
        "22-06, UTC, hours",
        "25:00-06:00, UTC, hours",
        "06:00-06:00, UTC, hours",
        "22:00-06:00, Mars, time_zone"
    })
    void nameTheKeyThatIsWrong(String hours, String zone, String key) {
        assertThatThrownBy(() -> read(hours, zone))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(key + " is");
    }
}
