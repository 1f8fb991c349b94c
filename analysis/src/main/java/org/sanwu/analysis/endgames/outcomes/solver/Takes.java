package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;
import static org.sanwu.analysis.endgames.outcomes.solver.Planes.DEFENDER;

import java.util.Arrays;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;

/** Finds where each side still does well after the other's best take, from the layer below. One for each thread. */
final class Takes {
    private final Planes below;
    private final Planes survives;
    private final Variables variables;
    private final Board board;
    private final Renaming renaming;
    private final int[] names;
    private final byte[] plan;
    private final long[] reply;
    private final long[] guarded;
    // By the side that loses the stone: where some take harms it, where the take of a stone outside its patterns
    // does, and where it has such a stone.
    private final long[][] harmed;
    private final long[][] harmedLoose;
    private final long[][] hasLoose;

    Takes(Planes below, Planes survives, Variables variables) {
        this.below = below;
        this.survives = survives;
        this.variables = variables;
        board = survives.occupancies.board();
        renaming = new Renaming(survives.stones);
        names = new int[survives.stones];
        plan = new byte[Renaming.planBytes(survives.stones)];
        reply = new long[survives.words];
        guarded = new long[survives.words];
        harmed = new long[2][survives.words];
        harmedLoose = new long[2][survives.words];
        hasLoose = new long[2][survives.words];
    }

    void settle(int slice) {
        int occupied = survives.occupancies.occupied(slice);
        long formed = board.formed(occupied);
        for (int side = DEFENDER; side <= ATTACKER; side++) {
            Arrays.fill(harmed[side], 0);
            Arrays.fill(harmedLoose[side], 0);
            Arrays.fill(hasLoose[side], 0);
        }
        for (int rest = occupied, stone = 0; rest != 0; rest &= rest - 1, stone++) {
            int point = Integer.numberOfTrailingZeros(rest);
            loadReply(occupied, point);
            variables.addUnless(reply, stone, harmed[DEFENDER], harmed[ATTACKER]);
            Arrays.fill(guarded, 0);
            for (long patterns = formed & board.patternsThrough(point); patterns != 0; patterns &= patterns - 1) {
                variables.markAlike(guarded, Bits.compress(board.pointsOf(Long.lowestOneBit(patterns)), occupied));
            }
            variables.addUnless(guarded, stone, hasLoose[DEFENDER], hasLoose[ATTACKER]);
            for (int w = 0; w < reply.length; w++) reply[w] |= guarded[w];
            variables.addUnless(reply, stone, harmedLoose[DEFENDER], harmedLoose[ATTACKER]);
        }
        for (int side = DEFENDER; side <= ATTACKER; side++) store(slice, side);
    }

    /** A slice's two cubes below are one cube whose last variable says whose stone was taken. */
    private void loadReply(int occupied, int taken) {
        int after = occupied ^ (1 << taken);
        int home = below.occupancies.home(after);
        int there = below.occupancies.occupied(Occupancies.slice(home));
        Symmetry symmetry = below.occupancies.symmetry(home);
        for (int rest = occupied, stone = 0; rest != 0; rest &= rest - 1, stone++) {
            int point = Integer.numberOfTrailingZeros(rest);
            names[point == taken ? below.stones : Variables.of(symmetry, point, there)] = stone;
        }
        renaming.plan(names, plan, 0);
        renaming.copy(below.bits, below.start(Occupancies.slice(home), DEFENDER), plan, 0, reply);
    }

    private void store(int slice, int side) {
        long[] any = harmed[side];
        long[] loose = harmedLoose[side];
        long[] someLoose = hasLoose[side];
        for (int w = 0; w < reply.length; w++) reply[w] = ~(loose[w] | (any[w] & ~someLoose[w]));
        System.arraycopy(reply, 0, survives.bits, survives.start(slice, side), reply.length);
    }
}
