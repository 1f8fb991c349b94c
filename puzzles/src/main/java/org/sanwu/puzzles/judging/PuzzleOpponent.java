package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.search.Traps;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

/** The other side of a puzzle: it defends longest, sets traps in a drawing exercise, and punishes mistakes. */
public final class PuzzleOpponent {
    private static final int REFUTATION_PLIES = 9;

    private final Judge judge;
    private final Proofs proofs;

    PuzzleOpponent(Judge judge, Proofs proofs) {
        this.judge = judge;
        this.proofs = proofs;
    }

    /**
     * The defences worth meeting after a move that has passed, the one to play first. Against a win these are the longest
     * one, and each that lasts at most one move less and is not beaten by the same answer as one before it.
     *
     * @param left what the pupil still has to do
     * @param seen positions that a trap should not repeat
     */
    public List<Defence> serious(Position position, Side pupil, Goal left, Set<Position> seen) {
        if (left.isDraw()) return List.of(trap(position, pupil, seen));
        List<Defence> all = defences(position, pupil, left);
        int shortest = Math.min(all.get(0).lasts(), Math.max(2, all.get(0).lasts() - 1));
        List<Defence> serious = new ArrayList<>();
        Set<Move> answered = new HashSet<>();
        for (Defence defence : all) {
            if (defence.lasts() < shortest) break;
            List<Move> answers = judge.bestSolutions(defence.position(), left).stream()
                    .map(answer -> answer.taking(List.of()))
                    .toList();
            if (!serious.isEmpty() && (answers.isEmpty() || !Collections.disjoint(answers, answered))) continue;
            serious.add(defence);
            answered.addAll(answers);
        }
        return List.copyOf(serious);
    }

    /** Every defence against a win, but for mirror images: the longest first, and among those the most natural. */
    public List<Defence> defences(Position position, Side pupil, Goal left) {
        return defences(position, pupil, Judge.allowed(left));
    }

    /** What follows a winning last move: nothing, or placements after which the opponent is blocked. */
    Defence lastGasp(Position position, Side pupil) {
        return defences(position, pupil, 0).get(0);
    }

    private List<Defence> defences(Position position, Side pupil, int left) {
        if (position.turn() == pupil || position.result().isPresent()) {
            int lasts = proofs.turnsToWin(position, pupil, left).orElseThrow();
            return List.of(new Defence(List.of(), position, lasts));
        }
        List<Defence> defences = new ArrayList<>();
        Set<Position> reached = new HashSet<>();
        for (Move move : Glance.rank(position, position.legalMoves())) {
            Position after = position.playUnchecked(move);
            if (reached.contains(after)) continue;
            position.board().symmetries().forEach(symmetry -> reached.add(after.transform(symmetry)));
            Defence rest = defences(after, pupil, left).get(0);
            List<Move> moves =
                    Stream.concat(Stream.of(move), rest.moves().stream()).toList();
            defences.add(new Defence(moves, rest.position(), rest.lasts()));
        }
        defences.sort(Comparator.comparingInt(defence -> -defence.lasts()));
        return defences;
    }

    /** The drawing move that leaves the most ways to go wrong and repeats nothing, or else the longest defence. */
    private Defence trap(Position position, Side pupil, Set<Position> seen) {
        if (position.turn() == pupil || position.result().isPresent()) return new Defence(List.of(), position, 0);
        List<Move> traps = Traps.drawingMoves(proofs.tables(), position);
        Move trap = traps.stream()
                .filter(move -> !seen.contains(position.playUnchecked(move)))
                .findFirst()
                .orElseGet(() -> (traps.isEmpty() ? bestMoves(position) : traps).get(0));
        return new Defence(List.of(trap), position.playUnchecked(trap), 0);
    }

    /**
     * Shows why a move failed. After a losing move it is best play as far as the first stone lost; else it is the reply
     * that stops the win.
     *
     * @param left the turns that the pupil had left, which matter only beyond the tables
     */
    List<Move> refutation(Position after, Side pupil, int left) {
        boolean lost = proofs.value(after, pupil).map(Value::outcome).equals(Optional.of(Outcome.LOSS));
        List<Move> line = new ArrayList<>();
        Position at = after;
        int turns = left;
        while (at.result().isEmpty() && line.size() < REFUTATION_PLIES) {
            boolean pupilMoves = at.turn() == pupil;
            if (pupilMoves && !lost && turns == 0 && proofs.value(at, pupil).isEmpty()) break;
            Move move = continuation(at, pupil, turns);
            line.add(move);
            at = at.playUnchecked(move);
            if (pupilMoves) turns = Math.max(0, turns - 1);
            else if (lost ? !move.takes().isEmpty() : at.turn() == pupil) break;
        }
        return line;
    }

    /** The best move by the tables, or else the best-looking one. */
    Move strongest(Position position) {
        boolean inTables = proofs.value(position, position.turn()).isPresent();
        return (inTables ? bestMoves(position) : Glance.rank(position, position.legalMoves())).get(0);
    }

    private Move continuation(Position position, Side pupil, int left) {
        if (position.turn() == pupil || proofs.value(position, pupil).isPresent()) return strongest(position);
        // A reply after which not even a slower win is found convinces most.
        List<Move> holding = Glance.rank(position, position.legalMoves()).stream()
                .filter(move -> proofs.turnsToWin(position.playUnchecked(move), pupil, left)
                        .isEmpty())
                .limit(3)
                .toList();
        return holding.stream()
                .filter(move -> proofs.lookForWin(position.playUnchecked(move), pupil, left + 1)
                        .isEmpty())
                .findFirst()
                .orElse(holding.get(0));
    }

    /** The moves that keep the table's value, the most natural first. */
    private List<Move> bestMoves(Position position) {
        Value value = proofs.value(position, position.turn()).orElseThrow(PuzzleFault.NEEDS_TABLE::exception);
        return Glance.rank(
                position,
                position.legalMoves().stream()
                        .filter(move -> proofs.value(position.playUnchecked(move), position.turn())
                                .map(after -> after.beforeMove(true))
                                .equals(Optional.of(value)))
                        .toList());
    }
}
