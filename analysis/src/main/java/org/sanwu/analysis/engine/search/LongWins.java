package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Proves wins that lie far beyond any depth, one take at a time. The winner looks for its quickest forced take, and from
 * there for the next, against every defence. Estimates only choose the winner's moves, so a win is a proof, though seldom
 * the shortest. A failure proves nothing. What was proved stays in memory, so a cancelled search can go on.
 */
final class LongWins {
    static final int UNPROVED = -1;

    /** How many moves a take may need at first, and the least estimate after it. Each failure relaxes both. */
    private static final int FIRST_PATIENCE = 4;

    private static final int FIRST_LEAD = 5 * Evaluator.STONE;
    private static final int LAST_LEAD = Evaluator.STONE;
    private static final int MOST_PATIENCE = 12;

    /** What each slide left to the defender counts against a move, since the proof must answer them all. */
    private static final int SLIDE_AFTER_A_TAKE = 100;

    private static final int SLIDE_AFTER_A_QUIET_MOVE = 25;
    /** What a quiet move gains each time that its successes double. */
    private static final int HABIT = 20;

    private static final int MOST_TAKES_TRIED = 2;
    /** A quiet move is given a move less for each such step by which it ranks below the first, and none after a few. */
    private static final int SHORTFALL_A_MOVE = 40;

    private static final int MOST_SHORTFALL = 150;

    private static final int WINS = Integer.MAX_VALUE;
    private static final int TAKES = 1 << 30;
    private static final int QUIET = 1 << 20;
    private static final int HOPELESS = -1;

    final Side winner;

    /** The lines of one proof hardly ever meet as mirror images, so looking for those would only cost time. */
    private final Symmetry identity;

    private final Leaves known;
    private final Evaluator evaluator;
    private final Budget budget;
    private final MovePicker top;

    /** An entry's score is the plies of a win, or the negative of the {@link #effort} that found none. */
    private final Transpositions memory;

    /** How often each move has won. Repeating the same few makes the lines of a proof meet again. */
    private final int[] successes = new int[32 * 32];

    private final MovePicker.Order anyMove = this::promise;
    private final MovePicker.Order takesOnly = (parent, move, child) ->
            PackedMove.takes(move) == 0 && child.result() == null ? HOPELESS : promise(parent, move, child);
    private int patience = FIRST_PATIENCE;

    LongWins(Rules rules, Side winner, Leaves known, int memoryBits, Budget budget) {
        this.winner = winner;
        this.known = known;
        this.budget = budget;
        identity = rules.board().symmetries().get(0);
        evaluator = Evaluator.of(rules);
        memory = new Transpositions(memoryBits);
        top = new MovePicker(rules);
    }

    /** The most plies that the win takes, or {@link #UNPROVED}. */
    int prove(PackedPosition position) {
        int plies = quickest(position, patience, top);
        while (plies == UNPROVED && patience < MOST_PATIENCE) plies = quickest(position, ++patience, top);
        return plies;
    }

    /** As {@link #prove}, from memory alone. */
    int recall(PackedPosition position) {
        int score = known.score(position);
        if (score != Scores.UNKNOWN) return plies(position, score);
        int stored = Transpositions.score(memory.get(Transpositions.key(position, identity)));
        return stored > 0 ? stored : UNPROVED;
    }

    /** The winner's quickest or the defender's longest move that is remembered to end within these plies, if any is. */
    long next(PackedPosition position, int plies) {
        top.start(position, Transpositions.NO_MOVE, (parent, move, child) -> {
            int left = recall(child);
            if (left == UNPROVED || left >= plies) return HOPELESS;
            return parent.turn == winner ? plies - left : left;
        });
        long move = top.playNext();
        return top.rank() == HOPELESS ? Transpositions.NO_MOVE : move;
    }

    private int plies(PackedPosition position, int knownScore) {
        return (position.turn == winner ? knownScore : -knownScore) > 0 ? Scores.plies(knownScore) : UNPROVED;
    }

    private int quickest(PackedPosition position, int moves, MovePicker picker) {
        int plies = UNPROVED;
        for (int tried = position.turn == winner ? 1 : moves; tried <= moves && plies == UNPROVED; tried++)
            plies = search(position, tried, picker);
        return plies;
    }

    /** Looks for a win whose next take comes within these moves. */
    private int search(PackedPosition position, int moves, MovePicker picker) {
        budget.spend();
        int score = known.score(position);
        if (score != Scores.UNKNOWN) return plies(position, score);
        long key = Transpositions.key(position, identity);
        int stored = Transpositions.score(memory.get(key));
        if (stored > 0) return stored;
        if (-stored >= effort(moves)) return UNPROVED;

        long before = budget.nodes();
        int plies = position.turn == winner ? attack(position, moves, picker) : defend(position, moves, picker);
        int cost = Long.SIZE - Long.numberOfLeadingZeros(budget.nodes() - before);
        memory.put(
                key,
                identity,
                Transpositions.NO_MOVE,
                plies == UNPROVED ? -effort(moves) : plies,
                cost,
                Transpositions.EXACT);
        return plies;
    }

    private int effort(int moves) {
        return patience * MOST_PATIENCE + moves;
    }

    private int attack(PackedPosition position, int moves, MovePicker picker) {
        int takesTried = 0;
        int firstQuiet = 0;
        picker.start(position, Transpositions.NO_MOVE, moves == 1 ? takesOnly : anyMove);
        for (long move = picker.playNext();
                move != Transpositions.NO_MOVE && picker.rank() != HOPELESS;
                move = picker.playNext()) {
            boolean quiet = PackedMove.takes(move) == 0;
            if (quiet) firstQuiet = Math.max(firstQuiet, picker.rank());
            int shortfall = firstQuiet - picker.rank();
            if (quiet ? shortfall > MOST_SHORTFALL : ++takesTried > MOST_TAKES_TRIED) continue;
            int left = quiet ? Math.max(1, moves - 1 - shortfall / SHORTFALL_A_MOVE) : patience;
            int plies = quickest(picker.child, left, picker.deeper());
            if (plies != UNPROVED) {
                if (quiet) successes[slot(move)]++;
                return plies + 1;
            }
        }
        return UNPROVED;
    }

    private int defend(PackedPosition position, int moves, MovePicker picker) {
        int longest = 0;
        picker.start(position, Transpositions.NO_MOVE, moves);
        for (long move = picker.playNext(); move != Transpositions.NO_MOVE; move = picker.playNext()) {
            int plies = quickest(picker.child, moves, picker.deeper());
            if (plies == UNPROVED) {
                picker.reward(move, 1);
                return UNPROVED;
            }
            longest = Math.max(longest, plies);
        }
        return longest + 1;
    }

    /** First a move that is known to win, then the takes that keep a lead, then the rest. */
    private int promise(PackedPosition parent, long move, PackedPosition child) {
        budget.spend();
        int plies = recall(child);
        if (plies != UNPROVED) return WINS - plies;
        boolean again = child.turn == parent.turn;
        int lead = again ? evaluator.score(child) : -evaluator.score(child);
        if (PackedMove.takes(move) == 0) {
            int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(successes[slot(move)]);
            return QUIET + lead + HABIT * doublings - SLIDE_AFTER_A_QUIET_MOVE * slides(child);
        }
        if (again) return TAKES;
        if (lead < Math.max(LAST_LEAD, FIRST_LEAD - (patience - FIRST_PATIENCE) * Evaluator.STONE)) return HOPELESS;
        return TAKES + lead - SLIDE_AFTER_A_TAKE * slides(child);
    }

    private static int slides(PackedPosition position) {
        int slides = 0;
        for (int rest = position.own; rest != 0; rest &= rest - 1)
            slides += Integer.bitCount(
                    position.board.neighbours(Integer.numberOfTrailingZeros(rest)) & position.vacant());
        return slides;
    }

    private static int slot(long move) {
        return 32 * PackedMove.from(move) + PackedMove.to(move);
    }
}
