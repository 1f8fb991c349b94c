package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

final class LongWins {
    static final int UNPROVED = -1;
    static int[] P = {6, 100, 1, 4, 1, 0, 0};

    private final BoardTables tables;
    private final KnownValues known;
    private final Evaluator evaluator;
    private final Budget budget;
    private final Side winner;
    private final long[] slots;
    private final int shift;
    private final Symmetry same;
    private final List<Level> levels = new ArrayList<>();
    private final int[] history = new int[1024];
    private final Rules rules;
    private int patience;
    long stored;

    private final class Level {
        final PackedPosition child = new PackedPosition(rules);
        final long[] moves = new long[MoveGenerator.MAX_MOVES];
        final int[] ranks = new int[MoveGenerator.MAX_MOVES];
        long killer;
    }

    LongWins(Rules rules, Side winner, KnownValues known, int bits, Budget budget) {
        this.rules = rules;
        this.winner = winner;
        this.known = known;
        this.budget = budget;
        tables = BoardTables.of(rules.board());
        evaluator = Evaluator.of(rules);
        slots = new long[2 << bits];
        shift = 65 - bits;
        same = rules.board().symmetries().get(0);
    }

    int prove(PackedPosition position) {
        patience = P[0];
        return stage(position, 0);
    }

    private int stage(PackedPosition position, int ply) {
        for (int moves = 1; moves <= patience; moves++) {
            int plies = search(position, moves, ply);
            if (plies != UNPROVED) return plies;
        }
        return UNPROVED;
    }

    private int find(long key) {
        int at = (int) (Transpositions.mix(key) >>> shift) << 2;
        return slots[at] == key ? (int) slots[at + 1] : slots[at + 2] == key ? (int) slots[at + 3] : 0;
    }

    private void put(long key, int value, long work) {
        int at = (int) (Transpositions.mix(key) >>> shift) << 2;
        if (slots[at] != key && (slots[at + 2] == key || slots[at + 3] >>> 32 < slots[at + 1] >>> 32)) at += 2;
        slots[at] = key;
        slots[at + 1] = (work << 32) | (value & 0xFFFFFFFFL);
        if (value > 0) stored++;
    }

    private int search(PackedPosition position, int moves, int ply) {
        budget.spend();
        boolean attacking = position.turn == winner;
        int score = known.score(position);
        if (score != Scores.UNKNOWN) return (attacking ? score : -score) > 0 ? Scores.plies(score) : UNPROVED;
        long key = Transpositions.key(position, same);
        int value = find(key);
        if (value > 0) return value;
        if (-value >= moves) return UNPROVED;
        while (levels.size() <= ply) levels.add(new Level());
        long before = budget.nodes();
        int plies = attacking ? attack(position, moves, ply) : defend(position, moves, ply);
        put(key, plies == UNPROVED ? -moves : plies, budget.nodes() - before);
        return plies;
    }

    private int defend(PackedPosition position, int moves, int ply) {
        Level level = levels.get(ply);
        int count = MoveGenerator.generate(position, level.moves);
        for (int i = 0; i < count; i++)
            level.ranks[i] = (PackedMove.takes(level.moves[i]) != 0 ? 2 : 0) + (level.moves[i] == level.killer ? 4 : 0);
        int longest = 0;
        for (int i = 0; i < count; i++) {
            long move = pick(level, i, count);
            level.child.set(position);
            level.child.play(move);
            int plies = UNPROVED;
            if (P[4] == 1)
                for (int m = 1; m <= moves && plies == UNPROVED; m++) plies = search(level.child, m, ply + 1);
            else plies = search(level.child, moves, ply + 1);
            if (plies == UNPROVED) {
                level.killer = move;
                return UNPROVED;
            }
            longest = Math.max(longest, plies);
        }
        return longest + 1;
    }

    private static long pick(Level level, int next, int count) {
        int best = next;
        for (int i = next + 1; i < count; i++) if (level.ranks[i] > level.ranks[best]) best = i;
        long move = level.moves[best];
        level.moves[best] = level.moves[next];
        level.ranks[best] = level.ranks[next];
        return move;
    }

    private int attack(PackedPosition position, int moves, int ply) {
        Level level = levels.get(ply);
        PackedPosition child = level.child;
        int count = MoveGenerator.generate(position, level.moves);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long move = level.moves[i];
            int takes = PackedMove.takes(move);
            if (takes == 0 && moves == 1) continue;
            child.set(position);
            child.play(move);
            if (child.enemyCount() <= 2 || child.ownCount() <= 2) return 1;
            if (P[2] == 1) {
                int value = find(Transpositions.key(child, same));
                if (value > 0) return value + 1;
            }
            int rank = history[32 * PackedMove.from(move) + PackedMove.to(move)];
            if (takes != 0) {
                int mobility = 0;
                for (int rest = child.own; rest != 0; rest &= rest - 1)
                    mobility += Integer.bitCount(
                            child.board.neighbours(Integer.numberOfTrailingZeros(rest)) & child.vacant());
                int e = -evaluator.score(child);
                if (e < P[1]) continue;
                rank = (1 << 28) + Math.min(e, P[5]) - P[3] * mobility;
            }
            level.moves[kept] = move;
            level.ranks[kept++] = rank;
        }
        for (int i = 0; i < kept; i++) {
            long move = pick(level, i, kept);
            child.set(position);
            child.play(move);
            int plies =
                    PackedMove.takes(move) != 0 ? search(child, patience, ply + 1) : search(child, moves - 1, ply + 1);
            if (plies != UNPROVED) {
                if (PackedMove.takes(move) == 0) history[32 * PackedMove.from(move) + PackedMove.to(move)]++;
                return plies + 1;
            }
        }
        return UNPROVED;
    }
}
