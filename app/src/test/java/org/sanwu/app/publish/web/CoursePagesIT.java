package org.sanwu.app.publish.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.MoveWords;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.judging.Defence;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.puzzle.Goal;

/** Plays every legal move of every question in a course's page, and holds what the page shows against the judge. */
class CoursePagesIT {
    /** Tries each move and takes it back, and then plays the one that is wanted. A row tells what each led to. */
    private static final String TRY_ALL = """
        ((moves, wanted) => {
          const $ = selector => document.querySelector(selector);
          const click = selector => $(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
          const play = taps => taps.length ? taps.forEach(point => click(`[data-point=${point}]`)) : click("#pass");
          window.kinds ??= JSON.parse($("#lesson").textContent).boards[0].sprites.map(number => `#s${number}`);
          const stones = () => [...document.querySelectorAll("[data-point]")].map(({ x, y, width }) => {
            const middle = edge => edge.baseVal.value + width.baseVal.value / 2;
            const stone = $(`#picture use[x="${middle(x)}"][y="${middle(y)}"]:not(.leaving)`);
            return stone ? "WBx"[kinds.indexOf(stone.getAttribute("href"))] : ".";
          }).join("");
          const rows = moves.map(taps => {
            play(taps);
            const row = [$("#verdict").className, $("#reason").textContent, stones(), "", "",
              document.querySelectorAll("#picture .bad").length];
            if (!$("#why").hidden) {
              click("#why");
              row[3] = $("#label").textContent;
              row[4] = stones();
              click("#back");
              if ($("#question").hidden) click("#back");
            } else {
              click("#back");
            }
            return row.join("|");
          });
          play(moves[wanted]);
          return rows.join("\\n");
        })(%s, %d)""";

    @TempDir
    static Path directory;

    private static Phone phone;
    private final Judge judge = new Judge(SmallTables.values());
    private Language language = Language.ENGLISH;
    private boolean notation;

    @BeforeAll
    static void start() throws Exception {
        phone = new Phone(directory);
    }

    @AfterAll
    static void stop() {
        if (phone != null) phone.close();
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN_FIRST", "WUFU_FIRST"})
    void soDoesEveryQuestionOfAFirstCourse(Course course) throws IOException {
        everyQuestionGivesTheJudgesVerdictsAndReplies(course);
    }

    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void everyQuestionGivesTheJudgesVerdictsAndReplies(Course course) throws IOException {
        if (course.game() == Game.WUFU) language = Language.CHINESE;
        Lesson lesson = Lesson.of(course.load(language.locale()));
        notation = lesson.usesNotation();
        Path page =
                Files.writeString(directory.resolve(course + ".html"), WebPage.of(lesson, language, judge.values()));
        assertThat(Files.size(page)).isLessThan(1_000_000);
        phone.open(page);
        // Laying out thousands of screens would take most of the time.
        phone.evaluate("app.hidden = true");
        List<Tour.Stop> questions = new Tour(lesson).questions();
        assertThat(questions).isNotEmpty();
        for (int task = 1; task <= questions.size(); task++) {
            phone.evaluate("menu.click() + document.querySelector(`[data-task='" + task + "']`).click()");
            playOut(questions.get(task - 1).place());
        }
        assertThat(phone.text("#score")).isEqualTo(language.text("publish.score", questions.size(), questions.size()));
    }

    private void playOut(Place asked) {
        Question question = Question.at(asked).orElseThrow();
        Position position = asked.position();
        Goal goal = question.goal();
        Optional<Place> written = Optional.of(asked);
        List<Verdict> verdicts = AnswerKey.of(asked, judge).answers();
        while (true) {
            Verdict right = choice(verdicts, written);
            List<List<String>> taps =
                    verdicts.stream().map(verdict -> Phone.taps(verdict.move())).toList();
            List<String[]> rows = phone.evaluate(TRY_ALL.formatted(Json.of(taps), verdicts.indexOf(right)))
                    .lines()
                    .map(row -> row.split("\\|", -1))
                    .toList();
            for (int i = 0; i < verdicts.size(); i++) check(position, verdicts.get(i), written, rows.get(i));

            String[] row = rows.get(verdicts.indexOf(right));
            List<Move> line = Stream.concat(
                            Stream.of(right.move()), defence(position, goal, right.move(), row).stream())
                    .toList();
            Optional<Goal> left = goal.after(position, line);
            for (Move move : line) {
                position = position.play(move);
                written = written.flatMap(place -> place.child(move));
            }
            assertThat(row[2]).isEqualTo(stones(position));
            boolean ends = left.isEmpty() || written.flatMap(Question::at).isPresent();
            assertThat(row[0]).as("%s after %s", position, line).isEqualTo(ends ? "done" : "on");
            if (ends) return;
            Position next = position;
            goal = left.get();
            verdicts = next.legalMoves().stream()
                    .map(move -> judge.judge(next, left.get(), move))
                    .toList();
        }
    }

    /** The author's move, or else one that the page follows. */
    private static Verdict choice(List<Verdict> verdicts, Optional<Place> written) {
        Optional<Move> authors =
                written.flatMap(place -> place.children().stream().findFirst()).map(Place::move);
        return Stream.concat(
                        verdicts.stream().filter(verdict -> authors.equals(Optional.of(verdict.move()))),
                        verdicts.stream().filter(verdict -> verdict.kind() == Verdict.Kind.RIGHT))
                .filter(Verdict::passes)
                .findFirst()
                .orElseThrow();
    }

    private void check(Position position, Verdict verdict, Optional<Place> written, String[] row) {
        String subject = position + " " + verdict.move();
        Position after = position.play(verdict.move());
        if (!notation) assertThat(row[1] + row[3]).as(subject).doesNotContainPattern("[a-g][1-7]");
        if (verdict.kind() == Verdict.Kind.RIGHT) {
            assertThat(row[0]).as(subject).isIn("on", "done", "other");
            return;
        }
        if (verdict.kind() != Verdict.Kind.NOT_ASKED)
            assertThat(row[1])
                    .as(subject)
                    .contains(PuzzleWords.verdict(language, language.text("pupil.yourMove"), verdict, position.turn()));
        assertThat(row[0].equals("wrong")).as(subject).isEqualTo(verdict.isMistake());
        if (!verdict.isMistake()) return;
        assertThat(row[2]).as(subject).isEqualTo(stones(after));
        Optional<Move> authors = written.flatMap(place -> place.child(verdict.move()))
                .flatMap(wrong -> wrong.children().stream().findFirst())
                .map(Place::move)
                .filter(reply -> after.turn() != position.turn());
        authors.or(() -> verdict.reply(position)).ifPresent(reply -> {
            if (notation || reply.isPass())
                assertThat(row[1]).as(subject).contains(new MoveWords(language).of(after, reply));
            else
                assertThat(row[5])
                        .as("red marks after %s", subject)
                        .asInt()
                        .isEqualTo(reply.takes().size() + (reply.to() == null ? 0 : 1));
        });
        if (!row[4].isEmpty())
            authors.ifPresent(reply -> assertThat(row[4]).as(subject).isEqualTo(stones(after.play(reply))));
        if (!row[3].isEmpty())
            authors.ifPresent(reply -> assertThat(row[3]).as(subject).contains(reply.toString()));
    }

    /** The moves that the page has named or shown in reply, which must last as long as any. */
    private List<Move> defence(Position position, Goal goal, Move played, String[] row) {
        List<Move> moves = new ArrayList<>();
        Position at = position.play(played);
        while (at.turn() != position.turn()) {
            Position from = at;
            Optional<Move> named = from.legalMoves().stream()
                    .filter(move -> (!notation && !move.isPass())
                            ? row[2].equals(stones(from.play(move)))
                            : row[1].contains(language.text(
                                    "pupil.replies", from.turn(), new MoveWords(language).of(from, move))))
                    .findFirst();
            if (named.isEmpty()) break;
            moves.add(named.get());
            at = at.play(named.get());
        }
        if (!moves.isEmpty() && !goal.isDraw()) {
            Defence longest = judge.opponent().defences(position, goal, played).get(0);
            Goal left = goal.after(
                            position, MovePath.ROOT.then(played).then(moves).moves())
                    .orElseThrow();
            if (longest.lasts() > 1)
                assertThat(judge.solutions(at, new Goal(left.kind(), longest.lasts() - 1, left.stones())))
                        .as("a quicker way after %s %s %s", position, played, moves)
                        .isEmpty();
        }
        return moves;
    }

    private static String stones(Position position) {
        return position.toString().split(" ", -1)[1].replace("/", "");
    }
}
