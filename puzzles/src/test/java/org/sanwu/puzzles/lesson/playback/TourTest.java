package org.sanwu.puzzles.lesson.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.Samples;
import org.sanwu.puzzles.lesson.marks.Lesson;

class TourTest {
    private static Tour tour(String moves) {
        return new Tour(Lesson.of(Study.of("", Samples.chapter(Samples.START, moves))));
    }

    private static List<String> steps(Tour tour, int from, IntFunction<OptionalInt> step) {
        return Stream.iterate(OptionalInt.of(from), OptionalInt::isPresent, at -> step.apply(at.getAsInt()))
                .map(at -> tour.stop(at.getAsInt()).place().toString())
                .toList();
    }

    @Test
    void showsVariationsBeforeTheLineGoesOn() {
        Tour tour = tour("d6 f4 (b4 a4) (d2) a1");
        List<String> shown = List.of("", "d6", "d6 b4", "d6 b4 a4", "d6", "d6 d2", "d6", "d6 f4", "d6 f4 a1");
        assertThat(steps(tour, 0, tour::next)).isEqualTo(shown);
        List<String> back = new ArrayList<>(steps(tour, tour.size() - 1, tour::previous));
        Collections.reverse(back);
        assertThat(back).isEqualTo(shown);
    }

    @Test
    void aQuestionsWrongMoveIsOffTheWayAndLeadsBackToIt() {
        Tour tour = tour("d6 {[%question]} f4 (b4 a4 {[%question]}) a1");
        assertThat(steps(tour, 0, tour::next)).containsExactly("", "d6", "d6 f4", "d6 f4 a1");
        assertThat(steps(tour, 2, tour::next)).containsExactly("d6 b4", "d6 b4 a4", "d6", "d6 f4", "d6 f4 a1");
        assertThat(tour.questions()).hasSize(1);
    }
}
