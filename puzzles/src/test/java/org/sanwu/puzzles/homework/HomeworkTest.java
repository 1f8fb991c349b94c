package org.sanwu.puzzles.homework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.puzzles.homework.TaskResult.BEGUN;
import static org.sanwu.puzzles.homework.TaskResult.HINTED;
import static org.sanwu.puzzles.homework.TaskResult.MISSED;
import static org.sanwu.puzzles.homework.TaskResult.NOT_TRIED;
import static org.sanwu.puzzles.homework.TaskResult.SHOWN;
import static org.sanwu.puzzles.homework.TaskResult.SOLVED;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.homework.Assignment;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.LessonCheck;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;
import org.sanwu.puzzles.training.TrainingFault;

class HomeworkTest {
    private static final Study STUDY = Pgn.read("""
        [StudyName "Week 1"]
        [Rules "chengsan"]

        1. d1 g4 2. b2 d5 3. d2 f2 {[%question] [%goal take]} 4. d3xf2 a7 {[%question] [%goal marked]} 5. a4 *

        [StudyName "Week 1"]
        [Rules "chengsan"]
        [Position "chengsan ..W/WB./.W./.....B/B../.../... w move 0 0"]

        {[%question] [%goal win within 3 moves]} 1. g7-d7 c3-b2 2. d5-c5 b2-a1 3. d7-a7xa1 *
        """);
    private static final String WIN = "g7-d7 c3-b2 d5-c5 b2-a1 d7-a7xa1";

    @TempDir
    static Path work;

    private static DataFolder folder;
    private static Pupils pupils;
    private static Pupil ann;
    private static Pupil bo;
    private Assignments assignments;
    private Assignment assignment;
    private Inbox inbox;

    @BeforeAll
    static void enrol() {
        folder = DataFolder.open(work.resolve("home"));
        pupils = new Pupils(folder.database());
        ann = pupils.add("Ann Lee");
        bo = pupils.add("Bo");
    }

    @AfterAll
    static void close() {
        folder.close();
    }

    @BeforeEach
    void assign() {
        assignments = new Assignments(folder.database());
        assignment = assignments.give(STUDY);
        inbox = new Inbox(folder.database(), new Judge(SmallTables.values()));
    }

    /** Each task as "hint", "show", "restart" and moves, of which one with a question mark is taken back. */
    private HandIn played(String... tasks) {
        List<List<Integer>> events = new ArrayList<>();
        for (String words : tasks) {
            Position start =
                    assignments.tasks(assignment).get(events.size()).place().position();
            Position at = start;
            List<Integer> task = new ArrayList<>();
            for (String word : words.isEmpty() ? new String[0] : words.split(" ", -1)) {
                int named = List.of("hint", "show", "restart").indexOf(word);
                if (named >= 0) {
                    task.add(named + 1);
                    if (named == 2) at = start;
                    continue;
                }
                Move move = Notation.move(at.board(), word.replace("?", ""));
                task.add((word.endsWith("?") ? 5 : 4) + 2 * at.legalMoves().indexOf(move));
                if (!word.endsWith("?")) at = at.play(move);
            }
            events.add(task);
        }
        return new HandIn(assignment.id(), "Ann", events);
    }

    private List<TaskResult> results(Pupil pupil) {
        Gradebook book = assignments.gradebook(assignment);
        return IntStream.range(0, 3).mapToObj(task -> book.result(pupil, task)).toList();
    }

    @Test
    void aTaskIsSolvedOnlyWhenEveryMoveIsFound() {
        inbox.receive(played("d3xg4", "hint a4", "g7-d7 c3-b2 restart " + WIN), ann);
        inbox.receive(played("show", "", "g7-d7 c3-b2"), bo);

        assertThat(results(ann)).containsExactly(SOLVED, HINTED, SOLVED);
        assertThat(results(bo)).containsExactly(SHOWN, NOT_TRIED, BEGUN);
    }

    @Test
    void aWrongMoveIsMissedWhateverThePageMadeOfIt() {
        inbox.receive(played("a1", "g1? a4", "b6-a7? show"), ann);

        assertThat(results(ann)).containsOnly(MISSED);
    }

    @Test
    void handingInTwiceCountsOnceAndTheFirstResultStands() {
        HandIn early = played("a1?", "", "g7-d7 c3-b2");
        HandIn later = played("a1? g1? d3xf2", "", WIN);
        HandIn afresh = played("d3xf2", "a4");

        assertThat(Stream.of(early, later, later, early, afresh)
                        .map(handIn -> ((Receipt.Counted) inbox.receive(handIn, ann)).news()))
                .containsExactly(true, true, false, false, true);
        assertThat(results(ann)).containsExactly(MISSED, SOLVED, SOLVED);
        assertThat(assignments.gradebook(assignment).mistakes(0))
                .extracting(Gradebook.Mistake::pupils)
                .containsExactly(List.of(ann), List.of(ann));
    }

    @Test
    void discardedAnswersMakeRoomForOthers() {
        inbox.receive(played("a1?"), ann);
        inbox.receive(played("a1?"), bo);
        Gradebook before = assignments.gradebook(assignment);
        assertThat(assignments.gradebook(assignment).isSameAs(before)).isTrue();

        assignments.discard(assignment, ann);
        inbox.receive(played("d3xf2"), ann);

        assertThat(results(ann)).startsWith(SOLVED);
        assertThat(results(bo)).startsWith(MISSED);
        assertThat(assignments.gradebook(assignment).isSameAs(before)).isFalse();
    }

    @Test
    void aCodeThatDoesNotFitEntersNothing() {
        List<Integer> right = played("d3xf2").events().get(0);
        Receipt unplayable = inbox.receive(new HandIn(assignment.id(), "Ann", List.of(right, List.of(900))), ann);
        Receipt foreign = inbox.receive(new HandIn(assignment.id() + 1, "Ann", List.of(right)), ann);

        assertThat(unplayable).isEqualTo(new Receipt.Refused("Ann", HomeworkFault.DOES_NOT_FIT.with()));
        assertThat(foreign).isEqualTo(new Receipt.Refused("Ann", HomeworkFault.UNKNOWN_ASSIGNMENT.with()));
        assertThat(results(ann)).containsOnly(NOT_TRIED);
        assertThatThrownBy(() -> assignments.give(
                        Study.of("", Chapter.of("", Game.WUFU.rules().start()))))
                .hasMessageContaining("NO_TASKS");
    }

    @Test
    void theMostMissedTasksBecomeALessonWithTheirMistakes() {
        inbox.receive(played("a1?", "a4", "g7-d7 c3-b2 b6-b4?"), ann);
        inbox.receive(played("d3xf2", "a4", "b6-a7?"), bo);
        Gradebook book = assignments.gradebook(assignment);

        Study lesson = FollowUp.of(
                book, new Judge(SmallTables.values()), "Week 2", task -> "Task " + task, count -> "by " + count);

        assertThat(book.mostMissed()).containsExactly(2, 0);
        assertThat(lesson.chapters()).extracting(Chapter::title).containsExactly("Task 2", "Task 0");
        assertThat(new Tour(Lesson.of(lesson)).questions()).hasSize(2);
        assertThat(MovePath.of(lesson.chapters().get(0).root().mainLine())).hasToString(WIN);
        assertThat(lesson.chapters().stream()
                        .flatMap(chapter -> chapter.top().stream())
                        .filter(place -> place.annotations().before().equals("by 1"))
                        .map(Place::toString))
                .containsExactly("g7-d7 c3-b2 b6-b4", "b6-a7", "a1");
        Place tooEarly = lesson.chapters().get(0).top().child(1);
        assertThat(SmallTables.values().lookUp(tooEarly.child(0).position()).map(Proof::outcome))
                .contains(Outcome.DRAW);
        assertThat(LessonCheck.of(lesson, SmallTables.values()).findings()).isEmpty();
    }

    @Test
    void aBackupKeepsTheClassAndItsHomework() {
        inbox.receive(played("a1?", "a4"), ann);
        Backup.write(folder, work.resolve("backup"), false, Monitor.NONE);
        try (DataFolder other = DataFolder.open(work.resolve("other"))) {
            Pupil typedAgain = new Pupils(other.database()).add("ann lee");
            Backup.restore(other, work.resolve("backup"), Monitor.NONE);
            assignments = new Assignments(other.database());

            assertThat(assignments.all()).contains(assignment);
            assertThat(new Pupils(other.database()).inClass())
                    .extracting(Pupil::name)
                    .containsOnlyOnce("ann lee", "Bo")
                    .doesNotContain("Ann Lee");
            assertThat(results(typedAgain)).containsExactly(MISSED, SOLVED, NOT_TRIED);
            other.database().check();
            new Pupils(other.database()).delete(typedAgain);
            assertThat(assignments.gradebook(assignment).hasHandedIn(typedAgain))
                    .isFalse();
        }
    }

    @Test
    void aNameIsKnownInAnyCaseWidthOrSpacingAndIsAddedOnce() {
        assertThat(pupils.called(" ａｎｎlee")).containsExactly(ann);
        assertThat(pupils.addAll(List.of("BO", "Cy", "cy")))
                .containsExactly(TrainingFault.NAME_TAKEN.with("Bo"), TrainingFault.NAME_TWICE.with("cy"));
        assertThat(pupils.inClass()).extracting(Pupil::name).containsExactly("Ann Lee", "Bo", "Cy");
        assertThat(pupils.current().name()).isEmpty();
    }
}
