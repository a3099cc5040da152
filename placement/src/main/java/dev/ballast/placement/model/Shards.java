package dev.ballast.placement.model;

import dev.ballast.state.Require;
import dev.ballast.state.placement.Copy;
import dev.ballast.state.placement.IndexInfo;
import dev.ballast.state.placement.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which copies belong to one shard, and which to one index. No move changes it. */
public final class Shards {
    private static final int[] NO_COPIES = {};

    private final List<IndexInfo> indices = new ArrayList<>();
    private final Map<String, Integer> indexNumbers = new HashMap<>();
    private final Map<Id, Integer> shardNumbers = new HashMap<>();
    private final int[] indexOf;
    private final int[] shardOf;
    private final int[] primaries;
    private final int[][] copies;

    Shards(Snapshot snapshot) {
        for (IndexInfo index : snapshot.indices()) {
            Require.present("an entry of indices", index);
            Require.that(!indexNumbers.containsKey(index.name()), "indices lists " + index.name() + " twice");
            indexNumbers.put(index.name(), number(index));
        }
        int count = snapshot.shards().size();
        indexOf = new int[count];
        shardOf = new int[count];
        primaries = new int[count];
        Buckets members = new Buckets(count, count);
        int next = 0;
        for (Copy copy : snapshot.shards()) {
            Require.present("an entry of shards", copy);
            int index = indexNumbers.computeIfAbsent(
                    copy.index(), name -> number(new IndexInfo(name, Map.of(), false, null)));
            int shard = shardNumbers.computeIfAbsent(new Id(index, copy.shard()), id -> shardNumbers.size());
            if (copy.primary() || members.size(shard) == 0) {
                primaries[shard] = next;
            }
            indexOf[next] = index;
            shardOf[next] = shard;
            members.add(shard, next++);
        }
        copies = new int[shardNumbers.size()][];
        for (int shard = 0; shard < copies.length; shard++) {
            copies[shard] = members.toArray(shard);
        }
    }

    /** By number. An index that the snapshot does not describe has no settings. */
    public List<IndexInfo> indices() {
        return indices;
    }

    public int indexOf(int copy) {
        return indexOf[copy];
    }

    public IndexInfo index(int copy) {
        return indices.get(indexOf[copy]);
    }

    public int shardOf(int copy) {
        return shardOf[copy];
    }

    /** Every copy of the same shard, this one included. The array is shared and must not be changed. */
    public int[] siblings(int copy) {
        return copies[shardOf[copy]];
    }

    /** The shard's primary, or its first copy if none is marked. */
    public int primary(int copy) {
        return primaries[shardOf[copy]];
    }

    int[] copiesOf(String index, int shard) {
        Integer number = shardNumbers.get(new Id(indexNumbers.getOrDefault(index, -1), shard));
        return number == null ? NO_COPIES : copies[number];
    }

    private int number(IndexInfo index) {
        indices.add(index);
        return indices.size() - 1;
    }

    private record Id(int index, int shard) implements Comparable<Id> {
        /** An order keeps a hash table fast when many small numbers collide. */
        @Override
        public int compareTo(Id other) {
            return index == other.index ? Integer.compare(shard, other.shard) : Integer.compare(index, other.index);
        }
    }
}
