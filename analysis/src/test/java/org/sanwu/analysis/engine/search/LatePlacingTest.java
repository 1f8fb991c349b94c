package org.sanwu.analysis.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.Turns;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

class LatePlacingTest {
    private final Engine engine = new Engine(ValueLookup.NONE);
    private final WinSearch exact = new WinSearch(ValueLookup.NONE);

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu", "morris", "chengsan,first-slide=first"})
    void bothSearchesAgreeWithPlainMinimax(String rules) {
        assertThat(compare(Notation.rules(rules), 40, rules.equals("morris") ? 3 : 4))
                .isPositive();
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu", "morris"})
    void bothSearchesAgreeWithPlainMinimaxOnManyMore(String rules) {
        assertThat(compare(Notation.rules(rules), 300, rules.equals("morris") ? 4 : 5))
                .isGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "chengsan,full-board=draw", "chengsan,full-board=first-loses"})
    void aBoardThatFillsUpAgreesWithPlainMinimax(String rules) {
        Position position = Notation.position(rules + " WB./BWB/WB./BWBWBW/.WB/WBW/BW. w place 2 2");
        for (Move move : position.legalMoves()) check(position.play(move), 6);
        check(position, 6);
    }

    @Test
    void turnsAreCountedAsTheyArePlayed() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            Position start = RandomPositions.latePlacing(
                    List.of(Game.values()).get(round % 3).rules(), random);
            Position at = start;
            int white = 0;
            for (int ply = 0; ply < 8 && at.result().isEmpty(); ply++) {
                if (at.turn() == Side.WHITE)
                    assertThat(Turns.plies(start, Side.WHITE, white++)).isEqualTo(ply);
                assertThat(Turns.within(start, Side.WHITE, ply + 1)).isEqualTo(white);
                at = RandomPositions.wander(at, 1, random);
            }
        }
    }

    private int compare(Rules rules, int positions, int plies) {
        Random random = new Random(1);
        int decided = 0;
        for (int i = 0; i < positions; i++) {
            if (check(RandomPositions.latePlacing(rules, random), plies)) decided++;
        }
        return decided;
    }

    private boolean check(Position position, int plies) {
        Value truth = Minimax.value(position, plies);
        Side mover = position.turn();
        Assessment found = engine.analyse(position, SearchLimit.ofDepth(plies), Monitor.NONE)
                .assessment();
        if (truth.outcome() == Outcome.DRAW) {
            if (found instanceof Proof proof && proof.outcome() != Outcome.DRAW) {
                assertThat(proof.plies()).as("%s", position).isGreaterThan(plies);
            }
            for (Side side : Side.values()) {
                exact.shortest(position, side, Turns.within(position, side, plies), Monitor.NONE)
                        .ifPresent(win ->
                                assertThat(win.plies()).as("%s", position).isGreaterThan(plies));
            }
            return false;
        }
        assertThat(found).as("%s", position).isEqualTo(Proof.of(position, truth));
        Side winner = truth.outcome() == Outcome.WIN ? mover : mover.other();
        Proof win = Proof.of(position, truth).seenBy(winner);
        assertThat(exact.shortest(position, winner, win.moves(), Monitor.NONE))
                .as("%s", position)
                .contains(win);
        assertThat(exact.options(position, winner, win.moves(), Monitor.NONE)
                        .get(0)
                        .win())
                .contains(win);
        if (win.moves() > 0)
            assertThat(exact.shortest(position, winner, win.moves() - 1, Monitor.NONE)
                            .isPresent())
                    .isFalse();
        List<Move> line = exact.line(position, winner, win.moves(), Monitor.NONE);
        Position end = position;
        for (Move move : line) end = end.play(move);
        assertThat(line).hasSize(truth.plies());
        assertThat(end.result()).contains(Result.winFor(winner));
        return true;
    }
}
