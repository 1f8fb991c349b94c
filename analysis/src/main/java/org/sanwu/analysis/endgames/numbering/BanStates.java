package org.sanwu.analysis.endgames.numbering;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;

/**
 * The live bans that a side can give itself by sliding about an empty board, for each set of its stones. They are
 * sorted by the rank of the stones, then by bans, then by long bans; table files rely on that order.
 */
final class BanStates {
    private record State(int stones, long bans, long longBans) {}

    final int[] stones;
    final long[] bans;
    final long[] longBans;
    private final int[] first;

    BanStates(Rules rules, int[] sets) {
        State[] states = rules.reformBan() == 0 ? new State[0] : reachable(rules, sets);
        stones = new int[states.length];
        bans = new long[states.length];
        longBans = new long[states.length];
        first = new int[states.length == 0 ? 0 : sets.length + 1];
        for (int i = 0; i < states.length; i++) {
            stones[i] = states[i].stones;
            bans[i] = states[i].bans;
            longBans[i] = states[i].longBans;
            first[Ranking.rank(Integer.bitCount(stones[i]), stones[i]) + 1]++;
        }
        for (int rank = 1; rank < first.length; rank++) first[rank] += first[rank - 1];
    }

    private static State[] reachable(Rules rules, int[] sets) {
        Board board = rules.board();
        Set<State> found = new HashSet<>();
        Deque<State> pending = new ArrayDeque<>();
        for (int set : sets) {
            if (board.formed(set) != 0) pending.add(new State(set, 0, 0));
        }
        while (!pending.isEmpty()) {
            State state = pending.remove();
            LoneSlides.forEach(rules, state.stones, state.bans, state.longBans, (to, after, afterBans, afterLong) -> {
                long live = afterLong | LiveBans.withinOneSlide(board, after, afterBans);
                if (live == 0) return;
                State next = new State(after, live, afterLong);
                if (found.add(next)) pending.add(next);
            });
        }
        return found.stream()
                .sorted(Comparator.comparingInt(State::stones)
                        .thenComparingLong(State::bans)
                        .thenComparingLong(State::longBans))
                .toArray(State[]::new);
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
