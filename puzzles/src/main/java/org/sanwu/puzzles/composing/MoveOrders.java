package org.sanwu.puzzles.composing;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.puzzles.judging.Judge;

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
        if (!dual.goal().isAttack()) return false;
        if (!dual.position().equals(last))
            solution = sequels(dual, dual.main()).flatMap(Set::stream).collect(Collectors.toSet());
        last = dual.position();
        return sequels(dual, dual.other().move())
                .anyMatch(reached -> !reached.isEmpty() && solution.containsAll(reached));
    }

    /** For each longest defence to the move, the positions after the quickest answers. */
    private Stream<Set<Position>> sequels(Dual dual, Move move) {
        return judge.opponent().longest(dual.position(), dual.goal(), move).stream()
                .map(defence -> defence.answers(judge).stream()
                        .map(answer -> Mirrors.canonical(defence.position().playUnchecked(answer)))
                        .collect(Collectors.toSet()));
    }
}
