package org.sanwu.puzzles.composing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;

class EarlierMoveTest {
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu", "wufu,reform-ban=1", "morris"})
    void everyMoveOfARandomGameCanBeTakenBack(String rules) {
        Random random = new Random(2);
        for (int game = 0; game < 3; game++) {
            Position at = Notation.rules(rules).start();
            for (int ply = 0; ply < 60 && at.result().isEmpty(); ply++) {
                Move move = at.legalMoves().get(random.nextInt(at.legalMoves().size()));
                Setup stones = at.setup().withBans(List.of());
                at = at.play(move);
                assertThat(Retractions.of(at))
                        .as("%s before %s", move, at)
                        .anyMatch(found -> found.move().equals(move)
                                && found.before().setup().withBans(List.of()).equals(stones));
            }
        }
    }

    @Test
    void eachHasTheValueThatTheTablesGiveAndTheOnlyMovesComeFirst() {
        Position position = Notation.position("chengsan .../.../..W/....../..B/..W/WBB w move 0 0");
        List<EarlierMove> moves = EarlierMove.of(SmallTables.values(), position);

        assertThat(moves).extracting(EarlierMove::merit).isSorted().contains(EarlierMove.Merit.MISTAKE);
        for (EarlierMove earlier : moves) {

            assertThat(earlier.before().play(earlier.move())).isEqualTo(position);
            Value value =
                    SmallTables.tablebase().probe(earlier.before()).known().orElseThrow();
            List<Move> keeping = SmallTables.tablebase().moves(earlier.before()).stream()
                    .filter(rated -> rated.probe().known().orElseThrow().outcome() == value.outcome())
                    .map(MoveValue::move)
                    .toList();
            assertThat(earlier.value().flatMap(Proof::value)).contains(value);
            assertThat(earlier.merit() == EarlierMove.Merit.MISTAKE).isEqualTo(!keeping.contains(earlier.move()));
            assertThat(earlier.merit() == EarlierMove.Merit.ONLY).isEqualTo(keeping.equals(List.of(earlier.move())));
        }
    }

    @Test
    void aSlideOutOfAPatternLeadsOnlyToAPositionWithItsBan() {
        String opened = "wufu ...BB/....B/...../W.W../WW... b move 0 0";

        assertThat(moves(opened)).doesNotContain("b2-c2").contains("c3-c2");
        assertThat(moves(opened + " W:a1a2b1b2:2")).containsExactly("b2-c2");
        assertThat(moves(Game.WUFU.rules().start().toString())).isEmpty();
    }

    private static List<String> moves(String position) {
        return Retractions.of(Notation.position(position)).stream()
                .map(found -> found.move().toString())
                .toList();
    }
}
