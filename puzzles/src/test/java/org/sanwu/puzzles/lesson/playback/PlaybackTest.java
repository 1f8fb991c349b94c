package org.sanwu.puzzles.lesson.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.Samples;
import org.sanwu.puzzles.lesson.marks.Lesson;

class PlaybackTest {
    private final Chapter chapter = Samples.chapter(
            Samples.WIN_IN_THREE,
            "{[%question] [%goal quickest]} g7-d7 (b6-a7 {Too early.}) c3-b2 {[%question]} d5-c5");
    private final Tour tour = new Tour(Lesson.of(Study.of("", chapter)));
    private final Playback playback = new Playback(tour, 0, Map.of());

    private void answer(String move) {
        Place place = playback.stop().place();
        playback.answer(Samples.key(place, SmallTables.values())
                .answer(Notation.move(place.position().board(), move)));
    }

    private String step() {
        playback.goTo(playback.next().orElseThrow());
        return playback.stop().place().toString();
    }

    @Test
    void aWrongMoveLeadsBackToItsQuestionWhetherTheLessonHasItOrNot() {
        answer("b6-a7");
        assertThat(playback.stop().place().annotations().after()).isEqualTo("Too early.");
        assertThat(step()).isEmpty();
        answer("d5-e5");
        assertThat(playback.question()).isEmpty();
        assertThat(step()).isEmpty();
        assertThat(playback.isHeld()).isTrue();
        answer("g7-d7");
        assertThat(playback.solved(tour.stop(0))).contains(false);
    }

    @Test
    void aSlowerWinIsNoMistakeAndAnotherRightMoveRejoinsTheLine() {
        answer("b6-c5");
        assertThat(step()).isEmpty();
        answer("g7-f6");
        assertThat(playback.solved(tour.stop(0))).contains(true);
        assertThat(step()).isEqualTo("g7-d7");
    }

    @Test
    void anAnswerThatWasShownIsNotSolved() {
        playback.reveal(Samples.key(chapter.top(), SmallTables.values()));
        assertThat(playback.isHeld()).isFalse();
        assertThat(playback.solved(tour.stop(0))).isEmpty();
        step();
        step();
        assertThat(playback.isHeld()).isTrue();
    }

    @Test
    void aBookmarkSurvivesTheLossOfItsNode() {
        assertThat(tour.stop(tour.nearest(7, "g7-d7 c3-c4")).place()).hasToString("g7-d7");
        assertThat(tour.nearest(0, "b3-a3")).isZero();
    }
}
