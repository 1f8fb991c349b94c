package org.sanwu.analysis.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

class ProofTest {
    /** Black places its last stone and then slides first. */
    private static final Position TWICE = Notation.position("chengsan Wxx/xxx/xxx/xxWxBx/Wxx/x.B/BBx b place 0 1");

    private static final Position START = Game.CHENGSAN.rules().start();

    @Test
    void theWinnersOwnTurnsAreCountedAndNotHalfThePlies() {
        Position after = TWICE.play(Notation.move(TWICE.board(), "d2"));
        Proof there = Proof.of(after, Value.win(1));
        Proof worth = there.before(TWICE);

        assertThat(worth)
                .isEqualTo(new Proof(Side.BLACK, Outcome.WIN, Proof.Length.EXACT, 2, 2))
                .isEqualTo(Proof.of(TWICE, Value.win(2)));
        assertThat(worth.after(TWICE)).isEqualTo(there);
    }

    @Test
    void onlyAWorseResultSpoils() {
        Proof quick = Proof.of(START, Value.win(5));

        assertThat(Proof.of(START, Value.win(9)).spoils(quick)).isFalse();
        assertThat(Proof.of(START, Outcome.WIN).spoils(quick.seenBy(Side.BLACK)))
                .isFalse();
        assertThat(Proof.of(START, Outcome.DRAW).spoils(quick.seenBy(Side.BLACK)))
                .isTrue();
    }

    @Test
    void knowledgeOnlyGrows() {
        List<Assessment> growing = List.of(
                new Assessment.Estimate(Side.WHITE, 900),
                Proof.of(START, Outcome.WIN),
                Proof.atMost(START, Value.win(9)),
                Proof.atMost(START, Value.win(7)),
                Proof.of(START, Value.win(7)));
        for (int i = 1; i < growing.size(); i++) {
            assertThat(growing.get(i - 1).refinedBy(growing.get(i))).isEqualTo(growing.get(i));
            assertThat(growing.get(i).refinedBy(growing.get(i - 1))).isEqualTo(growing.get(i));
        }
    }

    @Test
    void noEstimateOutranksAProvedWinOrFallsBelowAProvedLoss() {
        assertThat(List.of(
                        Proof.of(START, Value.win(3)),
                        Proof.of(START, Outcome.WIN),
                        new Assessment.Estimate(Side.WHITE, 19_000),
                        Proof.of(START, Outcome.DRAW),
                        new Assessment.Estimate(Side.WHITE, -19_000),
                        Proof.of(START, Outcome.LOSS),
                        Proof.of(START, Value.loss(4))))
                .map(worth -> new RatedMove(Move.PASS, Optional.of(worth)))
                .isSortedAccordingTo(RatedMove.BEST_FIRST);
    }
}
