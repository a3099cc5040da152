package dev.ballast.clients.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.clients.kube.JobResource;
import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.config.Section;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobSourceTest {
    private static JobSource source(String key, Map<String, Object> entry) {
        return JobSource.read(key, new Section(Path.of("test.yaml"), entry)).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jobs/*       |           | Click Count | jobs/Click Count
            jobs/clicks* |           | clicks-eu   | jobs/clicks-eu
            jobs/clicks* |           | orders      |
            jobs/*       | etl-*     | orders      |
            jobs/*       |           | count(*)    | jobs/count(_)
            eu/clicks    |           | clicks      | eu/clicks
            clicks       | clicks-v* | clicks-v7   | clicks
            """)
    void namesATargetByItsEntryAndItsJob(String key, String job, String name, String target) {
        Map<String, Object> entry =
                job == null ? Map.of("url", "http://localhost") : Map.of("url", "http://localhost", "job", job);

        assertThat(source(key, entry).target(name)).isEqualTo(Optional.ofNullable(target));
    }

    @Test
    void longNamesThatDifferAtTheEndStayApart() {
        JobSource source = source("jobs/*", Map.of("url", "http://localhost"));

        assertThat(source.target("x".repeat(900) + 1).orElseThrow())
                .hasSizeLessThan(Require.MAX_NAME_LENGTH)
                .isNotEqualTo(source.target("x".repeat(900) + 2).orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"example.com/", "a.b", "me@host", "a:1#", ""})
    void aResourceCannotLeadTheUrlElsewhere(String cluster) {
        JobSource source =
                source("jobs/*", Map.of("kubernetes", Map.of("kind", "FlinkSessionJob", "namespace", "streams")));
        Function<String, JobResource> on = name -> new JobResource(
                source.kubernetes(),
                Json.MAPPER.valueToTree(
                        Map.of("metadata", Map.of("name", "clicks"), "spec", Map.of("deploymentName", name))),
                Json.MAPPER.missingNode());

        assertThat(source.urlOf(on.apply("shared"))).hasToString("http://shared-rest.streams:8081");
        assertThatThrownBy(() -> source.urlOf(on.apply(cluster))).hasMessageContaining("cannot go into the url");
    }
}
