package dev.ballast.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ballast.state.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SimulateTest {
    private static final Instant START = Instant.parse("2027-01-04T22:00:00Z");

    @TempDir
    private Path folder;

    private Path trace;

    /** Four hours of a wave, with a burst that no policy sees coming. */
    @BeforeEach
    void writeTrace() throws IOException {
        trace = trace("load.csv", 241, minute -> 2000 + 900 * Math.sin(minute / 30.0) + (minute / 10 == 15 ? 9000 : 0));
    }

    @Test
    void theScoresCanBeRecomputedFromTheTimeline() throws IOException {
        Path timeline = folder.resolve("timeline.csv");
        JsonNode result = json("--policy", "backlog", "--worker-rate", 170, "--timeline", timeline);

        List<String> lines = Files.readAllLines(timeline);
        assertThat(lines).hasSize(1 + 240 * 12).startsWith("time,demand,workers,capacity");
        List<String[]> rows =
                lines.stream().skip(1).map(line -> line.split(",")).toList();
        double[] arrived = new double[rows.size()];
        double served = 0;
        double paid = 0;
        int breaches = 0;
        int rescales = 0;
        for (int step = 0; step < rows.size(); step++) {
            String[] row = rows.get(step);
            assertThat(row[0]).isEqualTo(START.plusSeconds(5L * step).toString());
            arrived[step] = (step == 0 ? 0 : arrived[step - 1]) + 5 * Double.parseDouble(row[1]);
            served = Math.min(arrived[step], served + 5 * Double.parseDouble(row[3]));
            paid += 5 * 170 * Integer.parseInt(row[2]);
            // Something that had arrived a minute ago is still waiting.
            breaches += step >= 12 && arrived[step - 12] > served + 1e-3 ? 1 : 0;
            rescales += step > 0 && !row[2].equals(rows.get(step - 1)[2]) ? 1 : 0;
        }
        assertThat(result.get("simulated").asBoolean()).isTrue();
        assertThat(result.get("waste").asDouble()).isCloseTo(paid / arrived[rows.size() - 1] - 1, within(1e-9));
        assertThat(result.get("breach").asDouble()).isPositive().isEqualTo((double) breaches / rows.size());
        assertThat(result.get("rescales_per_day").asDouble()).isPositive().isCloseTo(rescales * 6.0, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"flink, backlog", "elasticsearch, ingest-load"})
    void theDefaultIsAdaptiveAndThePageComparesAll(String target, String other) {
        assertThat(json("--target", target).get("policy").asString()).isEqualTo("adaptive");
        assertThat(simulate("--target", target, "--format", "html").out())
                .contains("<td>adaptive<", "<td>" + other + "<", "<td>hpa<", "<td>static<");
    }

    @Test
    void withoutARateTheTraceIsScaledTo64Workers() throws IOException {
        trace = trace("flat.csv", 61, _ -> 5);
        JsonNode result = json("--policy", "static", "--price", 0.5);

        assertThat(result.get("scale").asDouble()
                        * 5
                        / result.get("worker_rate").asDouble())
                .isEqualTo(64);
        assertThat(result.get("waste").asDouble()).isZero();
        assertThat(result.get("cost").asDouble()).isEqualTo(32);
        assertThat(result.has("policies")).isFalse();
    }

    @Test
    void aComparisonGivesEachPolicyTheScoreThatItHasAlone() {
        JsonNode all = json("--policy", "hpa,backlog", "--policy", "static");

        assertThat(all.get("policies").findValuesAsString("policy")).containsExactly("hpa", "backlog", "static");
        assertThat(all.get("waste")).isEqualTo(all.at("/policies/0/waste"));
        assertThat(all.at("/policies/1/waste"))
                .isEqualTo(json("--policy", "backlog").get("waste"));
    }

    @Test
    void theTextSaysThatItIsSimulatedAndHowItWasScaled() {
        assertThat(simulate("--policy", "ingest-load,static", "--target", "elasticsearch")
                        .out())
                .contains("Simulated Elasticsearch tier on load.csv: 4h", "needs 64 cores", "rejected", "core-hours")
                .containsPattern("(?m)^ingest-load +[\\d.]+% ")
                .containsPattern("(?m)^static +[\\d.]+% ");
    }

    @ParameterizedTest
    @CsvSource({
        "--policy backlog, --start-time 5m",
        "--policy backlog, --restart-time 0",
        "--policy backlog, --scaling-exponent 0.9",
        "--policy backlog, --skew 0.3",
        "--policy backlog, --min-workers 30",
        "--policy backlog, --max-workers 40",
        "--policy backlog, --set act=grow",
        "--policy adaptive, --set max_delay=10m",
        "--policy backlog, --set backlog.max_step=1.5",
        "--policy hpa, --set hpa.target_percent=50",
        "--policy ingest-load --target elasticsearch, --storage local",
        "--policy ingest-load --target elasticsearch, --zones 3",
        "--policy ingest-load --target elasticsearch, --node-cores 16",
        "--policy ingest-load --target elasticsearch, --min-nodes 12",
    })
    void anOptionReachesTheRun(String base, String option) {
        assertThat(json(words(base + " " + option)).get("waste"))
                .isNotEqualTo(json(words(base)).get("waste"));
    }

    @Test
    void theJournalHasADecisionForEveryRescale() throws IOException {
        Path file = folder.resolve("decisions.jsonl");
        JsonNode result = json("--policy", "backlog", "--decisions", file);

        List<JsonNode> decisions =
                Files.readAllLines(file).stream().map(Json.MAPPER::readTree).toList();
        assertThat(decisions).allMatch(decision -> decision.has("explanation"));
        assertThat(decisions)
                .filteredOn(decision -> decision.get("action").asString().startsWith("scale_"))
                .hasSize(result.get("rescales").asInt());
    }

    @ParameterizedTest
    @CsvSource({"1, 'the largest size, 200 workers'", "1000000, 'The smallest size, 1 worker'"})
    void aRateThatLeavesNoChoiceIsNoted(int rate, String note) {
        Invocation run = simulate("--policy", "backlog", "--worker-rate", rate, "--format", "json");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains(note);
        assertThat(run.lines().getFirst().at("/notes/0").asString()).contains(note);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--policy ingest-load | which is for --target elasticsearch",
                "--policy best | accepted for flink: adaptive, backlog, hpa, static",
                "--policy , | names no policy",
                "--worker-rate 0 | --worker-rate is 0",
                "--worker-rate NaN | --worker-rate is NaN",
                "--min-workers 9 --max-workers 3 | --min-workers is 9; accepted: 1 to 3",
                "--start-time soon | a duration",
                "--zones 2 | --zones is not for --target flink",
                "--target elasticsearch --node-cores 150 | at most 200 cores",
                "--zone Mars/Olympus | a time zone",
                "--policy backlog --set colour=red | colour is not a known key",
                "--policy backlog --set max_workers=3 | --max-workers",
                "--policy adaptive,backlog --set max_delay=2m | --set POLICY.KEY=VALUE",
                "--policy hpa --set max_step=3 | for no policy of this run",
                "--policy hpa,static --timeline unused | needs a single --policy",
                "--policy hpa --decisions unused | keeps no journal",
                "--timeline unused --decisions ./unused | the same file",
                "--policy hpa --timeline no/such/folder.csv | cannot write no/such/folder.csv",
            })
    void badUsageIsRefusedWithWhatIsAccepted(String arguments, String message) {
        Invocation run = simulate(words(arguments));

        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void theTraceIsNotOverwrittenEvenThroughALink() throws IOException {
        String before = Files.readString(trace);
        Invocation run = simulate("--timeline", Files.createSymbolicLink(folder.resolve("link.csv"), trace));

        assertThat(run.err()).contains("would overwrite the trace");
        assertThat(trace).hasContent(before);
    }

    @Test
    void aTimelineThatCannotBeFinishedFailsTheCommand() {
        assumeTrue(Files.exists(Path.of("/dev/full")));
        Invocation run = simulate("--policy", "static", "--timeline", "/dev/full");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("/dev/full could not be written in full");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void thePageStandsAloneAndKeepsAShortSpike() throws IOException {
        trace = trace("<b>.csv", 3 * 1440, minute -> minute == 3000 ? 4000 : 1000);
        String page = simulate("--policy", "static,hpa", "--worker-rate", 100, "--format", "html")
                .out();

        assertThat(page)
                .contains("&lt;b&gt;.csv", "The busiest 24 hours", "<h3>Demand", "<h3>Size", "<h3>Delay", "<h3>Cost")
                .doesNotContain("<b>", "<script", "http:", "https:", "NaN", "Infinity");
        String demand = Pattern.compile("class=\"range\"[^>]* d=\"([^\"]*)")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        // The plot is 160 high and ends at 4000, so the floor lies at 120 and the spike near 0.
        assertThat(demand).contains("V120").containsPattern("V\\dH");
    }

    private Path trace(String name, int minutes, IntToDoubleFunction demand) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                IntStream.range(0, minutes)
                        .mapToObj(minute -> START.plusSeconds(60L * minute) + "," + demand.applyAsDouble(minute))
                        .collect(joining("\n", "time,demand\n", "\n")));
    }

    private static Object[] words(String arguments) {
        return arguments.split(" ");
    }

    private Invocation simulate(Object... arguments) {
        return Invocation.of(Stream.concat(Stream.of("simulate", trace), Arrays.stream(arguments))
                .toArray());
    }

    private JsonNode json(Object... arguments) {
        Invocation run = simulate(Stream.concat(Arrays.stream(arguments), Stream.of("--format", "json"))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return Json.MAPPER.readTree(run.out());
    }
}
