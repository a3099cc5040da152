package dev.ballast.state.sample;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Json;
import dev.ballast.state.Require;
import dev.ballast.state.config.Units;
import dev.ballast.state.placement.Survey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A part of a survey that is small enough for Kafka. All pages of one survey bear the same time.
 *
 * @param page from 1 to {@code pages}
 * @param windowMs the length of the windows over which heat is smoothed
 */
public record SurveyPage(String target, @IsoTime long time, int page, int pages, long windowMs, Survey survey)
        implements Sample {
    static final int MOST_BYTES = 512 * 1024;
    private static final int MOST_PAGES = 10_000;

    public SurveyPage {
        Require.name("target", target);
        Require.positive("pages", pages, MOST_PAGES);
        Require.positive("page", page, pages);
        Require.that(windowMs > 0 && windowMs <= Units.DAY, "window_ms must be above 0, and at most a day");
        Require.present("survey", survey);
        Require.that(survey.time() <= time, "survey.time is later than time");
        Require.filled("survey.settings", survey.settings().values());
        Require.filled("survey.nodes", survey.nodes());
        Require.filled("survey.indices", survey.indices());
        Require.filled("survey.copies", survey.copies());
        survey.nodes()
                .forEach(node -> Require.filled("attributes", node.attributes().values()));
        survey.nodes().forEach(node -> Require.filled("roles", node.roles()));
        survey.indices()
                .forEach(index -> Require.filled("settings", index.settings().values()));
    }

    /** Cuts a survey into parts that each fill a page at most. */
    public static List<Survey> split(Survey whole) {
        List<Survey> parts = new ArrayList<>();
        long time = whole.time();
        parts.add(new Survey(time, whole.settings(), List.of(), List.of(), List.of()));
        runs(whole.nodes()).forEach(run -> parts.add(new Survey(time, Map.of(), run, List.of(), List.of())));
        runs(whole.indices()).forEach(run -> parts.add(new Survey(time, Map.of(), List.of(), run, List.of())));
        runs(whole.copies()).forEach(run -> parts.add(new Survey(time, Map.of(), List.of(), List.of(), run)));
        return parts;
    }

    /** The survey that the pages of one time make, in any order and with repeats. Empty if a page is missing. */
    public static Optional<Survey> join(Collection<SurveyPage> pages) {
        Map<Integer, Survey> parts = new TreeMap<>();
        pages.forEach(page -> parts.put(page.page(), page.survey()));
        if (pages.stream().anyMatch(page -> page.pages() != parts.size())) {
            return Optional.empty();
        }
        Map<String, String> settings = new TreeMap<>();
        parts.values().forEach(part -> settings.putAll(part.settings()));
        return parts.values().stream()
                .findFirst()
                .map(first -> new Survey(
                        first.time(),
                        settings,
                        all(parts.values(), Survey::nodes),
                        all(parts.values(), Survey::indices),
                        all(parts.values(), Survey::copies)));
    }

    private static <T> List<T> all(Collection<Survey> parts, Function<Survey, List<T>> items) {
        return parts.stream().map(items).flatMap(List::stream).toList();
    }

    private static <T> List<List<T>> runs(List<T> items) {
        List<List<T>> runs = new ArrayList<>();
        int room = 0;
        for (T item : items) {
            int size = Json.MAPPER.writeValueAsBytes(item).length + 1;
            if (size > room) {
                runs.add(new ArrayList<>());
                room = MOST_BYTES;
            }
            runs.get(runs.size() - 1).add(item);
            room -= size;
        }
        return runs;
    }
}
