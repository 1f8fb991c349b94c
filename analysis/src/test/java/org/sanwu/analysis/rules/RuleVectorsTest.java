package org.sanwu.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.Vectors;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.packed.Perft;

class RuleVectorsTest {
    private static final long QUICK_LEAVES = 1_000_000;

    @Test
    void legalMoves() {
        for (List<String> row : Vectors.rows("moves")) {
            Position position = Notation.position(row.get(0));
            assertThat(position).hasToString(row.get(0));
            assertThat(position.legalMoves().stream().map(Move::toString).collect(Collectors.joining(" ")))
                    .as(row.get(0))
                    .isEqualTo(row.get(1));
        }
    }

    @Test
    void positionsAfterMoves() {
        for (List<String> row : Vectors.rows("plays")) {
            Position position = Notation.position(row.get(0));
            for (String move : row.get(1).split(" ", -1))
                position = position.play(Notation.move(position.board(), move));
            assertThat(position).as("%s", row).hasToString(row.get(2));
        }
    }

    @Test
    void shallowPerft() {
        perft(leaves -> leaves <= QUICK_LEAVES);
    }

    @Test
    @Tag("slow")
    void deepPerft() {
        perft(leaves -> leaves > QUICK_LEAVES);
    }

    private static void perft(LongPredicate chosen) {
        for (List<String> row : Vectors.rows("perft")) {
            for (int depth = 1; depth < row.size(); depth++) {
                long leaves = Long.parseLong(row.get(depth));
                if (chosen.test(leaves))
                    assertThat(Perft.count(Notation.position(row.get(0)), depth))
                            .as("%s at %d", row.get(0), depth)
                            .isEqualTo(leaves);
            }
        }
    }
}
