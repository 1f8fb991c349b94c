package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** Looks up a work slice's captures in the smaller table, one taken stone at a time. One for each thread. */
final class Takes {
    private final Formations mover;
    private final int lowBits;
    private final int[] lowImages;
    private final int[] highImages;
    private final int[] squeezed;

    Takes(SliceIndex index) {
        mover = index.inner();
        int free = mover.board().size() - index.outer().size();
        lowBits = free / 2;
        lowImages = new int[1 << lowBits];
        highImages = new int[1 << (free - lowBits)];
        squeezed = new int[index.plainSlots()];
    }

    /** For each closer, the enemy's {@link ValueCode} after the best take. With no smaller table, any take ends the game. */
    void best(int room, int[] closers, int count, @Nullable Table smaller, int[] codes) {
        Arrays.fill(codes, 0, count, smaller == null ? 1 : 0);
        if (smaller == null || count == 0) return;
        for (int i = 0; i < count; i++) squeezed[i] = mover.plainStones(closers[i]);
        Formations left = smaller.index().outer();
        int waiter = mover.board().all() & ~room;
        for (int rest = mover.board().takeable(waiter); rest != 0; rest &= rest - 1) {
            int formation = Ranking.rank(left.size(), waiter ^ Integer.lowestOneBit(rest));
            int slice = left.classOf(formation);
            // Leaving this slice, turning and entering the other only moves bits about, so two small tables do it all.
            fill(lowImages, 0, room, left.turn(formation), left.room(slice));
            fill(highImages, lowBits, room, left.turn(formation), left.room(slice));
            lookUp(smaller.codes(slice), count, codes);
        }
        for (int i = 0; i < count; i++) codes[i] = Harm.code(codes[i]);
    }

    private void fill(int[] images, int shift, int room, int symmetry, int otherRoom) {
        for (int bit = 1; bit < images.length; bit *= 2) {
            int image = Bits.compress(mover.turned(Bits.expand(bit << shift, room), symmetry), otherRoom);
            for (int below = 0; below < bit; below++) images[bit + below] = images[below] | image;
        }
    }

    private void lookUp(SliceCodes slice, int count, int[] harm) {
        int size = mover.size();
        for (int i = 0; i < count; i++) {
            int stones = squeezed[i];
            int image = lowImages[stones & (lowImages.length - 1)]
                    | highImages[(stones >>> lowBits) & (highImages.length - 1)];
            int gain = Harm.of(slice.get(Ranking.rank(size, image))) - harm[i];
            harm[i] += gain & ~(gain >> 31);
        }
    }
}
