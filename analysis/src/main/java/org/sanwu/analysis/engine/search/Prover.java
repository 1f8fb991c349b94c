package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.Turns;

/**
 * Answers yes or no, with no estimate anywhere: can a side force its goal within so many plies? A remembered position
 * keeps the most plies known to be too few and the fewest known to be enough, so no hit can change an answer.
 */
final class Prover {
    private static final int NEVER = Short.MAX_VALUE;

    private final BoardTables tables;
    private final Leaves known;
    private final Transpositions memory;
    private final Budget budget;
    private final MovePicker top;
    private Side attacker = Side.WHITE;
    private boolean drawSuffices;
    private long question;

    Prover(Rules rules, Leaves known, int memoryBits, Budget budget) {
        this.known = known;
        this.budget = budget;
        tables = BoardTables.of(rules.board());
        memory = new Transpositions(memoryBits);
        top = new MovePicker(rules);
    }

    /** Whether the side can force the game to end in its favour within this many plies. */
    boolean wins(PackedPosition position, Side side, int plies) {
        return plies >= 0 && ask(position, side, false, plies);
    }

    /** Whether the side can force, within this many plies, a position known to be no loss. */
    boolean holds(PackedPosition position, Side side, int plies) {
        return ask(position, side, true, plies);
    }

    /** The fewest plies in which the side wins, or -1 if that is more than {@code most}. */
    int shortest(PackedPosition position, Side side, int most) {
        int score = known.score(position);
        if (score != Scores.UNKNOWN && !Scores.lacksLength(score))
            return wins(position, side, most) ? Scores.plies(score) : -1;
        for (int plies = 1; plies <= most; plies++) {
            if (wins(position, side, plies)) return plies;
        }
        return -1;
    }

    /** The first move in alphabetical order that keeps a win of exactly this many plies at that length. */
    Move best(Position position, Side winner, int plies) {
        boolean attacking = position.turn() == winner;
        return position.legalMoves().stream()
                .filter(move -> {
                    PackedPosition after = PackedPosition.of(position.playUnchecked(move));
                    return attacking ? wins(after, winner, plies - 1) : !wins(after, winner, plies - 2);
                })
                .findFirst()
                .orElseThrow();
    }

    private boolean ask(PackedPosition position, Side side, boolean orDraws, int plies) {
        attacker = side;
        drawSuffices = orDraws;
        question = (side == Side.WHITE ? 0 : 1L << 61) | (orDraws ? 1L << 62 : 0);
        return forces(position, plies, top);
    }

    private boolean forces(PackedPosition position, int allowed, MovePicker picker) {
        budget.spend();
        boolean attacking = position.turn == attacker;
        // After placing, only the winner's own ply can end the game.
        boolean spare = !drawSuffices && position.phase != Phase.PLACE && attacking == (allowed % 2 == 0);
        int plies = spare ? allowed - 1 : allowed;
        // Most nodes end here, and are spared a probe, which in a large table unpacks a block.
        if (!drawSuffices && (plies <= 0 || !couldWin(position, attacking, plies)) && position.result() == null)
            return false;
        int score = known.score(position);
        if (score != Scores.UNKNOWN) {
            int worth = attacking ? score : -score;
            // A win of unknown length does not say whether it comes in time.
            if (drawSuffices || worth != Scores.SOME_WIN) return worth >= (drawSuffices ? 0 : Scores.WON - allowed);
        }
        if (plies <= 0) return false;
        if (plies == 1)
            return (settle(position, plies, picker, Transpositions.NO_MOVE) != Transpositions.NO_MOVE) == attacking;

        Symmetry symmetry = tables.canonical(position);
        long key = Transpositions.key(position, symmetry) ^ question;
        long entry = memory.get(key);
        int tooFew = Transpositions.depth(entry);
        int enough = entry == 0 ? NEVER : Transpositions.score(entry);
        if (plies <= tooFew) return false;
        if (plies >= enough) return true;
        long hint = Transpositions.move(entry, position.board, symmetry);
        long move = settle(position, plies, picker, hint);
        boolean forced = (move != Transpositions.NO_MOVE) == attacking;
        if (forced) enough = plies;
        else tooFew = Math.min(plies, Transpositions.MAX_DEPTH);
        memory.put(key, symmetry, move == Transpositions.NO_MOVE ? hint : move, enough, tooFew, Transpositions.EXACT);
        return forced;
    }

    /** A move that gets the mover its way, be it attack or defence, if there is one. */
    private long settle(PackedPosition position, int plies, MovePicker picker, long hint) {
        boolean attacking = position.turn == attacker;
        picker.start(position, hint, plies);
        for (long move = picker.playNext(); move != Transpositions.NO_MOVE; move = picker.playNext()) {
            if (forces(picker.child, plies - 1, picker.deeper()) == attacking) {
                picker.reward(move, plies);
                return move;
            }
        }
        return Transpositions.NO_MOVE;
    }

    /** False only if there is too little time both for the takes and for a blockade. */
    private boolean couldWin(PackedPosition position, boolean attacking, int plies) {
        if (couldTakeEnough(position, attacking, plies)) return true;
        if (position.rules.hasTakePhases() || plies < position.ownHand + position.enemyHand) return false;
        if (plies > 1 || position.phase == Phase.PLACE) return true;
        int vacant = position.vacant();
        int exits = BoardTables.neighbours(tables.reach(position.enemy)) & vacant;
        return Integer.bitCount(exits) <= 1 || tables.gaps(position.own, vacant) != 0;
    }

    /** Whether the attacker, or else the defender, has turns enough to leave the other side two stones. */
    static boolean couldTakeEnough(PackedPosition position, boolean attacking, int plies) {
        int movers = Turns.ofMover(position, plies);
        int turns = attacking ? movers : plies - movers;
        if (position.phase == Phase.PLACE && position.rules.takesForEachPattern()) {
            return turns > 0 && (attacking ? position.enemyHand : position.ownHand) - (plies - turns) <= 2;
        }
        return (attacking ? position.enemyCount() : position.ownCount()) - turns <= 2;
    }
}
