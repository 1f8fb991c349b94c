package org.sanwu.db.search.theory;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.db.search.query.QueryFault;

/**
 * How many hits have each combination of the features that a player can see at a glance, by result. Any condition on
 * those features can be counted from it exactly, without reading a table again.
 */
final class Profiles implements Consumer<Features> {
    static final List<Field> FIELDS = List.of(
            Field.OWN_STONES,
            Field.ENEMY_STONES,
            Field.OWN_SWING,
            Field.ENEMY_SWING,
            Field.OWN_THREATS,
            Field.ENEMY_THREATS,
            Field.OWN_PATTERNS,
            Field.ENEMY_PATTERNS,
            Field.OWN_OPEN,
            Field.ENEMY_OPEN,
            Field.OWN_BLOCKED,
            Field.ENEMY_BLOCKED,
            Field.OWN_MOBILITY,
            Field.ENEMY_MOBILITY);

    /** Every value is below this. */
    static final int VALUES = 64;

    /** How many bits each field has in a profile. */
    private static final int[] BITS = {4, 4, 1, 1, 5, 5, 4, 4, 5, 5, 4, 4, 6, 6};

    private static final int[] SHIFTS = IntStream.range(0, BITS.length)
            .map(field -> Arrays.stream(BITS, 0, field).sum())
            .toArray();

    /** Bounds the memory to 128 MiB for each thread. */
    private static final int MOST = 3 << 20;

    /** An open hash table of four numbers an entry: the profile, which is never 0, and its count for each result. */
    private long[] entries = new long[4 << 12];

    private int size;

    static int value(long profile, int field) {
        return (int) (profile >>> SHIFTS[field]) & ((1 << BITS[field]) - 1);
    }

    @Override
    public void accept(Features hit) {
        long profile = 0;
        for (int field = 0; field < BITS.length; field++) {
            long value = hit.get(FIELDS.get(field));
            assert value >>> BITS[field] == 0 : FIELDS.get(field);
            profile |= value << SHIFTS[field];
        }
        int entry = entry(profile);
        entries[entry + 1 + hit.get(Field.RESULT)]++;
    }

    void add(Profiles other) {
        addAll(other.entries);
    }

    private void addAll(long[] others) {
        for (int from = 0; from < others.length; from += 4) {
            if (others[from] == 0) continue;
            int to = entry(others[from]);
            for (int result = 1; result < 4; result++) entries[to + result] += others[from + result];
        }
    }

    private int entry(long profile) {
        int mask = entries.length - 1;
        int at = (int) (((profile ^ entries.length) * 0x9E3779B97F4A7C15L) >>> 36) * 4 & mask;
        while (entries[at] != profile && entries[at] != 0) at = (at + 4) & mask;
        if (entries[at] == profile) return at;
        if (size >= MOST) throw QueryFault.TOO_VARIED.exception();
        if (size >= entries.length / 16 * 3) {
            long[] old = entries;
            entries = new long[2 * old.length];
            size = 0;
            addAll(old);
            return entry(profile);
        }
        size++;
        entries[at] = profile;
        return at;
    }

    /** The entries, packed together: each a profile and its count for each result. */
    long[] toArray() {
        long[] packed = new long[4 * size];
        for (int from = 0, to = 0; from < entries.length; from += 4) {
            if (entries[from] == 0) continue;
            System.arraycopy(entries, from, packed, to, 4);
            to += 4;
        }
        return packed;
    }
}
