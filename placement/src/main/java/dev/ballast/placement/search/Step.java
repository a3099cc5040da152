package dev.ballast.placement.search;

/** New places for one copy or two. A copy that is sent to its home has its move dropped. */
record Step(int first, int firstTo, int second, int secondTo) {
    static final int NONE = -1;

    static Step of(int copy, int to) {
        return new Step(copy, to, NONE, NONE);
    }

    boolean single() {
        return second == NONE;
    }

    Step reversed() {
        return new Step(second, secondTo, first, firstTo);
    }
}
