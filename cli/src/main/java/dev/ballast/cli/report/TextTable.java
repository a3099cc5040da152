package dev.ballast.cli.report;

import java.util.ArrayList;
import java.util.List;

/** Lines up cells for the terminal. */
public final class TextTable {
    private TextTable() {}

    /** Names to the left, figures to the right. */
    public static List<String> lines(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        List<String> table = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(i == 0 ? row.get(i) + padding : "   " + padding + row.get(i));
            }
            table.add(line.toString());
        }
        return table;
    }
}
