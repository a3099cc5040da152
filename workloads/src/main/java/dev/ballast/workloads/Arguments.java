package dev.ballast.workloads;

import java.util.List;
import java.util.Map;

/**
 * The command line of both jobs.
 *
 * @param name the name of the job and of its consumer group
 * @param recordsPerSecond what one counting subtask can do
 * @param options the words after the first five
 */
record Arguments(
        String bootstrap, String input, String output, String name, double recordsPerSecond, List<String> options) {
    private static final int REQUIRED = 5;

    static Arguments parse(String[] words) {
        if (words.length < REQUIRED) {
            throw new IllegalArgumentException("Expected BOOTSTRAP INPUT OUTPUT NAME RECORDS_PER_SECOND");
        }
        List<String> options = List.of(words).subList(REQUIRED, words.length);
        return new Arguments(words[0], words[1], words[2], words[3], Double.parseDouble(words[4]), options);
    }

    /** Fetches are small because the backlog leaves out what was polled, and learns of new records only by a fetch. */
    Map<String, String> consumerSettings() {
        return Map.of(
                "group.id", name,
                "auto.offset.reset", "earliest",
                "max.poll.records", "16",
                "max.partition.fetch.bytes", "32768",
                "fetch.max.wait.ms", "100");
    }
}
