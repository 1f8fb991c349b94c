package org.sanwu.puzzles.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.puzzles.course.CourseTexts.both;
import static org.sanwu.puzzles.course.CourseTexts.chinese;
import static org.sanwu.puzzles.course.CourseTexts.english;
import static org.sanwu.puzzles.course.CourseTexts.found;
import static org.sanwu.puzzles.course.CourseTexts.places;
import static org.sanwu.puzzles.course.CourseTexts.prose;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.check.LessonCheck;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

class CoursesTest {
    @TempDir
    static Path tables;

    /** What a first start can know: the tables up to 4v4 and no others. */
    private static Values firstStart() {
        return KnownValues.of(TableStore.open(SmallTables.copyTo(tables))).values(Monitor.NONE);
    }

    @Test
    void eachChineseGameHasAFirstCourseAndTheseComeFirst() {
        assertThat(Course.firsts()).map(Course::game).containsExactly(Game.CHENGSAN, Game.WUFU);
        assertThat(List.of(Course.values()))
                .map(Course::id)
                .containsExactly("course:chengsan-first", "course:wufu-first", "course:chengsan", "course:wufu");
        assertThat(Course.named("course:wufu")).contains(Course.WUFU);
        assertThat(Course.named("course:morris")).isEmpty();
        assertThat(Course.WUFU.load(Locale.FRENCH).title()).isEqualTo("Learn Wu Fu Qi");
    }

    @ParameterizedTest
    @EnumSource
    void replaysAndPassesTheLessonCheckOnAFirstStart(Course course) {
        Values values = firstStart();
        for (Study study : both(course)) {
            for (Place place : places(study)) {
                assertThat(place.position().rules().game()).isEqualTo(course.game());
                if (!place.isRoot())
                    assertThat(place.parent().position().play(place.move())).isEqualTo(place.position());
            }
            LessonCheck check = LessonCheck.of(study, values);
            assertThat(check.findings()).isEmpty();
            assertThat(check.unverified()).isEmpty();
            assertThat(check.marks()).isGreaterThan(Course.firsts().contains(course) ? 15 : 60);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void hasEightChaptersOfThreeDiagramsAndTwoQuestions(Course course) {
        for (Study study : both(course)) {
            assertThat(new Lesson(study).sections())
                    .hasSizeGreaterThanOrEqualTo(8)
                    .allSatisfy(section -> {
                        assertThat(section.title()).isNotBlank();
                        assertThat(section.places().filter(CoursesTest::isAnnotatedDiagram))
                                .as("diagrams of %s", section.title())
                                .hasSizeGreaterThanOrEqualTo(3);
                        assertThat(section.places().flatMap(place -> Question.at(place).stream()))
                                .as("questions of %s", section.title())
                                .hasSizeGreaterThanOrEqualTo(2);
                    });
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyQuestionHasAHintAndRepliesToWrongMoves(Course course) {
        for (Place place : questions(course)) {
            Question question = Question.at(place).orElseThrow();
            assertThat(List.of(question.prompt(), question.hint(), question.otherwise()))
                    .as("%s", place.position())
                    .noneMatch(String::isBlank);
            assertThat(place.children().stream().filter(move -> !Question.isAnswer(move)))
                    .as("wrong moves of %s", place.position())
                    .hasSizeGreaterThanOrEqualTo(Course.firsts().contains(course) ? 0 : 1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void aQuestionThatPromisesOnlyOneMoveHasOnlyOne(Course course) {
        Judge referee = new Judge(firstStart());
        assertThat(questions(course))
                .filteredOn(place -> !found(
                                "[Oo]nly (one|in the right order)",
                                Question.at(place).orElseThrow().prompt())
                        .isEmpty())
                .isNotEmpty()
                .allSatisfy(place -> assertThat(AnswerKey.of(place, referee).right())
                        .containsExactly(place.child(0).move()));
    }

    @ParameterizedTest
    @EnumSource
    void bothSidesHavePlacedInTurnWhereStonesAreInHand(Course course) {
        assertThat(english(course).chapters().stream().map(Chapter::start))
                .filteredOn(start -> start.phase() == Phase.PLACE)
                .isNotEmpty()
                .allSatisfy(start -> {
                    int white = start.rules().stones(Side.WHITE) - start.hand(Side.WHITE);
                    int black = start.rules().stones(Side.BLACK) - start.hand(Side.BLACK);
                    assertThat(white - black).isEqualTo(start.turn() == Side.WHITE ? 0 : 1);
                    assertThat(white + black + Integer.bitCount(start.setup().vacant()))
                            .isEqualTo(start.board().size());
                });
    }

    @ParameterizedTest
    @EnumSource
    void theLanguagesHaveTheSamePositionsMovesAndMarks(Course course) {
        assertThat(places(chinese(course)).stream().map(CourseTexts::skeleton).toList())
                .isEqualTo(places(english(course)).stream()
                        .map(CourseTexts::skeleton)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void everyTextIsTranslatedAndNamesTheSamePoints(Course course) {
        List<String> english = prose(english(course));
        List<String> chinese = prose(chinese(course));
        assertThat(chinese).hasSameSizeAs(english);
        for (int i = 0; i < english.size(); i++) {
            String original = english.get(i);
            assertThat(found("\\p{IsHan}", original)).as(original).isEmpty();
            assertThat(found("\\p{IsHan}", chinese.get(i)).isEmpty())
                    .as(original)
                    .isEqualTo(original.isEmpty());
            assertThat(found("[a-g][1-7]", chinese.get(i))).as(original).isEqualTo(found("[a-g][1-7]", original));
        }
    }

    private static List<Place> questions(Course course) {
        return places(english(course)).stream()
                .filter(place -> Question.at(place).isPresent())
                .toList();
    }

    private static boolean isAnnotatedDiagram(Place place) {
        Annotations notes = place.annotations();
        return Figure.of(notes)
                .filter(figure -> !figure.caption().isBlank())
                .filter(figure -> !notes.marks().isEmpty() || !figure.extras().isEmpty())
                .isPresent();
    }
}
