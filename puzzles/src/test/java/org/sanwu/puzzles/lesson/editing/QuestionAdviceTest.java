package org.sanwu.puzzles.lesson.editing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.Samples;

class QuestionAdviceTest {
    private static final String SQUARE = "wufu B..BB/...../.WW../.W.../..... w place 10 9";

    private final Judge judge = new Judge(SmallTables.values());

    private QuestionAdvice advice(String position, String goal, String moves) {
        return QuestionAdvice.of(
                Samples.chapter(position, "{[%question] [%goal " + goal + "]} " + moves)
                        .top(),
                judge);
    }

    private String suggested(QuestionAdvice advice) {
        return advice.suggestion(judge)
                .map(found -> found.goal() + " " + found.accepted())
                .orElse("");
    }

    @Test
    void anAnswerWithAnotherTakeIsNotRefusedUnnoticed() {
        QuestionAdvice advice = advice(SQUARE, "marked", "c2xd5");
        assertThat(Samples.names(advice.refusedTwins())).containsExactly("c2xa5", "c2xe5");
        assertThat(suggested(advice)).isEqualTo("take in 1 [c2xa5, c2xd5, c2xe5]");
        assertThat(advice(SQUARE, "take", "c2xd5").refusedTwins()).isEmpty();
    }

    @Test
    void aGoalThatServesIsLeftAlone() {
        assertThat(suggested(advice(SQUARE, "take", "c2xd5"))).isEmpty();
        assertThat(suggested(advice(SQUARE, "marked", "a1"))).isEmpty();
    }

    @Test
    void aBlockIsToldFromATake() {
        QuestionAdvice advice = advice(SQUARE.replace("w place 10 9", "b place 10 9"), "take", "c2");
        assertThat(advice.refusedAnswers()).hasSize(1);
        assertThat(suggested(advice)).isEqualTo("safe for 1 [c2]");
    }

    @Test
    void aSlowerWinWrittenAsWrongAsksForAStricterGoal() {
        QuestionAdvice advice = advice(Samples.WIN_IN_THREE, "result", "g7-d7 (b6-c5)");
        assertThat(Samples.names(advice.acceptedMistakes())).containsExactly("b6-c5");
        assertThat(suggested(advice)).isEqualTo("win in 3 [g7-d7, g7-f6]");
    }
}
