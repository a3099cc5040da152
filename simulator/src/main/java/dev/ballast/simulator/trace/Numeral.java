package dev.ballast.simulator.trace;

import dev.ballast.simulator.trace.TraceOptions.Decimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as it was written, before it is known which mark is the decimal one.
 *
 * @param factor what a suffix such as K or Mi stands for
 * @param unit what follows that suffix
 */
record Numeral(String digits, double factor, String unit) {
    private static final Set<String> MISSING = Set.of(
            "",
            "-",
            "--",
            "\u2013",
            "\u2014",
            "nan",
            "null",
            "none",
            "na",
            "n/a",
            "#n/a",
            "(empty)",
            "(null)",
            "(blank)",
            "(missing value)",
            "no data",
            "undefined");

    private static final Pattern WRITTEN = Pattern.compile(
            "([-+]?[.,]?\\d(?:[\\d.,']| (?=\\d{3}))*+(?:[eE][-+]?\\d{1,3})?)( ?)([\\p{L}%/][\\p{L}%/ ]*)?");

    /** A prefix counts only before nothing, a space or a short unit: the T of Transactions is none. */
    private static final Pattern SCALED = Pattern.compile(
            "([KMGT]i|Mil|Bil|Tri|thousand|million|billion|[kKMGT]|B(?= ))(| .*|/.*|[Bb](?:it)?(?:/s|ps)?|(?:ops|req|rps).*)");

    private static final Pattern WITH_POINT = grammar("\\.", ",");
    private static final Pattern WITH_COMMA = grammar(",", "\\.");
    private static final Pattern GROUPING = Pattern.compile("[ ']");

    private static Pattern grammar(String decimal, String group) {
        String groups = "[1-9]\\d{0,2}(?:[ '" + group + "]\\d{2,3})*[ '" + group + "]\\d{3}";
        return Pattern.compile("[-+]?(?:\\d*|" + groups + "(?!.*[eE]))(?:" + decimal + "\\d*)?(?:[eE].*)?");
    }

    static boolean isMissing(String cell) {
        return cell.isEmpty()
                || (!Character.isDigit(cell.charAt(0)) && MISSING.contains(cell.toLowerCase(Locale.ROOT)));
    }

    static @Nullable Numeral of(String cell) {
        if (cell.length() > Cells.MAX_LENGTH) {
            return null;
        }
        if (isPlain(cell)) {
            return new Numeral(cell, 1, "");
        }
        Matcher written = WRITTEN.matcher(cell);
        if (!written.matches()) {
            return null;
        }
        Numeral numeral = withSuffix(written.group(1), !written.group(2).isEmpty(), written.group(3));
        return numeral.fits(Decimal.POINT) || numeral.fits(Decimal.COMMA) ? numeral : null;
    }

    private static Numeral withSuffix(String digits, boolean spaced, @Nullable String suffix) {
        if (suffix == null) {
            return new Numeral(digits, 1, "");
        }
        // Kibana's 1.2B is billions, and Grafana's 12 B is bytes.
        if (suffix.equals("B") && !spaced) {
            return new Numeral(digits, factor(suffix), "");
        }
        Matcher scaled = SCALED.matcher(suffix);
        return scaled.matches()
                ? new Numeral(digits, factor(scaled.group(1)), scaled.group(2).strip())
                : new Numeral(digits, 1, suffix);
    }

    private static double factor(String prefix) {
        return switch (prefix) {
            case "k", "K", "thousand" -> 1e3;
            case "M", "Mil", "million" -> 1e6;
            case "G", "B", "Bil", "billion" -> 1e9;
            case "T", "Tri" -> 1e12;
            default -> Math.pow(1024, 1 + "KMGT".indexOf(prefix.charAt(0)));
        };
    }

    /** Digits with at most one point among them, as nearly all cells are. */
    private static boolean isPlain(String text) {
        int points = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '.') {
                points++;
            } else if (c < '0' || c > '9') {
                return false;
            }
        }
        return points <= 1 && text.length() > points;
    }

    boolean isBare() {
        return factor == 1 && unit.isEmpty();
    }

    boolean isMarked() {
        return digits.indexOf('.') >= 0 || digits.indexOf(',') >= 0;
    }

    boolean fits(Decimal mark) {
        if (isPlain(digits) && (mark == Decimal.POINT || !isMarked())) {
            return true;
        }
        return (mark == Decimal.POINT ? WITH_POINT : WITH_COMMA).matcher(digits).matches();
    }

    /** Only for a mark that fits. */
    double value(Decimal mark) {
        String plain = mark == Decimal.POINT
                ? digits.replace(",", "")
                : digits.replace(".", "").replace(',', '.');
        return Double.parseDouble(
                        isPlain(plain) ? plain : GROUPING.matcher(plain).replaceAll(""))
                * factor;
    }

    double anyValue() {
        return value(fits(Decimal.POINT) ? Decimal.POINT : Decimal.COMMA);
    }
}
