package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.Colourings.INNER;

import org.sanwu.analysis.endgames.outcomes.Colourings;

/**
 * Copies a cube and renames its variables, which is all that a slide or a take does to it. A <em>plan</em> says how in
 * a few bytes: where each variable that picks a word goes, and then at most six swaps that involve an inner variable.
 * One for each thread.
 */
final class Renaming {
    /** Below so many variables that stay in place, copying word by word is quicker than in runs. */
    private static final int LONG_RUN = 4;

    private final int stones;
    private final int outer;
    private final int words;
    private final int[] holder;
    // For each variable that picks a word, how the index of the source and of the target change with it.
    private final int[] sourceStep = new int[Integer.SIZE];
    private final int[] targetStep = new int[Integer.SIZE];

    Renaming(int stones) {
        this.stones = stones;
        outer = stones - INNER;
        words = Colourings.words(stones);
        holder = new int[stones];
    }

    /** A plan has a byte for each outer variable, one for each swap, and a 0 after the last swap. */
    static int planBytes(int stones) {
        return stones + 1;
    }

    /** Writes the plan that turns each variable v into {@code names[v]}. It spoils the names. */
    void plan(int[] names, byte[] plans, int plan) {
        for (int v = 0; v < stones; v++) holder[names[v]] = v;
        int swap = plan + outer;
        for (int leaving = 0; leaving < INNER; leaving++) {
            int destination = names[leaving];
            if (destination < INNER) continue;
            // The newcomer at the head of this chain saves a swap. It waits in the leaver's destination.
            int newcomer = holder[leaving];
            while (newcomer < INNER) newcomer = holder[newcomer];
            names[leaving] = names[newcomer];
            names[newcomer] = destination;
            plans[swap++] = (byte) ((destination << 3) | leaving);
        }
        for (int v = 0; v < INNER; v++) {
            while (names[v] != v) {
                int other = names[v];
                names[v] = names[other];
                names[other] = other;
                plans[swap++] = (byte) ((other << 3) | v);
            }
        }
        assert swap < plan + planBytes(stones);
        plans[swap] = 0;
        for (int v = INNER; v < stones; v++) plans[plan + v - INNER] = (byte) (names[v] - INNER);
    }

    /** Renames the cube that begins at {@code start}, a multiple of its length. */
    void copy(long[] source, int start, byte[] plans, int plan, long[] cube) {
        gather(source, start, -1, plans, plan, cube);
        swap(plans, plan, cube);
    }

    /** Renames a blend of a slice's cubes: the defender's where this variable is set, the attacker's elsewhere. */
    void blend(Planes planes, int slice, int variable, byte[] plans, int plan, long[] cube) {
        if (variable < INNER)
            gatherBlend(
                    planes.bits,
                    planes.start(slice, Planes.DEFENDER),
                    Colourings.whereSet(variable),
                    plans,
                    plan,
                    cube);
        else gather(planes.bits, planes.start(slice, Planes.ATTACKER), variable - INNER, plans, plan, cube);
        swap(plans, plan, cube);
    }

    /** Moves whole words. Where the index has the bit {@code switching}, they come from the cube before this one. */
    private void gather(long[] source, int start, int switching, byte[] plans, int plan, long[] cube) {
        assert start % words == 0;
        int run = 0;
        while (run < outer && run != switching && plans[plan + run] == run) run++;
        if (run >= LONG_RUN) {
            steps(run, switching, plans, plan);
            for (int count = 1, from = start, to = 0; count <= words >> run; count++) {
                System.arraycopy(source, from, cube, to, 1 << run);
                int carry = Integer.numberOfTrailingZeros(count) + run;
                from ^= sourceStep[carry];
                to ^= targetStep[carry];
            }
            return;
        }
        steps(2, switching, plans, plan);
        int from1 = sourceStep[0];
        int from2 = sourceStep[1];
        int to1 = targetStep[0];
        int to2 = targetStep[1];
        for (int count = 4, from = start, to = 0; count < words + 4; count += 4) {
            cube[to] = source[from];
            cube[to + to1] = source[from ^ from1];
            cube[to + to2] = source[from ^ from2];
            cube[to + to1 + to2] = source[from ^ from1 ^ from2];
            int carry = Integer.numberOfTrailingZeros(count);
            from ^= sourceStep[carry];
            to ^= targetStep[carry];
        }
    }

    private void gatherBlend(long[] source, int start, long first, byte[] plans, int plan, long[] cube) {
        steps(2, -1, plans, plan);
        int from1 = sourceStep[0];
        int from2 = sourceStep[1];
        int to1 = targetStep[0];
        int to2 = targetStep[1];
        for (int count = 4, from = start, to = 0; count < words + 4; count += 4) {
            cube[to] = blended(source, from, first);
            cube[to + to1] = blended(source, from + from1, first);
            cube[to + to2] = blended(source, from + from2, first);
            cube[to + to1 + to2] = blended(source, from + from1 + from2, first);
            from += 4;
            to ^= targetStep[Integer.numberOfTrailingZeros(count)];
        }
    }

    private long blended(long[] source, int at, long first) {
        return (source[at] & first) | (source[at + words] & ~first);
    }

    /**
     * From the bit {@code counted} up, a step is what a carry into that bit changes. Below it, a step is the bit's own
     * offset, or 0 in a cube too small to have that bit, whose words are then copied more than once.
     */
    private void steps(int counted, int switching, byte[] plans, int plan) {
        for (int bit = 0, from = 0, to = 0; bit < outer; bit++) {
            if (bit <= counted) {
                from = 0;
                to = 0;
            }
            from ^= (1 << bit) | (bit == switching ? words : 0);
            to ^= 1 << plans[plan + bit];
            sourceStep[bit] = from;
            targetStep[bit] = to;
        }
    }

    private void swap(byte[] plans, int plan, long[] cube) {
        for (int at = plan + outer; plans[at] != 0; at++) {
            int inner = plans[at] & 7;
            int other = (plans[at] & 0xff) >> 3;
            if (other < INNER) swapWithinWords(cube, inner, other);
            else swapAcrossWords(cube, inner, 1 << (other - INNER));
        }
    }

    private static void swapWithinWords(long[] cube, int lower, int higher) {
        long mask = Colourings.whereSet(lower) & ~Colourings.whereSet(higher);
        int shift = (1 << higher) - (1 << lower);
        for (int w = 0; w < cube.length; w++) {
            long word = cube[w];
            long differ = ((word >>> shift) ^ word) & mask;
            cube[w] = word ^ differ ^ (differ << shift);
        }
    }

    /** Each case is compiled with a constant shift, which is much quicker than a variable one. */
    private static void swapAcrossWords(long[] cube, int inner, int distance) {
        long mask = ~Colourings.whereSet(inner);
        switch (inner) {
            case 0 -> exchange(cube, mask, 1, distance);
            case 1 -> exchange(cube, mask, 2, distance);
            case 2 -> exchange(cube, mask, 4, distance);
            case 3 -> exchange(cube, mask, 8, distance);
            case 4 -> exchange(cube, mask, 16, distance);
            default -> exchange(cube, mask, 32, distance);
        }
    }

    private static void exchange(long[] cube, long mask, int shift, int distance) {
        for (int pair = 0; pair < cube.length / 2; pair++) {
            int w = pair + (pair & -distance);
            long low = cube[w];
            long high = cube[w + distance];
            long differ = ((low >>> shift) ^ high) & mask;
            cube[w] = low ^ (differ << shift);
            cube[w + distance] = high ^ differ;
        }
    }
}
