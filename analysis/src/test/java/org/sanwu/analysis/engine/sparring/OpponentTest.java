package org.sanwu.analysis.engine.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

class OpponentTest {
    private static final Rules RULES = Game.CHENGSAN.rules();

    private final TableStore tables = SmallTables.of(RULES);
    private final Opponent opponent = new Opponent(KnownValues.of(tables), new Random(1));

    private Move master(Position position) {
        return opponent.choose(PracticeGame.from(position), Strength.MASTER, Monitor.NONE);
    }

    @ParameterizedTest
    @EnumSource(Outcome.class)
    void theMasterWinsQuickestHoldsDrawsAndDefendsLongest(Outcome outcome) {
        SmallTables.positions(RULES, outcome)
                .limit(15)
                .forEach(position ->
                        assertThat(tables.probe(position, master(position))).isEqualTo(tables.probe(position)));
    }

    @Test
    void inADrawTheMasterLeavesTheMostWaysToGoWrong() {
        long[] most = SmallTables.positions(RULES, Outcome.DRAW)
                .limit(40)
                .mapToLong(position -> {
                    long left = losingReplies(position.play(master(position)));
                    for (MoveValue other : tables.moves(position)) {
                        if (other.probe().equals(new Probe.Solved(Value.DRAW))) {
                            assertThat(losingReplies(position.play(other.move())))
                                    .isLessThanOrEqualTo(left);
                        }
                    }
                    return left;
                })
                .toArray();
        assertThat(Arrays.stream(most).sum()).isPositive();
    }

    private long losingReplies(Position position) {
        return tables.moves(position).stream()
                .filter(reply -> reply.probe().known().orElseThrow().outcome() == Outcome.LOSS)
                .count();
    }

    @ParameterizedTest
    @CsvSource({"CASUAL, BEGINNER", "CLUB, CASUAL"})
    void eachStrengthBeatsTheOneBelow(Strength stronger, Strength weaker) {
        int lead = 0;
        for (int round = 0; round < 10; round++) {
            Side side = round % 2 == 0 ? Side.WHITE : Side.BLACK;
            PracticeGame game = PracticeGame.from(RULES.start());
            while (game.result().isEmpty() && game.moves().size() < 100) {
                game = game.play(
                        opponent.choose(game, game.position().turn() == side ? stronger : weaker, Monitor.NONE));
            }
            lead += Value.of(game.result().orElse(Result.DRAW), side).outcome().compareTo(Outcome.DRAW);
        }
        assertThat(lead).isGreaterThanOrEqualTo(3);
    }

    @Test
    void theThirdRepetitionEndsAGameAndATakeBackUndoesTheReplyToo() {
        PracticeGame game = PracticeGame.from(Notation.position("chengsan W.W/.W./.../....../.../.B./B.B w move 0 0"));
        for (String move : "a7-a4 g1-g4 a4-a7 g4-g1 ".repeat(2).strip().split(" ", -1)) {
            assertThat(game.result()).isEmpty();
            game = game.play(Notation.move(RULES.board(), move));
        }
        assertThat(game.result()).contains(Result.DRAW);
        assertThat(game.takeBack(Side.WHITE).orElseThrow().moves()).hasSize(6);
        assertThat(game.takeBack(Side.BLACK).orElseThrow().moves()).hasSize(7);
        assertThat(PracticeGame.from(RULES.start()).takeBack(Side.WHITE)).isEmpty();
    }
}
