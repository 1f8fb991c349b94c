package org.sanwu.puzzles.lesson.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.puzzles.lesson.Samples.DRAWN;
import static org.sanwu.puzzles.lesson.Samples.LOST;
import static org.sanwu.puzzles.lesson.Samples.START;
import static org.sanwu.puzzles.lesson.Samples.WIN_IN_ONE;
import static org.sanwu.puzzles.lesson.Samples.WIN_IN_THREE;
import static org.sanwu.puzzles.lesson.Samples.chapter;
import static org.sanwu.puzzles.lesson.Samples.key;
import static org.sanwu.puzzles.lesson.Samples.names;

import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.judging.Verdict.Kind;
import org.sanwu.puzzles.lesson.marks.Question;

class AnswerKeyTest {
    private static AnswerKey keyAtEnd(String position, String moves, Values tables) {
        return key(
                chapter(position, moves).top().stream()
                        .filter(place -> Question.at(place).isPresent())
                        .findFirst()
                        .orElseThrow(),
                tables);
    }

    private static Verdict answer(AnswerKey key, String move) {
        return key.answers().stream()
                .filter(answer -> answer.move().toString().equals(move))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theSolverAcceptsEveryWinWhateverTheAuthorWrote() {
        AnswerKey key = keyAtEnd(WIN_IN_THREE, "{[%question]} b6-a7", SmallTables.values());
        assertThat(key.proved()).isTrue();
        assertThat(names(key.right())).containsExactly("b6-c5", "d5-c5", "g7-d7", "g7-f6");
        assertThat(answer(key, "b6-c5"))
                .extracting(Verdict::kind, Verdict::moves)
                .containsExactly(Kind.RIGHT_BUT_SLOWER, 4);
        assertThat(answer(key, "b6-a7").kind()).isEqualTo(Kind.DRAWS);
    }

    @Test
    void aSlowerWinIsCalledThat() {
        AnswerKey key = keyAtEnd(WIN_IN_ONE, "{[%question] [%goal quickest]}", SmallTables.values());
        assertThat(names(key.right())).containsExactly("g4-g7xc3", "g4-g7xe3", "g4-g7xe5");
        assertThat(answer(key, "b2-d2"))
                .extracting(Verdict::kind, Verdict::moves)
                .containsExactly(Kind.SLOWER, 2);
    }

    @Test
    void aLosingAnswerComesWithItsRefutation() {
        AnswerKey key = keyAtEnd(DRAWN, "{[%question]}", SmallTables.values());
        assertThat(names(key.right())).containsExactly("a4-a1", "e3-f2");
        Verdict wrong = answer(key, "a4-b4");
        assertThat(wrong).extracting(Verdict::kind, Verdict::moves).containsExactly(Kind.LOSES, 4);
        Position after = Notation.position(DRAWN).play(wrong.move());
        assertThat(SmallTables.tablebase()
                        .probe(after, wrong.refutation().get(0))
                        .known())
                .contains(Value.win(7));
    }

    @Test
    void whenLostTheLongestDefenceIsRight() {
        assertThat(names(keyAtEnd(LOST, "{[%question]}", SmallTables.values()).right()))
                .containsExactly("c3-c4");
    }

    @Test
    void aLostPositionCannotBeHeld() {
        assertThat(keyAtEnd(LOST, "{[%question] [%goal draw]}", SmallTables.values())
                        .right())
                .isEmpty();
        assertThat(names(keyAtEnd(DRAWN, "{[%question] [%goal draw]}", SmallTables.values())
                        .right()))
                .containsExactly("a4-a1", "e3-f2");
    }

    @Test
    void withoutTablesAFailureIsNeverCalledADraw() {
        AnswerKey key = keyAtEnd(WIN_IN_THREE, "{[%question] [%goal win within 3 moves]}", SmallTables.noValues());
        assertThat(names(key.right())).containsExactly("g7-d7", "g7-f6");
        assertThat(answer(key, "b6-a7").kind()).isEqualTo(Kind.NO_WIN_IN_TIME);
    }

    @Test
    void theRulesJudgeTakesAndBlocks() {
        assertThat(names(keyAtEnd(START, "a1 d6 d1 {[%question] [%goal safe]}", SmallTables.noValues())
                        .right()))
                .containsExactly("g1");
        assertThat(names(keyAtEnd(START, "a1 d6 d1 d5 {[%question] [%goal take]}", SmallTables.noValues())
                        .right()))
                .containsExactly("g1xd5", "g1xd6");
    }

    @Test
    void aDoubleThreatForcesATakeWithinTwoMoves() {
        // Only a1 and d2 make two lines with d1 and b2 at once; a1 makes three.
        AnswerKey key = keyAtEnd(START, "d1 g4 b2 d5 {[%question] [%goal take within 2]}", SmallTables.noValues());
        assertThat(names(key.right())).containsExactly("a1", "d2");
    }

    @Test
    void aPlacementThatFormsFewerPatternsTakesTooFew() {
        AnswerKey key = keyAtEnd(
                "wufu BB.BB/....B/W.W../W.W../WW... w place 7 7", "{[%question] [%goal take]}", SmallTables.noValues());
        assertThat(key.right()).isNotEmpty().allMatch(move -> move.toString().startsWith("b2x"));
        assertThat(answer(key, "b2xa5").kind()).isEqualTo(Kind.RIGHT);
    }

    @Test
    void whereNothingIsKnownTheAuthorDecides() {
        AnswerKey key = keyAtEnd(
                Game.MORRIS.rules().start().toString(),
                "{[%question]} d6 (d5 {[%answer]}) (a1)",
                SmallTables.noValues());
        assertThat(key.proved()).isFalse();
        assertThat(names(key.right()))
                .containsExactly("a4", "b4", "c4", "d1", "d2", "d3", "d5", "d6", "d7", "e4", "f4", "g4");
    }
}
