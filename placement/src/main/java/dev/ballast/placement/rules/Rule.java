package dev.ballast.placement.rules;

/** One condition on moving a copy, from where the layout has it now, to a node. */
interface Rule {
    boolean allows(int copy, int to);

    /** Why not, as a clause. It is asked only about a move that this rule refuses. */
    String refusal(int copy, int to);

    /** Whether the rule keeps a copy where it is, whatever the target and whatever else moves. */
    default boolean fixes(int copy) {
        return false;
    }
}
