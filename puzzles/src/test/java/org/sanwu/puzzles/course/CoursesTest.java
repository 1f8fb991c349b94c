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
import org.junit.jupiter.params.provider.MethodSource;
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

    static List<Game> games() {
        return List.of(Game.CHENGSAN, Game.WUFU);
    }

    @Test
    void eachChineseGameHasOne() {
        assertThat(Courses.GAMES).isEqualTo(games());
        assertThat(Courses.named("course:wufu")).contains(Game.WUFU);
        assertThat(Courses.named("course:morris")).isEmpty();
        assertThat(Courses.load(Game.WUFU, Locale.FRENCH).title()).isEqualTo("Learn Wu Fu Qi");
    }

    @ParameterizedTest
    @MethodSource("games")
    void replaysAndPassesTheLessonCheckOnAFirstStart(Game game) {
        for (Study course : both(game)) {
            for (Place place : places(course)) {
                assertThat(place.position().rules().game()).isEqualTo(game);
                if (!place.isRoot())
                    assertThat(place.parent().position().play(place.move())).isEqualTo(place.position());
            }
            LessonCheck check = LessonCheck.of(course, firstStart());
            assertThat(check.findings()).isEmpty();
            assertThat(check.unverified()).isEmpty();
            assertThat(check.marks()).isGreaterThan(60);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void hasEightChaptersOfThreeDiagramsAndTwoQuestions(Game game) {
        for (Study course : both(game)) {
            assertThat(new Lesson(course).sections())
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
    @MethodSource("games")
    void everyQuestionHasAHintAndRepliesToWrongMoves(Game game) {
        for (Place place : questions(game)) {
            Question question = Question.at(place).orElseThrow();
            assertThat(List.of(question.prompt(), question.hint(), question.otherwise()))
                    .as("%s", place.position())
                    .noneMatch(String::isBlank);
            assertThat(place.children().stream().filter(move -> !Question.isAnswer(move)))
                    .as("wrong moves of %s", place.position())
                    .isNotEmpty()
                    .noneMatch(move -> move.annotations().after().isBlank());
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aQuestionThatPromisesOnlyOneMoveHasOnlyOne(Game game) {
        Judge referee = new Judge(firstStart());
        assertThat(questions(game))
                .filteredOn(place -> !found(
                                "[Oo]nly (one|in the right order)",
                                Question.at(place).orElseThrow().prompt())
                        .isEmpty())
                .isNotEmpty()
                .allSatisfy(place -> assertThat(
                                AnswerKey.of(place, Question.at(place).orElseThrow(), referee)
                                        .right())
                        .containsExactly(place.child(0).move()));
    }

    @ParameterizedTest
    @MethodSource("games")
    void bothSidesHavePlacedInTurnWhereStonesAreInHand(Game game) {
        assertThat(english(game).chapters().stream().map(Chapter::start))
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
    @MethodSource("games")
    void theLanguagesHaveTheSamePositionsMovesAndMarks(Game game) {
        assertThat(places(chinese(game)).stream().map(CourseTexts::skeleton).toList())
                .isEqualTo(places(english(game)).stream()
                        .map(CourseTexts::skeleton)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyTextIsTranslatedAndNamesTheSamePoints(Game game) {
        List<String> english = prose(english(game));
        List<String> chinese = prose(chinese(game));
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

    private static List<Place> questions(Game game) {
        return places(english(game)).stream()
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
