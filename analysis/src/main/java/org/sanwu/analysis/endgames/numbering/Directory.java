package org.sanwu.analysis.endgames.numbering;

/**
 * Which formations fit into one slice's free points, and their slots. Bans have no arithmetic ranking, so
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

    /** The slot of a formation that fits. */
    public int slot(int formation) {
        long word = words[formation >>> 5];
        return (int) (word >>> 32) + Integer.bitCount((int) word & ~(-1 << formation));
    }

    /** Writes the formation of every slot, and up to {@link BitScan#SPARE} numbers more. */
    public void formations(int[] into) {
        for (int i = 0, slot = 0; i < words.length - 1; i += 2) {
            long fits = (words[i] & 0xffffffffL) | (words[i + 1] << 32);
            if (fits != 0) slot = BitScan.append(fits, i << 5, into, slot);
        }
    }

    int formation(int slot) {
        assert slot < slots();
        int at = 0;
        for (int step = Integer.highestOneBit(words.length); step > 0; step /= 2) {
            if (at + step < words.length && (int) (words[at + step] >>> 32) <= slot) at += step;
        }
        int rest = (int) words[at];
        for (int skip = slot - (int) (words[at] >>> 32); skip > 0; skip--) rest &= rest - 1;
        return (at << 5) | Integer.numberOfTrailingZeros(rest);
    }
}
