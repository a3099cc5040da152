package dev.ballast.simulator.trace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ballast.simulator.trace.TraceOptions.DateOrder;
import dev.ballast.simulator.trace.TraceOptions.Decimal;
import dev.ballast.simulator.trace.TraceOptions.Merge;
import dev.ballast.simulator.trace.TraceOptions.Unit;
import dev.ballast.state.config.ConfigException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceFileTest {
    /** 2027-01-14T12:00:00Z. */
    private static final long NOON = 1_799_928_000_000L;

    private static final Trace CLEAN = trace(NOON, 1200, 1500, 900);

    @TempDir
    private Path folder;

    private final List<String> notes = new ArrayList<>();

    /** $A, $B and $C stand for the three times, and ~ for the end of a line. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "timestamp,value~$A,1200~$B,1500~$C,900",
                "$A,1200~$B,1500~$C,900",
                "\ufeffTIME;VALUE\r~$A;1.200,0\r~$B;1 500\r~$C;900\r~",
                "time\tvalue\r$A\t1'200\r$B\t1.5E3\r$C\t\uff19\uff10\uff10",
                "| time | load |~|---|---|~| $A | 1200 |~| $B | 1500 |~| $C | 900 |",
                "time value~$A  1200~$B  1500~$C   900",
                "sep=,~\"Time\",\"sum(rate(x{a=\"\"b\"\"}[5m]))\"~$A,1.2 K~$B,1.50 K~$C,900",
                "Time,api~$A,1.2K req/s~$B,1.5K req/s~$C,900 req/s",
                "Time,200,500~$A,1200,1~$B,1500,2~$C,900,3",
                "Series;Time;Value~a;$A;1200~a;$B;1500~a;$C;900~b;$A;1~b;$B;2~b;$C;3",
                "time,pod,n~$A,a,1200~$A,b,1~$B,a,1500~$B,b,2~$C,a,900~$C,b,3",
                "\"@timestamp per minute\",\"Count of records\"~$C,900~$B,\"1,500\"~$A,\"1,200\"",
                "Report,~Exported,2027-02-01~,~when,n~,req/s~$A,1200~~,~$B,1500~$C,900~Total,3600~(3 rows)",
                "# Source: \"x~```csv~time,value,remark~$A,1200,\"two~lines\"~$B,1500,ok~$C,900,~,3600,~```",
                "value,time~1200,$A~1500,$B~900,$C~3600,Sum",
                ",time,n~0,$A,1200~1,$B,1500~2,$C,900",
                "time,cpu,value~$A,1,1200~$B,2,1500~$C,1,900",
                "time,value~$B,1500~$A,1200~time,value~$C,900~$B,1500",
                "date,time,value~14.01.2027,12:00,1200~14.01.2027,12:01,1500~14.01.2027,12:02,900",
                "date,time,n~46401,12:00,1200~46401,12:01,1500~46401,12:02,900",
                "day,timestamp,n~2027-01-14,1799928000,1200~2027-01-14,1799928060,1500~2027-01-14,1799928120,900",
                "Series;Time;Value~brief;$A;1~a;$A;1200~a;$B;1500~a;$C;900",
                "1799928000000,1200~1799928060000,1500~1799928120000,900",
                "1200|1799928000.000~1500|1799928060.000~900|1799928120.000",
                "t,v~1799928000000000000,1200~1799928060000000000,1500~1799928120000000000,900",
                "t;v~46401,5;1200~46401,500694444;1500~46401,501388889;900",
                "t,v~202701141200,1200~202701141201,1500~202701141202,900",
                "{job=\"a\"} =>~1200 @[1799928000]~1500 @[1799928060]~900 @[1799928120]~{job=\"b\"} =>~1 @[1799928000]",
                "{\"status\":\"success\",\"data\":{\"resultType\":\"matrix\",\"result\":[{\"metric\":{\"job\":\"a\"},"
                        + "\"values\":[[1799928000,\"1200\"],[1799928060.0,\"1500\"],[1799928120,\"900\"]]}]}}",
            })
    void everyLayoutGivesTheCleanTrace(String text) throws IOException {
        assertSame(read(text), CLEAN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "MMM d, yyyy '@' HH:mm:ss.SSS | UTC",
                "MMMM d'th' yyyy, HH:mm:ss.SSS | UTC",
                "M/d/yy h:mm a | UTC",
                "dd/MM/yyyy HH:mm | UTC",
                "d-MMM-yy H:mm | UTC",
                "yyyy/MM/dd HH:mm:ss,SSS | UTC",
                "yyyy-MM-dd'T'HH:mm:ssXXX | UTC",
                "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX | Asia/Kolkata",
                "yyyy-MM-dd HH:mm:ssX | America/New_York",
                "yyyy-MM-dd HH:mm:ss Z z | Europe/Berlin",
                "yyyy-MM-dd HH:mm:ss VV | Asia/Tokyo",
                "dd/MMM/yyyy:HH:mm:ss Z | America/Denver",
                "EEE MMM d HH:mm:ss z yyyy | America/Los_Angeles",
                "EEE, d MMM yyyy hh:mm:ss a 'GMT'xx | Pacific/Honolulu",
            })
    void everySpellingOfATimeGivesTheCleanTrace(String pattern, String zone) throws IOException {
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern(pattern, Locale.US).withZone(ZoneId.of(zone));
        String text = "time,value~\"%s\",1200~\"%s\",1500~\"%s\",900"
                .formatted(IntStream.range(0, 3)
                        .mapToObj(i -> format.format(Instant.ofEpochMilli(NOON + 60_000L * i)))
                        .toArray());
        assertSame(read(text), CLEAN);
        assertThat(notes).isEmpty();
    }

    @Test
    void utf16IsToldByItsMark() throws IOException {
        Path file =
                Files.writeString(folder.resolve("wide.csv"), expand("Zeit\tGröße~$A\t1200~$B\t1500~$C\t900"), UTF_16);
        assertSame(TraceFile.read(file), CLEAN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timestamp,cpu_usage,assigned_mem~0,1200,1~60,1500,2~120,900,3",
                "minutes,n~0,1200~1,1500~2,900",
                "time (ms),n~0,1200~60000,1500~120000,900",
                "0:00:00,1200~0:01:00,1500~0:02:00,900"
            })
    void timesMayCountFromZero(String text) throws IOException {
        assertSame(read(text), trace(0, 1200, 1500, 900));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "-", "(empty)", "null", "#N/A"})
    void aMissingValueIsAGapAndNotAZero(String blank) throws IOException {
        assertSame(read("time,value~$A,1200~$B," + blank + "~$C,900"), trace(NOON, 1200, 1050, 900));
        assertThat(notes).singleElement().asString().contains("1 row, first on line 3");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-28T22:00:00Z, Europe/Berlin, file",
        "2026-10-24T22:00:00Z, Europe/Berlin, file",
        "2026-10-24T22:00:00Z, Europe/London, reversed",
        "2026-11-01T02:00:00Z, America/New_York, sorted",
        "2026-03-08T04:00:00Z, America/Chicago, reversed"
    })
    void aChangeOfClocksLeavesTheTraceEven(Instant start, ZoneId zone, String order) throws IOException {
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm").withZone(zone);
        long[] times = IntStream.range(0, 40)
                .mapToLong(i -> start.toEpochMilli() + 900_000L * i)
                .toArray();
        double[] values = IntStream.range(0, 40).mapToDouble(i -> 100 + i).toArray();
        List<String> lines = IntStream.range(0, 40)
                .mapToObj(i -> format.format(Instant.ofEpochMilli(times[i])) + "," + values[i])
                .toList();
        String text = String.join(
                "~",
                switch (order) {
                    case "reversed" -> lines.reversed();
                    case "sorted" -> lines.stream().sorted().toList();
                    default -> lines;
                });
        Trace even = Trace.of("even", times, values);

        assertThat(demand(read(text))).containsExactly(demand(even));
        assertThat(notes).anyMatch(note -> note.contains("daylight saving"));
        assertSame(read(text, new TraceOptions(null, null, null, null, null, zone, null, false)), even);
    }

    static Stream<Arguments> ambiguous() {
        return Stream.of(
                arguments(
                        "t,v~01/02/2027 12:00,1200~01/02/2027 12:01,1500~01/02/2027 12:02,900",
                        "--date-order mdy",
                        new TraceOptions(null, null, DateOrder.MDY, null, null, null, null, false),
                        trace(NOON - 12 * 86_400_000L, 1200, 1500, 900)),
                arguments(
                        "t;v~$A;1,200~$B;1,500~$C;900",
                        "--decimal point",
                        new TraceOptions(null, null, null, Decimal.POINT, null, null, null, false),
                        CLEAN),
                arguments(
                        "t,v~$A,1000~$A,200~$B,1500~$C,900",
                        "--duplicates",
                        new TraceOptions(null, null, null, null, null, null, Merge.SUM, false),
                        CLEAN),
                arguments(
                        "t,v~$A Z,1200~2027-01-14 13:01,1500~$C Z,900",
                        "--zone",
                        new TraceOptions(null, null, null, null, null, ZoneId.of("Europe/Paris"), null, false),
                        CLEAN));
    }

    @ParameterizedTest
    @MethodSource("ambiguous")
    void anAmbiguousFileNamesTheOptionThatSettlesIt(String text, String option, TraceOptions options, Trace expected)
            throws IOException {
        assertThatThrownBy(() -> read(text)).hasMessageContaining("line ").hasMessageContaining(option);
        assertSame(read(text, options), expected);
    }

    @Test
    void aMarkInEveryRowIsAmbiguousOnlyIfTheDemandIsTakenAsItStands() throws IOException {
        String text = "t;v~$A;1.200~$B;1.500~$C;2.900";
        assertThatThrownBy(() -> read(text)).hasMessageContaining("--decimal");
        assertSame(
                read(text, new TraceOptions(null, null, null, null, null, null, null, true))
                        .scaled(1000),
                trace(NOON, 1200, 1500, 2900));
    }

    @Test
    void withoutAHeaderSecondsAreNotMistakenForRowNumbers() throws IOException {
        Trace trace = read(
                IntStream.rangeClosed(0, 10).mapToObj(i -> i + "," + 100 * i).collect(joining("~")));
        assertThat(demand(trace)).containsExactly(new double[] {250, 750}, within(1e-9));
    }

    @Test
    void daysThatFollowEachOtherSettleTheOrderOfADate() throws IOException {
        Trace dayFirst = read("t,v~01/07/2026 23:59,1~02/07/2026 00:00,2");
        Trace monthFirst = read("t,v~7/1/2026 23:59,1~7/2/2026 00:00,2");

        assertSame(dayFirst, trace(Instant.parse("2026-07-01T23:59:00Z").toEpochMilli(), 1, 2));
        assertSame(monthFirst, dayFirst);
        assertThat(notes).hasSize(2).allMatch(note -> note.contains("--date-order"));
    }

    @Test
    void aChoiceAmongColumnsIsNotedAndCanBeChanged() throws IOException {
        String text = "time,cpu,mem~$A,1,1200~$B,3,1500~$C,2,900";

        assertSame(read(text), trace(NOON, 1, 3, 2));
        assertSame(read(text, column("MEM")), CLEAN);
        assertSame(read("$A,1,1200~$B,3,1500~$C,2,900", column("3")), CLEAN);
        assertSame(read("Series;Time;Value~b;$A;1~b;$B;1~a;$A;1200~a;$B;1500~a;$C;900", column("a")), CLEAN);
        assertThat(notes).singleElement().asString().contains("\"cpu\", and not \"mem\"", "--column");
        assertThatThrownBy(() -> read(text, column("disk"))).hasMessageContaining("\"cpu\", \"mem\"");
    }

    @Test
    void theColumnAndUnitOfTimesCanBeGiven() throws IOException {
        TraceOptions options = new TraceOptions(null, "b", null, null, Unit.MIN, null, null, false);
        assertSame(read("a,b~900,0~1200,1~1500,2", options), trace(0, 900, 1200, 1500));
    }

    @Test
    void aCounterAndAHoleAreNoted() throws IOException {
        read(IntStream.range(0, 30)
                .mapToObj(i -> (i < 20 ? i : i + 60) * 60 + "," + 7 * i)
                .collect(joining("~", "seconds,n~", "")));
        assertThat(notes).hasSize(2);
        assertThat(notes.getFirst()).contains("1 gap", "1h 1m", "line 21");
        assertThat(notes.getLast()).contains("counter");
    }

    @Test
    void aStrayRepeatedTimeIsNotedAndNotRefused() throws IOException {
        Trace trace =
                read(IntStream.range(0, 99).mapToObj(i -> i * 60 + ",5~").collect(joining("", "seconds,n~", "60,9")));
        assertThat(trace.percentile(1)).isEqualTo(9);
        assertThat(notes).singleElement().asString().contains("line 101", "line 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "t,v~~$A,1~~$B,-2~$C,3 | line 5: the demand \"-2\" is negative",
                "t,v~$A,1~$B,+Inf~$C,3 | line 3: the demand \"+Inf\" is not a finite number",
                "t,v~$A,1~$B,1e999~$C,3 | line 3: the demand \"1e999\" is over",
                "t,v~$A,about 1~$B,2~$C,3 | line 2: the demand \"about 1\"",
                "v,t~#DIV/0!,$A~2,$B~3,$C | line 2: the demand \"#DIV/0!\"",
                "t,v~$A,900~$B,1.2m~$C,3 | line 3: the demand \"1.2m\" is in another unit",
                "t;v~$A;1.5~$B;2,5~$C;3 | line 3: the demand \"2,5\" does not fit the decimal point",
                "t,v~$A,1,200~$B,1,500~$C,900 | line 2: has 3 cells",
                "t,v~yesterday,1~$B,2~$C,3 | line 2: the time \"yesterday\"",
                "t,v~$A,1~,2~$C,3 | line 3: has a value but no time",
                "t,v~$A,1~2027-02-30 10:00,2 | line 3: there is no such date",
                "t,v~$A,1~$B,2~2072-01-14 12:02,3 | over the limit of 731",
                "t,v~0,1~5,2~1e40,3 | line 4: the time \"1e40\" is out of range",
                "t,v~$A,1~$B,2~$C,\"3 | line 4: a quote is not closed",
                "t,v~$A,1 | needs at least 2",
                "t,v~$A,~$B, | has 0 times with a value",
                "t,v | has no rows",
                "t~$A~$B | has no rows of time and demand",
                "~ | is empty",
                "{\"status\":\"error\",\"error\":\"bad step\"} | bad step",
                "{\"data\":{\"result\":[]}} | holds no series",
                "[{\"values\":[[1,2,3]]}] | not a pair",
                "[{\"values\":[[1, | breaks off",
            })
    void whatCannotBeUsedIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining("trace.csv: ")
                .hasMessageContaining(message);
    }

    @Test
    void aFileOverALimitIsRefused() throws IOException {
        assertThatThrownBy(() -> read("1,1\n".repeat(Rows.MAX_ROWS + 1000))).hasMessageContaining("over 5000000 rows");
        Path huge = folder.resolve("huge.csv");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(1L << 30);
        }
        assertThatThrownBy(() -> TraceFile.read(huge)).hasMessageContaining("over the limit of 256 MB");
    }

    private static TraceOptions column(String name) {
        return new TraceOptions(name, null, null, null, null, null, null, false);
    }

    private Trace read(String text) throws IOException {
        return read(text, TraceOptions.NONE);
    }

    private Trace read(String text, TraceOptions options) throws IOException {
        return TraceFile.read(Files.writeString(folder.resolve("trace.csv"), expand(text)), options, notes::add);
    }

    private static String expand(String text) {
        return text.replace("$A", "2027-01-14 12:00:00")
                .replace("$B", "2027-01-14 12:01:00")
                .replace("$C", "2027-01-14 12:02:00")
                .replace('~', '\n');
    }

    private static Trace trace(long start, double... eachMinute) {
        long[] times = IntStream.range(0, eachMinute.length)
                .mapToLong(i -> start + 60_000L * i)
                .toArray();
        return Trace.of("clean", times, eachMinute);
    }

    private static double[] demand(Trace trace) {
        return IntStream.range(0, trace.steps()).mapToDouble(trace::demand).toArray();
    }

    private static void assertSame(Trace actual, Trace expected) {
        assertThat(actual.startMillis()).isEqualTo(expected.startMillis());
        assertThat(demand(actual)).containsExactly(demand(expected), within(1e-9));
    }
}
