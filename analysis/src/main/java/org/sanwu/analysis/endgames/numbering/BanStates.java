package org.sanwu.analysis.endgames.numbering;

import java.util.Comparator;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;

/**
 * The live bans that a side can give itself by sliding about an empty board, for each set of its stones. They are
 * sorted by the rank of the stones, then by bans, then by long bans; table files rely on that order.
 */
final class BanStates {
    private static final Comparator<State> ORDER =
            Comparator.comparingLong(State::bans).thenComparingLong(State::longBans);

    record State(long bans, long longBans) {}

    final int[] stones;
    final long[] bans;
    final long[] longBans;
    private final int[] first;

    BanStates(Rules rules, int[] sets) {
        first = new int[rules.reformBan() == 0 ? 0 : sets.length + 1];
        IntStream.Builder allStones = IntStream.builder();
        LongStream.Builder allBans = LongStream.builder();
        LongStream.Builder allLongBans = LongStream.builder();
        for (int rank = 0; rank < first.length - 1; rank++) {
            SortedSet<State> states = reachable(rules, sets[rank]);
            first[rank + 1] = first[rank] + states.size();
            for (State state : states) {
                allStones.add(sets[rank]);
                allBans.add(state.bans);
                allLongBans.add(state.longBans);
            }
        }
        stones = allStones.build().toArray();
        bans = allBans.build().toArray();
        longBans = allLongBans.build().toArray();
    }

    /** A ban lasts two turns at most, so the last two slides that led to these stones decide. */
    static SortedSet<State> reachable(Rules rules, int stones) {
        Board board = rules.board();
        long formed = board.formed(stones);
        SortedSet<State> found = new TreeSet<>(ORDER);
        unslide(board, stones, (before, broken) -> {
            if (broken != 0) found.add(new State(broken, rules.reformBan() == 2 ? broken : 0));
            if (rules.reformBan() < 2) return;
            unslide(board, before, (earlier, older) -> {
                long live = (older & formed) == 0 ? LiveBans.withinOneSlide(board, stones, older) : 0;
                if (live != 0) found.add(new State(live | broken, broken));
            });
        });
        return found;
    }

    private interface Unslide {
        void accept(int stonesBefore, long broken);
    }

    private static void unslide(Board board, int stones, Unslide visitor) {
        for (int targets = stones; targets != 0; targets &= targets - 1) {
            int to = Integer.numberOfTrailingZeros(targets);
            for (int origins = board.neighbours(to) & ~stones; origins != 0; origins &= origins - 1) {
                int from = Integer.numberOfTrailingZeros(origins);
                int before = stones ^ (1 << to) ^ (1 << from);
                visitor.accept(before, board.formed(before) & board.patternsThrough(from));
            }
        }
    }

    /** The place of a state in the arrays, or -1. */
    int find(int rank, long wantedBans, long wantedLongBans) {
        if (first.length == 0) return -1;
        for (int i = first[rank]; i < first[rank + 1]; i++) {
            if (bans[i] == wantedBans && longBans[i] == wantedLongBans) return i;
        }
        return -1;
    }
}
