package org.sanwu.puzzles.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.puzzles.course.CourseTexts.both;
import static org.sanwu.puzzles.course.CourseTexts.english;
import static org.sanwu.puzzles.course.CourseTexts.found;
import static org.sanwu.puzzles.course.CourseTexts.places;
import static org.sanwu.puzzles.course.CourseTexts.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.lesson.playback.Task;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.puzzle.Goal;

/** What makes a course easy to follow, screen by screen. */
class ScreensTest {
    private static final String SENTENCE_END = "(?<=[.!?])\\**\\s+|(?<=[。！？])\\**|\\n+";
    private static final String NOTATION = "[a-g][1-7]";

    /** In a first course, and in the others. */
    private static final int MOST_WORDS_FOR_A_CHILD = 12;

    private static final int MOST_WORDS = 22;
    private static final double CHARACTERS_PER_WORD = 1.7;

    @ParameterizedTest
    @EnumSource
    void thePupilPlaysAStoneOnTheFirstScreenAndNeedsNoNotationForIt(Course course) {
        for (Study study : both(course)) {
            Tour tour = new Tour(new Lesson(study));
            assertThat(tour.stop(0).question()).isPresent();
            assertThat(found(
                            NOTATION,
                            String.join(" ", screen(study, tour.stop(0).place()))))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyScreenHasOneOrTwoShortSentences(Course course) {
        boolean first = Course.firsts().contains(course);
        for (Study study : both(course)) {
            for (Place place : places(study)) {
                List<String> said = new ArrayList<>(screen(study, place));
                assertThat(said).as("words at %s", place.position()).isNotEmpty();
                List<String> caption = sentences(Figure.captionOf(place.annotations()));
                // An older pupil can read a caption too.
                if (first) said.addAll(caption);
                Question question = Question.at(place).orElse(Question.PLAIN);
                for (List<String> text :
                        List.of(said, caption, sentences(question.hint()), sentences(question.otherwise())))
                    assertThat(text)
                            .hasSizeLessThanOrEqualTo(2)
                            .allMatch(sentence -> words(sentence) <= (first ? MOST_WORDS_FOR_A_CHILD : MOST_WORDS));
            }
        }
    }

    /** A claim would be shown with its plies, and a glyph beside its move. */
    @ParameterizedTest
    @MethodSource("org.sanwu.puzzles.course.Course#firsts")
    void aFirstCourseSpeaksInWordsAlone(Course course) {
        for (Study study : both(course)) {
            assertThat(found(NOTATION, String.join(" ", prose(study)))).isEmpty();
            assertThat(places(study))
                    .allMatch(place -> place.annotations().glyphs().isEmpty()
                            && Claim.of(place.annotations()).isEmpty());
        }
    }

    /** Else the program's own defence would leave the course's words, and put its general ones in their place. */
    @ParameterizedTest
    @MethodSource("org.sanwu.puzzles.course.Course#firsts")
    void aChildWhoGivesTheCoursesAnswersStaysOnItsScreens(Course course) {
        Judge judge = new Judge(SmallTables.values());
        for (Tour.Stop question : new Tour(new Lesson(english(course))).questions()) {
            Task task = Task.of(question.place());
            while (!task.isDone()) {
                Task.Step step = task.answer(
                        judge,
                        task.verdict(
                                judge, task.written().orElseThrow().child(0).move()));
                assertThat(step.verdict().passes()).isTrue();
                task = step.next();
                assertThat(task.written()).as("%s", question.place().position()).isPresent();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void atAForkTheMainLineIsNotTheMistake(Course course) {
        Judge judge = new Judge(SmallTables.values());
        Goal safe = Goal.nearest(Goal.Kind.SAFE, 2);
        for (Place fork : places(english(course))) {
            if (fork.children().size() < 2 || Question.at(fork).isPresent()) continue;
            Position position = fork.position();
            if (fork.children().stream().anyMatch(line -> judge.meets(position, safe, line.move())))
                assertThat(judge.meets(position, safe, fork.child(0).move()))
                        .as("%s in %s", fork.child(0).move(), position)
                        .isTrue();
            assertThat(fork.child(0).annotations().glyphs())
                    .noneMatch(glyph -> glyph.symbol().startsWith("?"));
        }
    }

    /** The comment and the prompt, and on the first screen the course's description too. */
    private static List<String> screen(Study study, Place place) {
        boolean opens = place.node().equals(study.chapters().get(0).root());
        return Stream.of(
                        opens ? new Lesson(study).description() : "",
                        place.annotations().before(),
                        place.annotations().after(),
                        Question.at(place).map(Question::prompt).orElse(""))
                .flatMap(text -> sentences(text).stream())
                .toList();
    }

    private static List<String> sentences(String text) {
        return Stream.of(text.split(SENTENCE_END))
                .filter(sentence -> sentence.codePoints().anyMatch(Character::isLetter))
                .toList();
    }

    private static double words(String sentence) {
        long characters = sentence.codePoints().filter(Character::isIdeographic).count();
        return characters > 0 ? characters / CHARACTERS_PER_WORD : sentence.split(" ", -1).length;
    }
}
