package org.sanwu.puzzles.mining;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.grading.Grader;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Decides whether a position makes a good puzzle: one key, which a shallow search overlooks for a try that fails. */
final class PuzzleFilter {
    /** The longest win that is searched for beyond the tables. */
    static final int LONGEST_SEARCH = 4;

    private static final int SAFE_MOVES = 3;

    private final Judge judge;
    private final int longest;

    /** Whether someone has gone wrong in these positions, so that they need no other tempting try. */
    private final boolean misplayed;

    PuzzleFilter(PositionSource source, Monitor monitor) {
        judge = new Judge(source.tables().values(monitor));
        longest = source.kind().longest;
        misplayed = source.kind() == PositionSource.Kind.GAMES;
    }

    Optional<Puzzle> of(Position position) {
        if (position.result().isPresent()) return Optional.empty();
        Optional<Value> value = judge.values().inTables(position).flatMap(Proof::value);
        Optional<Goal> goal = value.equals(Optional.of(Value.DRAW)) ? draw(position) : win(position, value.isPresent());
        return goal.map(found -> Grader.grade(judge, position, found))
                .filter(puzzle -> misplayed || !puzzle.themes().isEmpty());
    }

    private Optional<Goal> win(Position position, boolean inTables) {
        int moves = judge.values()
                .winWithin(position, position.turn(), inTables ? longest : LONGEST_SEARCH)
                .map(Proof::moves)
                .orElse(0);
        if (moves < (misplayed ? 1 : 2) || !isGood(position, Goal.winIn(moves))) return Optional.empty();
        // Where every other move gives the win away, there is no need to count.
        boolean onlyWin = inTables && judge.solutions(position, Goal.WIN).size() == 1;
        return Optional.of(onlyWin ? Goal.WIN : Goal.winIn(moves));
    }

    /** A draw is fair to ask for only if the pupil can see how each wrong move loses. */
    private Optional<Goal> draw(Position position) {
        Goal goal = Goal.draw(SAFE_MOVES);
        if (!isGood(position, goal)) return Optional.empty();
        long unpunished = position.legalMoves().stream()
                .map(position::playUnchecked)
                .filter(after -> judge.values()
                        .winWithin(after, position.turn().other(), longest)
                        .isEmpty())
                .count();
        return unpunished == 1 ? Optional.of(goal) : Optional.empty();
    }

    private boolean isGood(Position position, Goal goal) {
        List<Move> legal = position.legalMoves();
        // Which stone the last move takes is no choice worth the name.
        List<Move> keys = legal.stream()
                .filter(move -> judge.meets(position, goal, move))
                .map(move -> goal.equals(Goal.winIn(1)) ? move.taking(List.of()) : move)
                .distinct()
                .limit(2)
                .toList();
        if (keys.size() != 1 || !Tactics.offersChoice(position)) return false;
        if (misplayed) return true;
        int key = Glance.score(position, keys.get(0));
        return Glance.rank(position, legal).stream()
                .takeWhile(move -> Glance.score(position, move) > key)
                .anyMatch(move -> judge.judge(position, goal, move).isMistake());
    }
}
