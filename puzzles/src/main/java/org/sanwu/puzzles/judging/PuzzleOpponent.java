package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.sparring.Traps;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.puzzle.Goal;

/** The other side of a puzzle: it defends longest, sets traps in a drawing exercise, and punishes mistakes. */
public final class PuzzleOpponent {
    private static final int REFUTATION_PLIES = 9;

    private final Judge judge;
    private final Values values;
    private final StoneGoals stones;

    PuzzleOpponent(Judge judge, StoneGoals stones) {
        this.stones = stones;
        this.judge = judge;
        values = judge.values();
    }

    /**
     * The defences worth meeting after a move that has passed, the one to play first: the longest one, and each that lasts
     * at most one move less and is not beaten by the same answer as one before it. Once the goal's point is made, the one
     * defence has no moves.
     *
     * @param seen positions that a trap should not repeat
     */
    public List<Defence> serious(Position position, Goal goal, Move move, List<Position> seen) {
        Position after = position.playUnchecked(move);
        MovePath line = MovePath.ROOT.then(move);
        Optional<Goal> left = goal.after(position, line.moves());
        if (goal.isDraw() && left.isPresent()) {
            if (after.turn() != position.turn()) line = line.then(trap(after, seen));
            return List.of(new Defence(line, line.end(position), goal.after(position, line.moves()), 0));
        }
        // A stone that can be taken back is not won yet.
        boolean goesOn = goal.isWin() || goal.kind() == Goal.Kind.GAIN || left.isPresent();
        List<Defence> all = goesOn ? defences(position, goal, move) : List.of();
        if (all.isEmpty() || (!goal.isWin() && left.isEmpty() && all.get(0).lasts() == 0))
            return List.of(new Defence(line, after, left, 0));
        int shortest = Math.min(all.get(0).lasts(), Math.max(2, all.get(0).lasts() - 1));
        List<Defence> serious = new ArrayList<>();
        Set<Move> answered = new HashSet<>();
        for (Defence defence : all) {
            if (defence.lasts() < shortest) break;
            List<Move> answers = defence.answers(judge).stream()
                    .map(answer -> answer.taking(List.of()))
                    .toList();
            if (!serious.isEmpty() && (answers.isEmpty() || !Collections.disjoint(answers, answered))) continue;
            serious.add(defence);
            answered.addAll(answers);
        }
        return List.copyOf(serious);
    }

    /**
     * Every defence after a move that wins the game or a stone, but for mirror images: the longest first, and among those
     * the most natural.
     */
    public List<Defence> defences(Position position, Goal goal, Move move) {
        return defences(position, goal, MovePath.ROOT.then(move), position.playUnchecked(move));
    }

    /** Those of the {@link #defences} that last longest. */
    public List<Defence> longest(Position position, Goal goal, Move move) {
        List<Defence> all = defences(position, goal, move);
        return all.stream()
                .takeWhile(defence -> defence.lasts() == all.get(0).lasts())
                .toList();
    }

    private List<Defence> defences(Position start, Goal goal, MovePath line, Position position) {
        Side pupil = start.turn();
        if (position.turn() == pupil || position.result().isPresent()) {
            Optional<Goal> left = goal.after(start, line.moves());
            int lasts = left.map(rest -> needed(position, pupil, rest)).orElse(0);
            return List.of(new Defence(line, position, left, lasts));
        }
        List<Move> moves = goal.isWin()
                ? Glance.rank(position, position.legalMoves())
                : StoneGoals.natural(position, pupil).toList();
        List<Symmetry> symmetries = Mirrors.symmetries(position);
        List<Defence> defences = new ArrayList<>();
        Set<Move> mirrored = new HashSet<>();
        for (Move move : moves) {
            if (mirrored.contains(move)) continue;
            symmetries.forEach(symmetry -> mirrored.add(move.transform(symmetry)));
            defences.add(defences(start, goal, line.then(move), position.playUnchecked(move))
                    .get(0));
        }
        defences.sort(Comparator.comparingInt(defence -> -defence.lasts()));
        return defences;
    }

    private int needed(Position position, Side pupil, Goal left) {
        if (!left.isWin()) return stones.needed(position, pupil, left);
        Proof proof = judge.win(position, pupil, left).orElseThrow();
        return proof.length() == Proof.Length.UNKNOWN ? Goal.MOST_MOVES : proof.moves();
    }

    /** The drawing move that leaves the most ways to go wrong and repeats nothing, or else the longest defence. */
    private Move trap(Position position, List<Position> seen) {
        List<Move> traps = Traps.moves(values, position, Outcome.DRAW);
        return traps.stream()
                .filter(move -> !seen.contains(position.playUnchecked(move)))
                .findFirst()
                .orElseGet(() -> traps.isEmpty() ? strongest(position) : traps.get(0));
    }

    /**
     * Shows why a move failed. After a loss of known length it is best play as far as the first stone lost; else it is the reply that keeps the
     * result from the pupil.
     */
    List<Move> refutation(Position after, Side pupil, Verdict verdict) {
        boolean unproved = verdict.kind() == Verdict.Kind.NO_WIN_IN_TIME;
        boolean lost = !unproved && verdict.kind() != Verdict.Kind.DRAWS && verdict.moves() != Verdict.SOME_MOVES;
        List<Move> line = new ArrayList<>();
        Position at = after;
        int turns = unproved ? verdict.moves() - 1 : 0;
        while (at.result().isEmpty() && line.size() < REFUTATION_PLIES) {
            boolean pupilMoves = at.turn() == pupil;
            if (pupilMoves && unproved && turns == 0) break;
            Move move = unproved && !pupilMoves ? holding(at, pupil, turns) : strongest(at);
            line.add(move);
            at = at.playUnchecked(move);
            if (pupilMoves) turns = Math.max(0, turns - 1);
            else if (lost ? !move.takes().isEmpty() : at.turn() == pupil) break;
        }
        return line;
    }

    /** The most natural of the moves that keep what is proved, or else the best-looking one. */
    Move strongest(Position position) {
        Optional<Proof> proof = values.lookUp(position);
        List<Move> ranked = Glance.rank(position, position.legalMoves());
        return proof.flatMap(known -> ranked.stream()
                        .filter(move -> keeps(position, move, known))
                        .findFirst())
                .orElse(ranked.get(0));
    }

    private boolean keeps(Position position, Move move, Proof proof) {
        if (proof.winner().isEmpty() || !proof.isExact()) {
            // Without the tables behind it, no search adds to what the book says of an opening.
            boolean bookOnly =
                    proof.length() == Proof.Length.UNKNOWN && !values.known().canSettle(position);
            return (bookOnly ? values.lookUp(position, move) : values.prove(position, move))
                    .filter(worth -> !worth.spoils(proof))
                    .isPresent();
        }
        return values.winWithin(position.playUnchecked(move), proof.winner().get(), proof.moves())
                .filter(win -> win.before(position).equals(proof))
                .isPresent();
    }

    private Move holding(Position position, Side pupil, int left) {
        // A reply after which not even a slower win is found convinces most.
        List<Move> holding = Glance.rank(position, position.legalMoves()).stream()
                .filter(move -> values.winWithin(position.playUnchecked(move), pupil, left)
                        .isEmpty())
                .limit(3)
                .toList();
        return holding.stream()
                .filter(move -> values.lookForWin(position.playUnchecked(move), pupil, left + 1, Values.Effort.LOOK)
                        .isEmpty())
                .findFirst()
                .orElse(holding.get(0));
    }
}
