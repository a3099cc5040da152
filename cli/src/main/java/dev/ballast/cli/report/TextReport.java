package dev.ballast.cli.report;

import java.util.ArrayList;
import java.util.List;

/** A plan for the terminal. */
final class TextReport {
    private static final int MOST_NODES = 12;
    private static final String INDENT = "  ";

    private final List<String> lines = new ArrayList<>();

    private TextReport() {}

    /** The moves come first, since they can fill many screens and the summary should be what stays in view. */
    static String of(Report report) {
        TextReport text = new TextReport();
        text.section("Moves, in order", report.plan().moves());
        text.lines.add(report.headline());
        text.lines.add("");
        report.tiers().forEach(text::tier);
        text.section("Notes", report.notes());
        return String.join("\n", text.lines).stripTrailing();
    }

    private void tier(TierChange tier) {
        List<String> body = TextTable.lines(tier.peakTable());
        body.addAll(tier.findings());
        body.add("");
        List<List<String>> nodes = tier.nodeTable();
        int shown = Math.min(nodes.size(), 1 + MOST_NODES);
        body.addAll(TextTable.lines(nodes.subList(0, shown)));
        if (shown < nodes.size()) {
            body.add("and " + (nodes.size() - shown) + " more; --format html shows all");
        }
        section(tier.title(), body);
    }

    private void section(String title, List<?> body) {
        if (!body.isEmpty()) {
            lines.add(title + ":");
            body.forEach(line -> lines.add((INDENT + line).stripTrailing()));
            lines.add("");
        }
    }
}
