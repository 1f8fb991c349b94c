package org.sanwu.puzzles.composing;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.puzzles.judging.Defence;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;

/** Tells the duals that only reach the solution's next position in another order, or by another road. */
final class MoveOrders {
    private final Judge judge;
    /** The duals of one position come together, so the last one's solution is kept. */
    private @Nullable Position last;

    private Set<Position> solution = Set.of();

    MoveOrders(Judge judge) {
        this.judge = judge;
    }

    boolean transposes(Dual dual) {
        if (!dual.goal().isWin()
                && dual.goal().kind() != Goal.Kind.GAIN
                && dual.goal().kind() != Goal.Kind.TAKE) return false;
        if (!dual.position().equals(last))
            solution = sequels(dual, dual.main()).flatMap(Set::stream).collect(Collectors.toSet());
        last = dual.position();
        return sequels(dual, dual.other().move())
                .anyMatch(reached -> !reached.isEmpty() && solution.containsAll(reached));
    }

    /** For each longest defence to the move, the positions after the quickest answers. */
    private Stream<Set<Position>> sequels(Dual dual, Move move) {
        List<Defence> defences = judge.opponent().defences(dual.position(), dual.goal(), move);
        return defences.stream()
                .takeWhile(defence -> defence.lasts() == defences.get(0).lasts())
                .map(defence -> defence.left(dual.position(), dual.goal(), move).stream()
                        .flatMap(left -> judge.bestSolutions(defence.position(), left).stream())
                        .map(answer -> Mirrors.canonical(defence.position().playUnchecked(answer)))
                        .collect(Collectors.toSet()));
    }
}
