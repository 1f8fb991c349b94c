package org.sanwu.analysis.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Value;

/** A match against a broken yardstick would prove nothing. */
class MaterialSearchTest {
    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void findsEveryWinWithinItsSightAndBeatsRandomMoves(Game game) {
        Random random = new Random(1);
        MaterialSearch yardstick = new MaterialSearch(random);
        TableStore tables = SmallTables.of(game.rules());
        SmallTables.positions(game.rules(), Outcome.WIN)
                .filter(position -> tables.probe(position).equals(new Probe.Solved(Value.win(3))))
                .limit(20)
                .forEach(position -> assertThat(tables.probe(position, yardstick.choose(position)))
                        .isEqualTo(tables.probe(position)));

        Position at = game.rules().start();
        for (int ply = 0; ply < 200 && at.result().isEmpty(); ply++) {
            at = at.turn() == Side.WHITE ? at.play(yardstick.choose(at)) : RandomPositions.wander(at, 1, random);
        }
        assertThat(at.result()).contains(Result.WHITE_WINS);
    }
}
