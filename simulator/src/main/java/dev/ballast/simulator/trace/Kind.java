package dev.ballast.simulator.trace;

/** What a cell looks like, taken by itself. */
enum Kind {
    MISSING,
    NUMBER,
    /** A number with a unit. */
    AMOUNT,
    DATE,
    /** A time of day. */
    CLOCK,
    DATE_AND_CLOCK,
    TEXT;

    static Kind of(String cell) {
        if (Numeral.isMissing(cell)) {
            return MISSING;
        }
        Numeral number = Numeral.of(cell);
        if (number != null && number.isBare()) {
            return NUMBER;
        }
        Stamp stamp = new StampReader().read(cell);
        if (stamp == null) {
            return number == null ? TEXT : AMOUNT;
        }
        if (stamp.day() == null) {
            return CLOCK;
        }
        return stamp.hasClock() ? DATE_AND_CLOCK : DATE;
    }

    boolean isTime() {
        return this == NUMBER || this == DATE || this == CLOCK || this == DATE_AND_CLOCK;
    }

    boolean isData() {
        return this != MISSING && this != TEXT;
    }
}
