package dev.ballast.state.placement;

import dev.ballast.state.IsoTime;
import dev.ballast.state.Require;

/** A move that Ballast has asked the cluster for. */
public record Transfer(
        String index,
        int shard,
        String from,
        String to,
        long bytes,
        @IsoTime long time) {
    public Transfer {
        Require.name("index", index);
        Require.name("from", from);
        Require.name("to", to);
        Require.upTo("bytes", bytes, Copy.MAX_BYTES);
    }

    public static Transfer of(Relocation move, long bytes, long time) {
        return new Transfer(move.index(), move.shard(), move.from(), move.to(), bytes, time);
    }

    public Relocation relocation() {
        return new Relocation(index, shard, from, to);
    }
}
