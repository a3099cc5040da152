package dev.ballast.simulator.trace;

import java.text.Normalizer;
import java.util.Arrays;

/** One column's text. It is packed, as millions of strings would take five times the memory. */
final class Cells {
    /** No time or number is longer, and a bound keeps the patterns that read them quick. */
    static final int MAX_LENGTH = 100;

    private final StringBuilder text = new StringBuilder();
    private int[] ends = new int[1024];
    private int size;

    /** Drops padding and a spreadsheet's mark for text, and turns wide digits and special spaces into plain ones. */
    static String tidy(String cell) {
        String plain = cell;
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) > 127) {
                plain = Normalizer.normalize(cell, Normalizer.Form.NFKC)
                        .replace('\u2212', '-')
                        .replace('\u2019', '\'')
                        .replaceAll("\\p{Cf}", "");
                break;
            }
        }
        plain = plain.strip();
        return plain.startsWith("'") ? plain.substring(1) : plain;
    }

    void add(String cell) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, 2 * size);
        }
        ends[size++] = text.append(cell).length();
    }

    String get(int row) {
        return text.substring(row == 0 ? 0 : ends[row - 1], ends[row]);
    }

    int size() {
        return size;
    }
}
