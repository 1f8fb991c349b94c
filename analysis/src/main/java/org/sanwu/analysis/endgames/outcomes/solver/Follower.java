package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.work.Monitor;

/**
 * Follows newly decided positions back by single un-moves, which beats a sweep once they are few. A position is
 * <em>decided</em> when the attacker is known to win it, whoever is to move. One for each thread.
 */
final class Follower {
    private static final int BATCH = 128;

    private final Planes planes;
    private final Planes exits;
    private final Occupancies occupancies;
    private final Board board;
    private final Lookups news;
    private final Lookups predecessors;
    /** The defender's undecided predecessors, and the positions after their quiet slides. */
    private final Lookups pressed;

    private final Lookups replies;
    private int[] repliesEnd = {};

    Follower(Planes planes, Planes exits) {
        this.planes = planes;
        this.exits = exits;
        occupancies = planes.occupancies;
        board = occupancies.board();
        news = new Lookups(occupancies);
        predecessors = new Lookups(occupancies);
        pressed = new Lookups(occupancies);
        replies = new Lookups(occupancies);
    }

    void add(int slice, int side, int colouring) {
        int occupied = occupancies.occupied(slice);
        news.add(Lookups.position(occupied, Bits.expand(colouring, occupied), side));
    }

    /** Decides all that follows from the positions added. No sweep may be running. */
    void follow(Monitor monitor) {
        while (news.size() > 0) {
            monitor.throwIfCancelled();
            predecessors.clear();
            for (int left = Math.min(BATCH, news.size()); left > 0; left--) addPredecessors(news.removeLast());
            predecessors.lookUp(planes);
            pressed.clear();
            for (int i = 0; i < predecessors.size(); i++) {
                int side = Lookups.side(predecessors.get(i));
                // A symmetric slice holds a position more than once, and racing sweeps may have decided only one copy.
                if (predecessors.isSet(i) == (side == ATTACKER) && occupancies.stabiliser(predecessors.slice(i)) == 1)
                    continue;
                if (side == ATTACKER) decide(predecessors, i);
                else pressed.add(predecessors.get(i));
            }
            decidePressed();
        }
    }

    private void addPredecessors(long position) {
        int occupied = Lookups.occupied(position);
        int attackers = Lookups.attackers(position);
        int mover = 1 - Lookups.side(position);
        int own = mover == ATTACKER ? attackers : occupied ^ attackers;
        // A slide into a pattern would have taken a stone.
        for (int rest = own & ~board.pointsOf(board.formed(own)); rest != 0; rest &= rest - 1) {
            for (int free = board.neighbours(Integer.numberOfTrailingZeros(rest)) & ~occupied;
                    free != 0;
                    free &= free - 1) {
                int step = (rest & -rest) | (free & -free);
                predecessors.add(Lookups.position(occupied ^ step, attackers ^ (mover * step), mover));
            }
        }
    }

    /** The defender has lost where there is no exit and every quiet slide is decided. */
    private void decidePressed() {
        pressed.lookUp(exits);
        replies.clear();
        if (repliesEnd.length < pressed.size()) repliesEnd = new int[2 * pressed.size()];
        for (int i = 0; i < pressed.size(); i++) {
            if (!pressed.isSet(i)) addReplies(Lookups.occupied(pressed.get(i)), Lookups.attackers(pressed.get(i)));
            repliesEnd[i] = replies.size();
        }
        replies.lookUp(planes);
        for (int i = 0, reply = 0; i < pressed.size(); reply = repliesEnd[i++]) {
            while (reply < repliesEnd[i] && replies.isSet(reply)) reply++;
            if (reply == repliesEnd[i] && !pressed.isSet(i)) decide(pressed, i);
        }
    }

    private void addReplies(int occupied, int attackers) {
        int own = occupied ^ attackers;
        for (int rest = own; rest != 0; rest &= rest - 1) {
            for (int free = board.neighbours(Integer.numberOfTrailingZeros(rest)) & ~occupied;
                    free != 0;
                    free &= free - 1) {
                int step = (rest & -rest) | (free & -free);
                boolean takes =
                        (board.formed(own ^ step) & board.patternsThrough(Integer.numberOfTrailingZeros(free))) != 0;
                if (!takes) replies.add(Lookups.position(occupied ^ step, attackers, ATTACKER));
            }
        }
    }

    private void decide(Lookups list, int i) {
        int slice = list.slice(i);
        int side = Lookups.side(list.get(i));
        boolean changed = decide(slice, side, list.colouring(i));
        for (int rest = occupancies.stabiliser(slice) & ~1; rest != 0; rest &= rest - 1) {
            int occupied = occupancies.occupied(slice);
            changed |= decide(
                    slice,
                    side,
                    Bits.compress(occupancies.turned(Bits.expand(list.colouring(i), occupied), rest), occupied));
        }
        if (changed) news.add(list.get(i));
    }

    /** Whether the position was undecided until now. */
    private boolean decide(int slice, int side, int colouring) {
        int word = planes.word(slice, side, colouring);
        long bit = 1L << colouring;
        return side == ATTACKER
                ? ((long) Lookups.WORD.getAndBitwiseOr(planes.bits, word, bit) & bit) == 0
                : ((long) Lookups.WORD.getAndBitwiseAnd(planes.bits, word, ~bit) & bit) != 0;
    }
}
