package org.sanwu.puzzles.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.progress.Progress;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;

/**
 * A course may be rewritten, but what its pupils have stored must keep its meaning. The file was written by release 0.1.0
 * and is never made anew. It has the bookmark at the end of every line, with its position, and every question's name.
 */
class StoredProgressTest {
    private static List<List<String>> stored(Course course, String kind) throws IOException {
        try (InputStream in = StoredProgressTest.class.getResourceAsStream("/releases/0.1.0-progress.tsv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> List.of(line.split("\t", -1)))
                    .filter(row -> row.subList(0, 2).equals(List.of(course.id(), kind)))
                    .map(row -> row.subList(2, row.size()))
                    .toList();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void everyBookmarkOfTheReleaseResumesAtItsPosition(Course course) throws IOException {
        for (Study study : CourseTexts.both(course)) {
            Tour tour = new Tour(Lesson.of(study));
            assertThat(stored(course, "bookmark")).isNotEmpty().allSatisfy(row -> {
                Tour.Stop stop =
                        tour.stop(tour.nearest(new Progress.Bookmark(Integer.parseInt(row.get(0)), row.get(1), "")));
                assertThat(stop.place().path()).hasToString(row.get(1));
                assertThat(stop.place().position()).hasToString(row.get(2));
            });
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void everyQuestionSolvedInTheReleaseStaysSolved(Course course) throws IOException {
        Map<String, Boolean> solved =
                stored(course, "question").stream().collect(Collectors.toMap(row -> row.get(0), row -> true));
        for (Study study : CourseTexts.both(course)) {
            Playback playback = new Playback(
                    new Tour(Lesson.of(study)), 0, new Progress(Optional.empty(), solved, Set.of(), Set.of()));
            assertThat(playback.questions())
                    .filteredOn(question -> playback.solved(question).isPresent())
                    .isNotEmpty()
                    .hasSize(solved.size());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyScreenCanBeBookmarkedInOneLanguageAndResumedInTheOther(Course course) {
        Tour english = new Tour(Lesson.of(CourseTexts.english(course)));
        Tour chinese = new Tour(Lesson.of(CourseTexts.chinese(course)));
        IntStream.range(0, english.size())
                .filter(i -> !english.stop(i).again())
                .forEach(i -> assertThat(chinese.nearest(english.bookmark(english.stop(i))))
                        .isEqualTo(i));
    }
}
