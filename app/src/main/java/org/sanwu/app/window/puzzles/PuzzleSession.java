package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.ValueFault;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.judging.Exercise;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.judging.Solution;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.training.Grade;

/** One go at one puzzle: it has each answer judged, plays the reply or the refutation, and marks the attempt. */
final class PuzzleSession {
    enum Stage {
        ASKING,
        /** An answer is being judged, or the reply played. */
        WAITING,
        /** An answer has not passed, and stays on the board until the pupil tries again. */
        TURNED_DOWN,
        SOLVED,
        /** The pupil has asked for the solution, or the puzzle cannot be trained on. */
        CLOSED
    }

    private final DataFolder folder;
    private final Lane lane;
    private final PuzzleBoard board;
    private final Consumer<Grade> marks;
    private final Runnable listener;
    private final Puzzle puzzle;
    private Exercise exercise;
    private Stage stage = Stage.ASKING;
    private Feedback feedback;
    private List<Move> shown = List.of();
    private Hint.@Nullable Step nextHint = Hint.Step.THEME;
    private Grade grade = Grade.SOLVED;
    private boolean finished;

    PuzzleSession(Workbench workbench, PuzzleBoard board, Puzzle puzzle, Consumer<Grade> marks, Runnable listener) {
        folder = workbench.folder();
        lane = workbench.jobs().inOrder();
        this.board = board;
        this.puzzle = puzzle;
        this.marks = marks;
        this.listener = listener;
        exercise = Exercise.of(puzzle);
        feedback = Feedback.yourMove(exercise, true);
    }

    /** Asks for the first move. Meanwhile the claim is proved anew, since the table it rests on may have gone. */
    void start() {
        ask(feedback, Hints.NONE);
        think(judge -> Objection.to(judge, puzzle.position(), puzzle.goal(), List.of()))
                .onDone(objection -> objection.ifPresent(why -> fail(PuzzleWords.objection(puzzle.position(), why))));
    }

    Puzzle puzzle() {
        return puzzle;
    }

    Stage stage() {
        return stage;
    }

    Feedback feedback() {
        return feedback;
    }

    /** The moves on the board, with those that are still being played out. */
    List<Move> line() {
        return shown;
    }

    /** Whether the attempt has its final grade, so that nothing needs hiding. */
    boolean isFinished() {
        return finished;
    }

    boolean hasHint() {
        return stage == Stage.ASKING && nextHint != null;
    }

    boolean hasOtherDefence() {
        return stage == Stage.SOLVED && exercise.otherDefences() > 0;
    }

    void answer(Move move) {
        Exercise asked = exercise;
        shown = extended(asked.line(), List.of(move));
        board.show(puzzle.position(), shown, Hints.NONE);
        enter(Stage.WAITING, feedback);
        think(judge -> asked.answer(judge, move)).onDone(this::judged).onCancel(() -> {
            if (stage == Stage.WAITING) retry();
        });
    }

    private void judged(Exercise.Turn turn) {
        Verdict verdict = turn.verdict();
        int played = shown.size();
        exercise = turn.next();
        shown = verdict.passes() ? exercise.line() : extended(shown, verdict.refutation());
        if (exercise.left().isEmpty()) {
            finish(grade == Grade.MISSED ? Grade.CORRECTED : grade);
            board.play(puzzle.position(), shown, played, null, () -> enter(Stage.SOLVED, Feedback.solved(exercise)));
        } else if (verdict.passes()) {
            if (nextHint != Hint.Step.THEME) nextHint = Hint.Step.STONE;
            enter(Stage.WAITING, Feedback.on(verdict, exercise));
            board.play(puzzle.position(), shown, played, null, () -> ask(feedback, Hints.NONE));
        } else {
            if (verdict.isMistake()) miss();
            enter(Stage.TURNED_DOWN, Feedback.on(verdict, exercise));
            board.play(puzzle.position(), shown, played, Tone.LOSS, () -> {});
        }
    }

    void retry() {
        ask(Feedback.yourMove(exercise, true), Hints.NONE);
    }

    void nextDefence() {
        exercise = exercise.nextDefence();
        nextHint = Hint.Step.STONE;
        shown = exercise.line();
        enter(Stage.WAITING, Feedback.yourMove(exercise, false));
        board.play(puzzle.position(), shown, shown.size() - 1, null, () -> ask(feedback, Hints.NONE));
    }

    void hint() {
        Hint.Step step = Objects.requireNonNull(nextHint);
        Exercise asked = exercise;
        nextHint = step == Hint.Step.MOVE ? null : step == Hint.Step.THEME ? Hint.Step.STONE : Hint.Step.MOVE;
        listener.run();
        think(judge -> Hint.of(step, asked, asked.hint(judge))).onDone(hint -> {
            if (stage != Stage.ASKING || !exercise.equals(asked)) return;
            if (step == Hint.Step.MOVE) miss();
            else if (grade == Grade.SOLVED) grade = Grade.HINTED;
            ask(Feedback.hint(hint.words()), hint.marks());
        });
    }

    /** Hands over the whole solution. Asking for it before solving counts as a miss. */
    void reveal(Consumer<Node> viewer) {
        think(this::explainedTree).onDone(tree -> {
            boolean solved = finished;
            finish(Grade.MISSED);
            close();
            String text = Text.of("trainer.solution.advice");
            enter(
                    Stage.CLOSED,
                    solved
                            ? new Feedback(Icons.STAR, Tone.WIN, Text.of("trainer.solved"), text)
                            : new Feedback(Icons.EYE, Tone.ACCENT, Text.of("trainer.solution"), text));
            viewer.accept(tree);
        });
    }

    /** The solution, with what is proved of each try as its comment. */
    private Node explainedTree(Judge judge) {
        Chapter tree = Chapter.of("", Solution.tree(judge, puzzle));
        for (Place first : tree.top().children()) {
            Verdict verdict = judge.judge(puzzle.position(), puzzle.goal(), first.move());
            if (verdict.isMistake())
                tree = tree.annotate(
                        first.path(),
                        notes -> notes.withAfter(
                                PuzzleWords.verdict(verdict, exercise.puzzle().side())));
        }
        return tree.root();
    }

    /** Drops whatever is still being worked out or played. */
    void close() {
        stage = Stage.CLOSED;
        lane.cancel();
        board.show(puzzle.position(), List.of(), Hints.NONE);
    }

    /** A miss is stored at once, so that leaving the puzzle does not undo it. */
    private void miss() {
        if (!finished && grade != Grade.MISSED) marks.accept(Grade.MISSED);
        grade = Grade.MISSED;
    }

    private void finish(Grade last) {
        if (!finished) marks.accept(last);
        finished = true;
    }

    private void ask(Feedback words, Hints hints) {
        shown = exercise.line();
        board.ask(puzzle.position(), shown, hints);
        enter(Stage.ASKING, words);
    }

    private void fail(String why) {
        close();
        shown = List.of();
        enter(Stage.CLOSED, Feedback.fault(why));
    }

    private void enter(Stage next, Feedback words) {
        stage = next;
        feedback = words;
        listener.run();
    }

    private <T> Job<T> think(Function<Judge, T> work) {
        return lane.run(Text.of("trainer.thinking"), monitor -> work.apply(new Judge(folder.values(monitor))))
                .onFault(this::faulted);
    }

    /** An answer that the search cannot settle is neither right nor wrong, and the puzzle goes on. */
    private void faulted(FaultException fault) {
        if (stage == Stage.WAITING && fault.fault().reason() == ValueFault.TOO_DEEP)
            enter(Stage.TURNED_DOWN, Feedback.undecided());
        else fail(Text.describe(fault));
    }

    private static List<Move> extended(List<Move> line, List<Move> more) {
        return Stream.concat(line.stream(), more.stream()).toList();
    }
}
