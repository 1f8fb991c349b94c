package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;
import static org.sanwu.analysis.endgames.outcomes.solver.Planes.DEFENDER;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.work.Monitor;

/**
 * Follows newly decided positions back one by one, which beats a sweep once they are few. A position is
 * <em>decided</em> when the attacker is known to win it, whoever is to move. One for each thread.
 */
final class Follower {
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    private final Planes planes;
    private final Planes exits;
    private final Occupancies occupancies;
    private final Board board;
    /** The occupied points, the attacker's among them, and in the lowest bit the side to move. */
    private long[] stack = new long[1024];

    private int size;

    Follower(Planes planes, Planes exits) {
        this.planes = planes;
        this.exits = exits;
        occupancies = planes.occupancies;
        board = occupancies.board();
    }

    void add(int slice, int side, int colouring) {
        int occupied = occupancies.occupied(slice);
        push(occupied, Bits.expand(colouring, occupied), side);
    }

    private void push(int occupied, int attackers, int side) {
        if (size == stack.length) stack = Arrays.copyOf(stack, 2 * size);
        stack[size++] = ((long) occupied << Integer.SIZE) | (attackers << 1) | side;
    }

    /** Decides all that follows from the positions added. No sweep may be running. */
    void follow(Monitor monitor) {
        for (int steps = 0; size > 0; steps++) {
            if (steps % 4096 == 0) monitor.throwIfCancelled();
            long entry = stack[--size];
            int occupied = (int) (entry >>> Integer.SIZE);
            int attackers = (int) entry >>> 1;
            int mover = 1 - ((int) entry & 1);
            int own = mover == ATTACKER ? attackers : occupied ^ attackers;
            // A slide into a pattern would have taken a stone.
            for (int rest = own & ~board.pointsOf(board.formed(own)); rest != 0; rest &= rest - 1) {
                for (int free = board.neighbours(Integer.numberOfTrailingZeros(rest)) & ~occupied;
                        free != 0;
                        free &= free - 1) {
                    int step = Integer.lowestOneBit(rest) | Integer.lowestOneBit(free);
                    reconsider(occupied ^ step, attackers ^ (mover * step), mover);
                }
            }
        }
    }

    private void reconsider(int occupied, int attackers, int side) {
        int home = occupancies.home(occupied);
        int slice = Occupancies.slice(home);
        int there = occupancies.occupied(slice);
        int turned = occupancies.symmetry(home).points(attackers);
        int colouring = Bits.compress(turned, there);
        int stabiliser = occupancies.stabiliser(slice);
        // A symmetric slice holds a position more than once, and racing sweeps may have decided only one copy.
        if (stabiliser == 1 && has(planes, slice, side, colouring) == (side == ATTACKER)) return;
        if (side == DEFENDER && (has(exits, slice, DEFENDER, colouring) || hasSafeSlide(occupied, attackers))) return;
        boolean news = false;
        for (int rest = stabiliser; rest != 0; rest &= rest - 1) {
            news |= decide(slice, side, Bits.compress(occupancies.turned(turned, rest), there));
        }
        if (news) push(occupied, attackers, side);
    }

    private boolean hasSafeSlide(int occupied, int attackers) {
        int own = occupied ^ attackers;
        for (int rest = own; rest != 0; rest &= rest - 1) {
            for (int free = board.neighbours(Integer.numberOfTrailingZeros(rest)) & ~occupied;
                    free != 0;
                    free &= free - 1) {
                int step = Integer.lowestOneBit(rest) | Integer.lowestOneBit(free);
                if ((board.formed(own ^ step) & board.patternsThrough(Integer.numberOfTrailingZeros(free))) != 0)
                    continue;
                int home = occupancies.home(occupied ^ step);
                int slice = Occupancies.slice(home);
                int colouring =
                        Bits.compress(occupancies.symmetry(home).points(attackers), occupancies.occupied(slice));
                if (!has(planes, slice, ATTACKER, colouring)) return true;
            }
        }
        return false;
    }

    // Volatile, so that of two threads that close a defender's last two slides at least one sees both.
    private static boolean has(Planes of, int slice, int side, int colouring) {
        return ((long) WORD.getVolatile(of.bits, of.word(slice, side, colouring)) & (1L << colouring)) != 0;
    }

    /** Whether the position was undecided until now. */
    private boolean decide(int slice, int side, int colouring) {
        int word = planes.word(slice, side, colouring);
        long bit = 1L << colouring;
        return side == ATTACKER
                ? ((long) WORD.getAndBitwiseOr(planes.bits, word, bit) & bit) == 0
                : ((long) WORD.getAndBitwiseAnd(planes.bits, word, ~bit) & bit) != 0;
    }
}
