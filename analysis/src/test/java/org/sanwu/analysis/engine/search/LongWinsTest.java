package org.sanwu.analysis.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

class LongWinsTest {
    private final Engine engine = new Engine(ValueLookup.NONE);

    @Test
    void provesAWinFarBeyondTheDepthAndPlaysItOut() {
        Position position = Notation.position("wufu WBWBW/B.BBW/WBWBB/WBWWW/WBBWW w move 0 0");
        Analysis analysis = engine.analyse(position, SearchLimit.ofNodes(20_000), Monitor.NONE);
        Proof proof = analysis.assessment().proof().orElseThrow();
        assertThat(proof.winner()).contains(Side.BLACK);
        assertThat(proof.plies()).isGreaterThan(analysis.depth());
        assertThat(analysis.lines().get(0).moves()).hasSizeLessThanOrEqualTo(proof.plies());
        for (Move move : analysis.lines().get(0).moves()) position = position.play(move);
        assertThat(position.result()).contains(Result.BLACK_WINS);
    }

    /** Whichever side it is asked about, however hopeless. */
    @ParameterizedTest
    @EnumSource(Game.class)
    void aProvedWinIsOneAndTakesNoLonger(Game game) {
        TableStore tables = SmallTables.of(game.rules());
        long proved = SmallTables.positions(game.rules(), Material.SMALL)
                .limit(60)
                .mapToLong(position -> Stream.of(Side.values())
                        .filter(side -> {
                            Budget budget = new Budget();
                            budget.allow(Monitor.NONE, 3000);
                            LongWins wins =
                                    new LongWins(game.rules(), side, new Leaves(ValueLookup.NONE, budget), 12, budget);
                            if (!Findings.proves(() -> wins.prove(PackedPosition.of(position)) != LongWins.UNPROVED))
                                return false;
                            Proof truth = Proof.of(
                                    position, tables.probe(position).known().orElseThrow());
                            assertThat(truth.winner()).as("%s", position).contains(side);
                            assertThat(wins.recall(PackedPosition.of(position))).isGreaterThanOrEqualTo(truth.plies());
                            return true;
                        })
                        .count())
                .sum();
        assertThat(proved).isGreaterThan(2);
    }

    @Tag("slow")
    @Test
    void noProofOfTenThousandWuFuQiPositionsContradictsATable() {
        Rules rules = Game.WUFU.rules();
        Material largest = new Material(5, 4);
        TableStore tables = SmallTables.upTo(rules, largest);
        int proved = 0;
        for (Position position :
                SmallTables.positions(rules, largest).limit(10_000).toList()) {
            if (!(engine.analyse(position, SearchLimit.ofNodes(10_000), Monitor.NONE)
                            .assessment()
                    instanceof Proof proof)) continue;
            proved++;
            Proof truth = Proof.of(position, tables.probe(position).known().orElseThrow());
            assertThat(proof.outcome()).as("%s", position).isEqualTo(truth.outcome());
            assertThat(proof.plies())
                    .as("%s", position)
                    .isBetween(truth.plies(), proof.isExact() ? truth.plies() : Integer.MAX_VALUE);
        }
        assertThat(proved).isGreaterThan(1000);
    }
}
