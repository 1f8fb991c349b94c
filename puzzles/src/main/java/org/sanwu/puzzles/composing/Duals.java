package org.sanwu.puzzles.composing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.puzzles.judging.Defence;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;

/** Follows every main defence of a study, and notes each step at which more than one move meets the goal. */
final class Duals {
    private static final int MOST_POSITIONS = 5000;

    private final Judge judge;

    private final List<Dual> found = new ArrayList<>();
    private final Set<String> visited = new HashSet<>();
    private final Deque<Step> waiting = new ArrayDeque<>();

    private record Step(int number, MovePath line, Position position, Goal goal) {}

    /** Does the work, the early steps first. A position that was reached before is not reported again. */
    Duals(Judge judge, Position start, Goal goal) {
        this.judge = judge;

        waiting.add(new Step(1, MovePath.ROOT, start, goal));
        while (!waiting.isEmpty() && visited.size() < MOST_POSITIONS) {
            Step step = waiting.remove();
            if (visited.add(Images.key(step.position()))) visit(step);
        }
    }

    List<Dual> found() {
        return found;
    }

    /** Through which move no step has been left out. */
    int examined() {
        return waiting.isEmpty() ? Report.WHOLE : waiting.element().number() - 1;
    }

    private void visit(Step step) {
        Position position = step.position();
        Move main = judge.bestSolutions(position, step.goal()).get(0);
        Set<String> ideas = new HashSet<>(Set.of(idea(position, main)));
        for (Move move : judge.solutions(position, step.goal())) {
            if (!ideas.add(idea(position, move))) continue;
            Verdict other = judge.judge(position, step.goal(), move);
            found.add(new Dual(step.number(), step.line().moves(), position, step.goal(), main, other));
        }
        for (Defence defence : mainDefences(position, step.goal(), main)) {
            if (defence.left().isEmpty()) continue;
            // After a defence that gives way early, only the quickest wins are solutions.
            Goal rest = defence.left().get();
            Goal goal = rest.kind() == Goal.Kind.WIN || rest.isDraw()
                    ? rest
                    : new Goal(rest.kind(), Math.max(1, defence.lasts()), rest.stones());
            waiting.add(
                    new Step(step.number() + 1, step.line().then(defence.line().moves()), defence.position(), goal));
        }
    }

    /** All the longest defences, and the shorter ones that the trainer would ask about. */
    private List<Defence> mainDefences(Position position, Goal goal, Move main) {
        List<Defence> serious = judge.opponent().serious(position, goal, main, List.of());
        if (serious.get(0).lasts() == 0) return serious;
        return judge.opponent().defences(position, goal, main).stream()
                .filter(defence -> defence.lasts() == serious.get(0).lasts() || serious.contains(defence))
                .toList();
    }

    /** The same for mirror images of a move, and for all the takes with which it ends the game. */
    static String idea(Position position, Move move) {
        Position after = position.playUnchecked(move);
        return after.result().isPresent() ? move.taking(List.of()).toString() : Images.key(after);
    }
}
