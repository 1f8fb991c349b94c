package org.sanwu.puzzles.lesson.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.progress.Progress;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.Samples;
import org.sanwu.puzzles.lesson.marks.Lesson;

class PlaybackTest {
    private static final String TWO_QUESTIONS =
            "{[%question] [%goal quickest]} g7-d7 (b6-a7 {Too early.} d6-d7) c3-b2 {[%question]} d5-c5";
    private static final String WIN = "{[%question] [%goal win within 3 moves]} g7-d7 c3-b2 d5-c5 b2-a1 d7-a7xa1";

    private final Judge judge = new Judge(SmallTables.values());
    private Playback playback;

    /** A further position follows the moves. */
    private void open(String moves) {
        Study study = Study.of(
                "", List.of(Samples.chapter(Samples.WIN_IN_THREE, moves), Samples.chapter(Samples.START, "d6")));
        playback = new Playback(new Tour(Lesson.of(study)), 0, Progress.NONE);
    }

    private Move move(String text) {
        return Notation.move(playback.position().board(), text);
    }

    private Task.Answers answers() {
        return playback.task().orElseThrow().answers(judge);
    }

    private void answer(String... moves) {
        for (String move : moves)
            playback.answer(
                    playback.task().orElseThrow().answer(judge, answers().key().answer(move(move))));
    }

    private void finish() {
        while (playback.task().isPresent())
            answer(answers().best().orElseThrow().toString());
    }

    private String step() {
        playback.goTo(playback.next().orElseThrow());
        return playback.stop().section().number() + ":" + playback.stop().place();
    }

    private Boolean solved() {
        return playback.solved(playback.tour().stop(0)).orElse(null);
    }

    @Test
    void aWrongMoveLeadsBackToItsQuestionWhetherTheLessonHasItOrNot() {
        open(TWO_QUESTIONS);
        answer("b6-a7");
        assertThat(List.of(step(), step())).containsExactly("1:b6-a7 d6-d7", "1:");
        answer("d5-e5");
        assertThat(playback.task()).isEmpty();
        assertThat(playback.next()).isEmpty();
        playback.retry();
        assertThat(playback.isHeld()).isTrue();
        answer("g7-d7");
        assertThat(solved()).isFalse();
    }

    @Test
    void aSlowerWinIsNoMistakeAndAnotherRightMoveRejoinsTheLine() {
        open(TWO_QUESTIONS);
        answer("b6-c5");
        playback.retry();
        answer("g7-f6");
        assertThat(solved()).isTrue();
        assertThat(step()).isEqualTo("1:g7-d7");
    }

    @Test
    void anAnswerThatWasShownIsNotSolvedByPlayingIt() {
        open(TWO_QUESTIONS);
        playback.reveal(answers());
        assertThat(playback.isHeld()).isFalse();
        answer("g7-d7");
        assertThat(solved()).isNull();
        step();
        assertThat(playback.isHeld()).isTrue();
    }

    @Test
    void aTaskOfSeveralMovesIsSolvedOnlyAtItsEndAndIsNotPlayedAgain() {
        open(WIN);
        answer("g7-f6");
        assertThat(playback.isHeld()).isTrue();
        assertThat(solved()).isNull();
        finish();
        assertThat(playback.position().result()).isPresent();
        assertThat(solved()).isTrue();
        assertThat(step()).isEqualTo("2:");
    }

    @Test
    void aFurtherQuestionEndsTheTaskAndAVariationOnTheWayIsStillShown() {
        open(WIN.replace("b2-a1", "b2-a1 {[%question]}"));
        answer("g7-d7", "d5-c5");
        assertThat(solved()).isTrue();
        assertThat(step()).isEqualTo("1:g7-d7 c3-b2 d5-c5 b2-a1");

        open(WIN.replace("c3-b2", "c3-b2 (c3-d3 {No better.})"));
        finish();
        assertThat(step()).isEqualTo("1:g7-d7 c3-d3");
    }

    @Test
    void aSkippedSolutionStaysHiddenOnTheWayBack() {
        open(WIN);
        playback.goTo(playback.tour().skip(0).orElseThrow());
        assertThat(playback.stop().section().number()).isEqualTo(2);
        assertThat(playback.previous()).hasValue(0);
    }

    @Test
    void aMoveOutsideTheLessonIsAWhatIfThatLeavesThePlace() {
        open("g7-d7 c3-b2");
        playback.play(move("g7-d7"));
        playback.play(move("c3-d3"));
        playback.play(move("d7-a7xg4"));
        assertThat(playback.whatIf()).hasSize(2);
        playback.takeBack();
        assertThat(playback.position()).isEqualTo(playback.scripted().play(move("c3-d3")));
        playback.resume();
        assertThat(step()).isEqualTo("1:g7-d7 c3-b2");
    }

    @Test
    void aBookmarkSurvivesTheLossOfItsNode() {
        Tour tour = new Tour(Lesson.of(Study.of("", Samples.chapter(Samples.WIN_IN_THREE, TWO_QUESTIONS))));
        assertThat(tour.stop(tour.nearest(new Progress.Bookmark(7, "g7-d7 c3-c4", "")))
                        .place())
                .hasToString("g7-d7");
        assertThat(tour.nearest(new Progress.Bookmark(0, "b3-a3", ""))).isZero();
    }

    @Test
    void aBookmarkFollowsItsChapterToAnotherPlace() {
        Chapter one = Samples.chapter(Samples.START, "d6 a1");
        Chapter two = Samples.chapter(Samples.WIN_IN_THREE, TWO_QUESTIONS);
        Tour before = new Tour(Lesson.of(Study.of("", List.of(one, two))));
        Tour after = new Tour(Lesson.of(Study.of("", List.of(two, one))));
        for (int i = 0; i < before.size(); i++)
            assertThat(after.stop(after.nearest(before.bookmark(before.stop(i))))
                            .address())
                    .isEqualTo(before.stop(i).address());
    }

    @Test
    void helpFromAnEarlierSittingStillCounts() {
        open(WIN);
        Set<String> question = Set.of(playback.stop().questionId());
        playback = new Playback(playback.tour(), 0, new Progress(Optional.empty(), Map.of(), Set.of(), question));
        finish();
        assertThat(solved()).isNull();
        playback = new Playback(playback.tour(), 0, new Progress(Optional.empty(), Map.of(), question, Set.of()));
        finish();
        assertThat(solved()).isFalse();
    }
}
