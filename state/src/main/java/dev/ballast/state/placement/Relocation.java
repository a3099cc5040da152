package dev.ballast.state.placement;

import dev.ballast.state.Require;

/** One move of one copy, between nodes given by name. */
public record Relocation(String index, int shard, String from, String to) {
    public Relocation {
        Require.name("index", index);
        Require.name("from", from);
        Require.name("to", to);
    }

    @Override
    public String toString() {
        return index + "[" + shard + "] from " + from + " to " + to;
    }
}
