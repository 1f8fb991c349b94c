package org.sanwu.analysis.endgames.solver.parts;

import java.util.function.Consumer;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** One side's stones on the grid, with the patterns banned on its next turn and those banned on the turn after. */
record Formation(int stones, long bans, long longBans) {
    private static final Board GRID = Board.GRID;

    /** Told of a slide: the formation after it, and whether it takes. */
    interface SlideVisitor {
        void accept(Formation after, boolean takes);
    }

    static Formation of(Formations formations, int number) {
        return new Formation(formations.stones(number), formations.bans(number), formations.longBans(number));
    }

    /** Its number among the formations of its size, or {@link Formations#NONE}. */
    int numberIn(Formations formations) {
        return formations.find(stones, bans, longBans);
    }

    /** No quiet slide raises this, and only one that neither has nor makes a ban keeps it. */
    int level() {
        return 3 * Long.bitCount(GRID.formed(stones)) + (longBans != 0 ? 2 : bans != 0 ? 1 : 0);
    }

    boolean hasPattern() {
        return GRID.formed(stones) != 0;
    }

    Formation turned(Symmetry symmetry) {
        return new Formation(symmetry.points(stones), symmetry.patterns(bans), symmetry.patterns(longBans));
    }

    /** The slides on an otherwise empty board. */
    void forEachSlide(Rules rules, SlideVisitor visitor) {
        long formed = GRID.formed(stones);
        for (int origins = stones; origins != 0; origins &= origins - 1) {
            int from = Integer.numberOfTrailingZeros(origins);
            long left = formed & GRID.patternsThrough(from);
            for (int targets = GRID.neighbours(from) & ~stones; targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                int after = stones ^ (1 << from) ^ (1 << to);
                long closed = GRID.formed(after) & GRID.patternsThrough(to);
                if ((closed & bans) != 0) continue;
                visitor.accept(new Formation(after, longBans | left, rules.reformBan() == 2 ? left : 0), closed != 0);
            }
        }
    }

    /** What each of the enemy's takes leaves. */
    void forEachRemnant(Consumer<Formation> visitor) {
        for (int rest = GRID.takeable(stones); rest != 0; rest &= rest - 1)
            visitor.accept(new Formation(stones ^ Integer.lowestOneBit(rest), bans, longBans));
    }

    void putAsOwn(PackedPosition position) {
        position.own = stones;
        position.ownBans = bans;
        position.ownLongBans = longBans;
    }

    void putAsEnemy(PackedPosition position) {
        position.enemy = stones;
        position.enemyBans = bans;
        position.enemyLongBans = longBans;
    }
}
