package org.sanwu.puzzles.mining;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.engine.search.StoneGoal;
import org.sanwu.analysis.engine.search.StoneSearch;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.grading.Grader;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Goal.Kind;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Finds the puzzles that a position of a game holds: a real choice, and one move that meets the goal. */
final class Tactics {
    /** The fewest placements or slides that make a choice. */
    static final int LEAST_CHOICE = 4;

    private static final int MOST_LEAD = 3;

    /** What the search for a gain may spend on one position. */
    private static final long MOST_NODES = 150_000;

    /** Before so many placements a proof takes seconds, so only the book is asked. */
    private static final int EARLIEST_PROOF = 8;

    /** With a greater estimate, in hundredths of a stone, many moves win or none does. */
    private static final int BALANCED = 80;

    private static final List<Goal> GOALS = List.of(
            new Goal(Kind.TAKE, 1),
            new Goal(Kind.SAFE, 1),
            Goal.winIn(2),
            Goal.winIn(3),
            new Goal(Kind.GAIN, 1),
            new Goal(Kind.GAIN, 2),
            new Goal(Kind.GAIN, 3),
            new Goal(Kind.GAIN, 4),
            new Goal(Kind.SAFE, 2),
            Goal.KEEP);

    private final Judge judge;
    private final Values values;
    private final StoneSearch search = new StoneSearch();
    private long cap;

    Tactics(Values values) {
        this.values = values;
        judge = new Judge(values);
    }

    /** By how many stones either side is ahead. */
    static int lead(Position position) {
        return Math.abs(position.count(Side.WHITE) - position.count(Side.BLACK));
    }

    static boolean offersChoice(Position position) {
        return position.legalMoves().stream().map(Tactics::stem).distinct().count() >= LEAST_CHOICE;
    }

    private static Move stem(Move move) {
        return move.to() == null ? move : move.taking(List.of());
    }

    boolean solves(Puzzle puzzle, Move move) {
        return judge.meets(puzzle.position(), puzzle.goal(), move);
    }

    /** The position's simplest puzzle that is wanted. Goals that are not wanted cost nothing. */
    Optional<Puzzle> of(Position position, Predicate<Goal> wantedGoal, Predicate<Puzzle> wanted) {
        values.monitor().throwIfCancelled();
        // Around the last placement the turns do not alternate and grey stones leave, which is a study of its own.
        boolean regular = position.phase() == Phase.MOVE || position.hand(Side.WHITE) + position.hand(Side.BLACK) > 2;
        if (!regular || lead(position) > MOST_LEAD || !offersChoice(position)) return Optional.empty();
        cap = search.nodes() + MOST_NODES;
        for (Goal goal : GOALS) {
            try {
                if (!wantedGoal.test(goal) || !holds(position, goal)) continue;
                Puzzle puzzle = Grader.grade(judge, position, goal);
                // A blockade also counts as a gain, but it would not look like one.
                boolean shown = goal.kind() != Kind.GAIN
                        || !puzzle.solution()
                                .get(puzzle.solution().size() - 1)
                                .takes()
                                .isEmpty();
                if (shown && !puzzle.themes().isEmpty() && wanted.test(puzzle)) return Optional.of(puzzle);
            } catch (CancellationException tooDeep) {
                values.monitor().throwIfCancelled();
            }
        }
        return Optional.empty();
    }

    private boolean holds(Position position, Goal goal) {
        boolean canTake = Glance.targets(position, position.turn()) != 0;
        boolean threatened = Glance.targets(position, position.turn().other()) != 0;
        int enemy = position.count(position.turn().other());
        return switch (goal.kind()) {
            case TAKE -> canTake && !threatened && enemy > Material.LEAST && isNowOrNever(position, goal);
            case SAFE -> !canTake && threatened == (goal.moves() == 1) && isOnlyDefence(position, goal);
            case GAIN -> enemy > Material.LEAST && isOnlyGain(position, goal.moves());
            case WIN_IN ->
                enemy <= Material.LEAST + 1
                        && values.lookForWin(position, position.turn(), goal.moves(), Values.Effort.LOOK)
                                .filter(win -> win.moves() == goal.moves())
                                .isPresent()
                        && hasOneKey(position, move -> judge.meets(position, goal, move));
            default -> !canTake && !threatened && isOnlyKeeper(position);
        };
    }

    /** Every take stands, and after every other move a reply spoils it. */
    private boolean isNowOrNever(Position position, Goal goal) {
        return hasOneKey(position, move -> !move.takes().isEmpty())
                && position.legalMoves().stream()
                        .allMatch(move -> move.takes().isEmpty()
                                ? !judge.judge(position, goal, move)
                                        .refutation()
                                        .isEmpty()
                                : gains(position, move, position.turn(), 1));
    }

    /** The key holds for a move longer than it has to, and what is taken after any other move cannot be won back. */
    private boolean isOnlyDefence(Position position, Goal goal) {
        Side enemy = position.turn().other();
        return hasOneKey(position, move -> judge.meets(position, goal, move))
                && position.legalMoves().stream()
                        .allMatch(move -> judge.meets(position, goal, move)
                                ? !gains(position, move, enemy, 2)
                                : gains(position, move, enemy, goal.moves()));
    }

    /** A gain in one move is a puzzle only if most choices of the stone to take are wrong. */
    private boolean isOnlyGain(Position position, int moves) {
        Predicate<Move> gains = move -> gains(position, move, position.turn(), moves);
        if (search.shortest(position, StoneGoal.of(position.turn(), moves), this::isSpent)
                                .orElse(0)
                        != moves
                || !hasOneKey(position, gains)) return false;
        List<Move> takes = position.legalMoves().stream()
                .filter(move -> !move.takes().isEmpty())
                .toList();
        return moves > 1 || 2 * takes.stream().filter(gains).count() <= takes.size();
    }

    private boolean gains(Position position, Move move, Side side, int moves) {
        return search.reaches(
                position.playUnchecked(move), StoneGoal.of(side, moves).after(position, move), this::isSpent);
    }

    private boolean isSpent() {
        return search.nodes() > cap || values.monitor().cancelled();
    }

    /** After placing only within the small tables: among more stones nobody could tell why one slide wins. */
    private boolean isOnlyKeeper(Position position) {
        boolean provable = position.phase() == Phase.PLACE
                ? isWorthProving(position)
                : Material.of(position).isWithin(Material.SMALL);
        if (!provable) return false;
        Proof result = settled(position);
        return result.outcome() != Outcome.LOSS
                && hasOneKey(
                        position,
                        move -> !settled(position.playUnchecked(move))
                                .before(position)
                                .spoils(result));
    }

    private boolean isWorthProving(Position position) {
        if (!values.known().canSettle(position)) return false;
        if (Book.placements(position) < EARLIEST_PROOF)
            return position.legalMoves().stream()
                    .allMatch(move ->
                            Book.SHIPPED.outcome(position.playUnchecked(move)).isPresent());
        Assessment guess = new Engine(ValueLookup.NONE)
                .analyse(position, SearchLimit.ofDepth(4), values.monitor())
                .assessment();
        return guess instanceof Assessment.Estimate estimate && Math.abs(estimate.score()) <= BALANCED;
    }

    private Proof settled(Position position) {
        return values.settle(position, SearchLimit.NONE.time()).orElseThrow();
    }

    /** Whether just one placement or slide is right, its mirror images apart. */
    private static boolean hasOneKey(Position position, Predicate<Move> right) {
        Set<Move> keys = new HashSet<>();
        for (Move move : Glance.rank(position, position.legalMoves())) {
            if (keys.contains(stem(move)) || !right.test(move)) continue;
            if (!keys.isEmpty()) return false;
            keys.addAll(Mirrors.of(position, stem(move)));
        }
        return !keys.isEmpty();
    }
}
