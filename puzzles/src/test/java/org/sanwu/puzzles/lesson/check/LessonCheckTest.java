package org.sanwu.puzzles.lesson.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.puzzles.lesson.Samples.START;
import static org.sanwu.puzzles.lesson.Samples.WIN_IN_ONE;
import static org.sanwu.puzzles.lesson.Samples.WIN_IN_THREE;
import static org.sanwu.puzzles.lesson.Samples.chapter;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;

class LessonCheckTest {
    private static LessonCheck check(String position, String moves, Values tables) {
        return LessonCheck.of(Study.of("", chapter(position, moves)), tables);
    }

    private static List<String> told(List<LessonRemark> findings) {
        return findings.stream()
                .map(finding ->
                        (finding.place() + " " + finding.fault().reason().name()).strip())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {[%claim win 7]}                     | FALSE_CLAIM
            {[%claim win 3]}                     | FALSE_CLAIM
            {[%claim draw]}                      | FALSE_CLAIM
            {[%claim win within 2]}              | FALSE_CLAIM
            {[%claim wins]}                      | UNREADABLE_CLAIM
            {[%diagram] [%show arrows]}          | UNKNOWN_EXTRA
            {[%question] [%goal fast]} g7-d7     | UNREADABLE_GOAL
            b6-a7!                               | b6-a7 PRAISED_MISTAKE
            b6-c5?                               | b6-c5 BLAMED_GOOD_MOVE
            g7-d7 $7                             | g7-d7 NOT_THE_ONLY_MOVE
            b6-a7 $22                            | b6-a7 NO_ZUGZWANG
            {[%question]} b6-a7                  | b6-a7 ANSWER_IS_WRONG
            {[%question]} g7-d7 (g7-f6)          | g7-f6 WRONG_MOVE_IS_RIGHT
            {[%question] [%goal win within 2]}   | NO_RIGHT_ANSWER
            {[%question] [%goal marked]} b6-a7   | b6-a7 ANSWER_SPOILS_RESULT
            """)
    void findsEachKindOfDisagreement(String moves, String finding) {
        LessonCheck check = check(WIN_IN_THREE, moves, SmallTables.values());
        assertThat(told(check.findings())).containsExactly(finding);
        assertThat(check.unverified()).isEmpty();
    }

    @Test
    void aSoundLessonPasses() {
        LessonCheck check = check(
                WIN_IN_THREE,
                "{[%question] [%claim win 5] [%claim win] [%claim win within 4]} g7-d7! {[%claim loss 4]}"
                        + " (g7-f6 {[%answer]}) (b6-c5?! {[%answer]}) (b6-a7? {[%claim draw]})",
                SmallTables.values());
        assertThat(check).isEqualTo(new LessonCheck(List.of(), List.of(), 8));
    }

    @Test
    void aQuestionThatCannotBeFailedIsReported() {
        assertThat(told(check(WIN_IN_ONE, "{[%question]} g4-g7xc3 {[%question]}", SmallTables.values())
                        .findings()))
                .containsExactly("NO_WRONG_ANSWER", "g4-g7xc3 QUESTION_AFTER_THE_END");
    }

    @Test
    void theSearchDecidesShortWinsWithoutTables() {
        LessonCheck check =
                check(WIN_IN_THREE, "{[%claim win 5]} b6-a7 {[%claim loss within 3]}", SmallTables.noValues());
        assertThat(told(check.findings())).containsExactly("b6-a7 NO_WIN_SO_QUICK");
        assertThat(check.unverified()).isEmpty();
    }

    @Test
    void whatCannotBeVerifiedIsListedApart(@TempDir Path nowhere) {
        LessonCheck drawn = check(
                "chengsan WB./.W./B.W/W.BB.W/B.W/.B./WB. w move 0 0",
                "{[%claim draw]}",
                KnownValues.of(TableStore.open(nowhere)).values(Monitor.NONE));
        assertThat(drawn.findings()).isEmpty();
        assertThat(drawn.unverified().get(0).fault().details()).contains(new Material(7, 7));

        LessonCheck opening = check(
                "morris .../.../.../....../.../.../... w place 9 9",
                "{[%question] [%claim win]} d6!",
                SmallTables.values());
        assertThat(opening.findings()).isEmpty();
        assertThat(told(opening.unverified())).containsExactly("NO_PROOF", "NO_PROOF", "d6 NO_PROOF");
    }

    @Test
    void stopsWhenCancelled() {
        Study study = Study.of("", chapter(START, "d6!"));
        assertThatThrownBy(
                        () -> LessonCheck.of(study, SmallTables.values().known().values(() -> true)))
                .isInstanceOf(CancellationException.class);
    }
}
