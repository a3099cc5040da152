package dev.ballast.placement.model;

import java.util.Arrays;

/** Numbered items, each in at most one numbered bucket. Adding and removing take constant time. */
public final class Buckets {
    private final int[][] items;
    private final int[] sizes;
    private final int[] places;

    public Buckets(int buckets, int itemCount) {
        items = new int[buckets][0];
        sizes = new int[buckets];
        places = new int[itemCount];
    }

    public int size(int bucket) {
        return sizes[bucket];
    }

    /** A removal changes the order. */
    public int get(int bucket, int place) {
        return items[bucket][place];
    }

    public int[] toArray(int bucket) {
        return Arrays.copyOf(items[bucket], sizes[bucket]);
    }

    public void add(int bucket, int item) {
        if (sizes[bucket] == items[bucket].length) {
            items[bucket] = Arrays.copyOf(items[bucket], 2 * sizes[bucket] + 2);
        }
        places[item] = sizes[bucket]++;
        items[bucket][places[item]] = item;
    }

    /** The item must be in this bucket. */
    public void remove(int bucket, int item) {
        int last = items[bucket][--sizes[bucket]];
        items[bucket][places[item]] = last;
        places[last] = places[item];
    }
}
