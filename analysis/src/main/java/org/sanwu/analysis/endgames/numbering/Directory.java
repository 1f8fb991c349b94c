package org.sanwu.analysis.endgames.numbering;

/**
 * Which formations fit into one slice's free points, and their slots. Bans and flights have no arithmetic ranking, so
 * each word holds the fits of 32 formations in its low half and the number of earlier fits in its high half.
 */
public final class Directory {
    private final int room;
    private final long[] words;

    Directory(int room, int[] fits) {
        this.room = room;
        words = new long[fits.length + 1];
        long before = 0;
        for (int i = 0; i < fits.length; i++) {
            words[i] = (before << 32) | Integer.toUnsignedLong(fits[i]);
            before += Integer.bitCount(fits[i]);
        }
        words[fits.length] = before << 32;
    }

    int room() {
        return room;
    }

    public int slots() {
        return (int) (words[words.length - 1] >>> 32);
    }

    /** 1 if the formation fits, else 0. */
    public int fits(int formation) {
        return ((int) words[formation >>> 5] >>> formation) & 1;
    }

    /** The slot of a formation that fits; for any other, that of the next one that does. */
    public int slot(int formation) {
        long word = words[formation >>> 5];
        return (int) (word >>> 32) + Integer.bitCount((int) word & ~(-1 << formation));
    }

    /** Writes the formation of every slot. */
    public void formations(int[] into) {
        int slot = 0;
        for (int i = 0; i < words.length; i++) {
            for (int rest = (int) words[i]; rest != 0; rest &= rest - 1)
                into[slot++] = (i << 5) | Integer.numberOfTrailingZeros(rest);
        }
    }

    /** Replaces the ascending slots from {@code first} up to {@code end} by their formations. */
    void toFormations(int[] slots, int first, int end) {
        int at = 0;
        for (int i = first; i < end; i++) {
            int slot = slots[i];
            assert slot < slots() && (int) (words[at] >>> 32) <= slot : "slots must ascend";
            int step = 1;
            while (at + step < words.length && (int) (words[at + step] >>> 32) <= slot) {
                at += step;
                step *= 2;
            }
            for (step /= 2; step > 0; step /= 2) {
                if (at + step < words.length && (int) (words[at + step] >>> 32) <= slot) at += step;
            }
            int rest = (int) words[at];
            for (int skip = slot - (int) (words[at] >>> 32); skip > 0; skip--) rest &= rest - 1;
            slots[i] = (at << 5) | Integer.numberOfTrailingZeros(rest);
        }
    }
}
