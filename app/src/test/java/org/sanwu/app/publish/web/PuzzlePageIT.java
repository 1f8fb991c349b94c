package org.sanwu.app.publish.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.text.Language;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.homework.Assignment;
import org.sanwu.puzzles.homework.Assignments;
import org.sanwu.puzzles.homework.Code;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.homework.Inbox;
import org.sanwu.puzzles.homework.TaskResult;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.BuiltIn;
import org.sanwu.puzzles.sets.PuzzlePgn;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

@Tag("slow")
class PuzzlePageIT {
    private static final int OF_EACH_GOAL = 4;
    private static final Map<String, TaskResult> MARKS = Map.of(
            "solved", TaskResult.SOLVED,
            "hinted", TaskResult.HINTED,
            "mended", TaskResult.MISSED,
            "missed", TaskResult.MISSED,
            "shown", TaskResult.SHOWN,
            "begun", TaskResult.BEGUN,
            "untried", TaskResult.NOT_TRIED);

    /** A seeded pupil who mostly finds some right move, and now and then errs, goes back, asks for help or gives up. */
    private static final String PUPIL = """
        (() => {
          const $ = selector => document.querySelector(selector);
          const click = selector => $(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
          const data = JSON.parse($("#lesson").textContent);
          const field = (table, row, name) => data[table][row + 1][data[table][0].indexOf(name)];
          app.hidden = true;
          let seed = 7;
          const below = bound => (seed = seed * 48271 % 2147483647) % bound;
          for (let task = 0; task + 1 < data.tasks.length; task++) {
            click("#menu");
            click(`[data-task="${task + 1}"]`);
            while (!($("#question").hidden && $("#verdict").className === "done") && below(50) > 0) {
              const { path, tried } = JSON.parse(localStorage.getItem(`${data.key}/place`));
              const whim = below(30);
              const wish = tried >= 0 ? ($("#retry").hidden ? "#next" : "#retry")
                : ["#hint", "#reveal", path.length && "#back", path.length && "#back"][whim];
              if (wish === "#next") window.leftTheTree = true;
              if (wish) {
                click(wish);
                continue;
              }
              const turn = path.reduce(
                (at, answer) => field("verdicts", field("turns", at, "answers")[answer][1], "turn"), field("tasks", task, "turn"));
              const choices = field("turns", turn, "answers")
                .filter(([, verdict]) => whim === 29 || field("verdicts", verdict, "kind") !== "wrong");
              const points = data.moves[choices[below(choices.length)][0]].match(/[a-g][1-7]/g);
              if (points) points.forEach(point => click(`[data-point=${point}]`));
              else click("#pass");
            }
          }
          click("#menu");
          const results = [...document.querySelectorAll("[data-task]")].map(task => task.className);
          app.hidden = false;
          click("#toLesson");
          return results.join(" ");
        })()""";

    @Test
    void theTeacherFindsTheResultsThatThePageShowedAtEveryKindOfPuzzle(@TempDir Path directory) throws Exception {
        try (Phone phone = new Phone(directory);
                DataFolder folder = DataFolder.open(directory.resolve("home"))) {
            Pupil ann = new Pupils(folder.database()).add("Ann");
            Assignments assignments = new Assignments(folder.database());
            Assignment given = assignments.give(PuzzlePgn.study("Puzzles", sample()));
            String page =
                    WebPage.homework(assignments.lesson(given), Language.ENGLISH, SmallTables.values(), given.id());
            phone.open(Files.writeString(directory.resolve("puzzles.html"), page));
            phone.enterName("Ann");
            List<TaskResult> shown = List.of(phone.evaluate(PUPIL).split(" ", -1)).stream()
                    .map(MARKS::get)
                    .toList();

            assertThat(phone.evaluate("window.leftTheTree"))
                    .as("a right move that the page does not follow was among them")
                    .isEqualTo("true");

            new Inbox(folder.database(), new Judge(SmallTables.values())).receive(Code.find(phone.handIn()));

            Gradebook book = assignments.gradebook(given);
            assertThat(IntStream.range(0, shown.size()).mapToObj(task -> book.result(ann, task)))
                    .isEqualTo(shown)
                    .contains(TaskResult.SOLVED, TaskResult.HINTED, TaskResult.MISSED, TaskResult.SHOWN);
        }
    }

    private static List<Puzzle> sample() {
        List<Puzzle> all = new ArrayList<>();
        for (BuiltIn builtIn : BuiltIn.ALL) all.addAll(builtIn.set().puzzles());
        // So many lines hold a draw for this long that the page cannot follow them all.
        Position drawn = Notation.position("chengsan .B./.../.../B....W/W.B/W../... b move 0 0");
        all.addAll(Collections.nCopies(OF_EACH_GOAL, new Puzzle(drawn, Goal.draw(12), List.of(), Set.of(), 0, "")));
        Collections.shuffle(all, new Random(3));
        return all.stream()
                .filter(puzzle -> puzzle.goal().isDraw() || puzzle.goal().moves() <= 4)
                .collect(Collectors.groupingBy(puzzle -> puzzle.goal().toString(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(alike -> alike.stream().limit(OF_EACH_GOAL))
                .toList();
    }
}
