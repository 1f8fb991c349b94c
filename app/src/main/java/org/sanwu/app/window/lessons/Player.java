package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.publish.Narration;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.Appraiser;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.progress.Progress;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Task;
import org.sanwu.puzzles.lesson.playback.Tour;

/** Plays a lesson on a board, for a pupil or before a class: steps through it, asks its questions and judges the moves. */
final class Player extends Pane {
    private final Workbench workbench;
    private final Playback playback;
    private final Audience audience;
    private final Narration narration;

    private final Lane judging;
    private final Map<Turn, Task.Answers> judged = new ConcurrentHashMap<>();
    private final LessonBoard board;
    private final Action back = Actions.of(Text.of("publish.back"), Icons.PREVIOUS, this::stepBack);
    private final Action other = Actions.of("", this::takeOtherWay);
    private final Action next = Actions.of(Text.of("publish.next"), this::step);
    private final Commentary commentary;
    private final List<JButton> buttons;
    private @Nullable Appraiser appraiser;
    private boolean valued;

    private record Turn(Address question, MovePath line) {}

    /** Whoever the lesson is played for. */
    interface Audience {
        /** Whether it is a class, before which one key must lead through everything, answers and long texts too. */
        boolean isClass();

        /** Something else is on show. */
        void changed(Playback playback);

        /** A step was taken at the very end. */
        void finished();
    }

    Player(Workbench workbench, Playback playback, Audience audience) {
        super("insets 0, gap 24", "[0:0, grow 57, fill][0:0, grow 43, fill]", "[0:0, grow, fill]");
        this.workbench = workbench;
        this.playback = playback;
        this.audience = audience;
        narration = new Narration(playback.tour(), Text.language());
        judging = workbench.jobs().latest();
        board = new LessonBoard(playback, this::play);
        Action hint = Actions.of(Text.of("publish.hint"), Icons.HINT, "H", () -> withAnswers(playback::hint));
        Action reveal = Actions.of(Text.of("publish.reveal"), Icons.EYE, "R", () -> withAnswers(playback::reveal));
        commentary = new Commentary(playback, hint, reveal, this::follow);
        buttons = List.of(new JButton(back), new JButton(other), Widgets.primary(next));
        buttons.forEach(Commentary::quiet);
        buttons.get(2).setName("lessonNext");

        // In a row of their own, the buttons stay under the pointer whatever the text above them.
        JPanel steps = Widgets.panel("insets 0, gap 8, hidemode 3, fill", "", "[36::, fill]");
        for (JButton button : buttons) steps.add(button, button.getAction() == next ? "growx, pushx, wmin 0" : "");
        JPanel side = Widgets.panel("insets 8 0 4 0, wrap, gapy 12", "[0:0, grow, fill]", "[0:0, grow, fill][]");
        side.add(commentary, "width 0:0");
        side.add(steps);
        add(board);
        add(side);
        Actions.bind(this, hint, reveal);
        bind(Text.of("publish.next"), this::step, "RIGHT", "DOWN", "PAGE_DOWN", "SPACE");
        bind(Text.of("publish.back"), this::stepBack, "LEFT", "UP", "PAGE_UP", "BACK_SPACE");
        bind(Text.of("lessons.nextChapter"), () -> leap(1), "ctrl RIGHT");
        bind(Text.of("lessons.previousChapter"), () -> leap(-1), "ctrl LEFT");
        bind(Text.of("lessons.toStart"), () -> goTo(0), "HOME");
        setZoom(1);
    }

    /** A playing from this chapter on, with no pupil's record. */
    static Playback unrecorded(Lesson lesson, Chapter first) {
        Tour tour = new Tour(lesson);
        return new Playback(tour, tour.find(Address.start(first)).orElse(0), Progress.NONE);
    }

    private void bind(String name, Runnable command, String... strokes) {
        for (String stroke : strokes) Actions.bind(this, Actions.of(name, null, stroke, command));
    }

    void setZoom(float zoom) {
        float less = (float) Math.sqrt(zoom);
        commentary.setZoom(zoom);
        board.setZoom(less);
        Font base = UIManager.getFont("Label.font");
        for (JButton button : buttons) button.setFont(base.deriveFont(UIScale.scale(14f) * less));
    }

    /** Shows the stop that the playback is at, and takes the keyboard. */
    void start() {
        refresh();
        board.focus();
    }

    void stop() {
        judging.cancel();
        if (appraiser != null) appraiser.show(null);
    }

    void goTo(int index) {
        playback.goTo(index);
        refresh();
    }

    /** Goes to the start of a section near this one. */
    private void leap(int by) {
        List<Lesson.Section> sections = playback.tour().lesson().sections();
        int index = playback.stop().section().number() - 1 + by;
        if (index >= 0 && index < sections.size()) goTo(sections.get(index));
    }

    void goTo(Lesson.Section section) {
        playback.tour().find(Address.start(section.chapters().get(0))).ifPresent(this::goTo);
    }

    /** Returns from a "what if?" to the lesson, and tells whether there was one. */
    boolean resume() {
        if (playback.whatIf().isEmpty()) return false;
        playback.resume();
        refresh();
        return true;
    }

    /** Shows or hides what the position and its moves are worth. They are hidden again at the next question. */
    void toggleValues() {
        if (appraiser == null) {
            Appraiser made = new Appraiser(workbench);
            made.addListener(() -> showValues(made));
            appraiser = made;
        }
        valued = !valued;
        refresh();
    }

    private void showValues(Appraiser source) {
        board.setValues(source.appraisal().map(Appraisal::moves).orElse(List.of()));
        Optional<Object> known = source.appraisal().flatMap(Appraisal::value).map(Object.class::cast);
        String words = known.or(source::fault).map(Text::describe).orElse(Text.of("value.thinking"));
        commentary.showValue(source.position().isPresent() ? words : "");
    }

    private void step() {
        if (resume() || (audience.isClass() && commentary.turnPage())) return;
        if (isRetry()) {
            playback.retry();
            refresh();
        } else if (needsAnswer()) {
            if (audience.isClass() || !playback.isHeld()) withAnswers(playback::reveal);
        } else {
            shownMove().ifPresentOrElse(this::play, () -> go(playback.next()));
        }
    }

    private void go(OptionalInt stop) {
        if (stop.isPresent() && playback.tour().stop(stop.getAsInt()).question().isPresent()) valued = false;
        stop.ifPresentOrElse(this::goTo, audience::finished);
    }

    /** A class first sees what the lesson makes of a wrong move. */
    private boolean isRetry() {
        return playback.hasFailed() && !(audience.isClass() && playback.next().isPresent());
    }

    private boolean isUnderWay() {
        return playback.task().filter(task -> !task.line().isRoot()).isPresent();
    }

    private boolean needsAnswer() {
        return playback.isHeld() || (isUnderWay() && shownMove().isEmpty());
    }

    /** Within a task, a step plays the answer that is on show. */
    private Optional<Move> shownMove() {
        return playback.revealed().filter(answers -> isUnderWay()).flatMap(Task.Answers::best);
    }

    private void takeOtherWay() {
        go(playback.hasFailed() ? playback.next() : playback.tour().skip(playback.index()));
    }

    private void stepBack() {
        if (!playback.whatIf().isEmpty()) playback.takeBack();
        else if (playback.hasFailed()) playback.retry();
        else playback.previous().ifPresent(playback::goTo);
        refresh();
    }

    private void follow(Move move) {
        playback.play(move);
        refresh();
    }

    private void play(Move move) {
        Task task = playback.task().orElse(null);
        if (task == null) {
            follow(move);
            return;
        }
        judge(task, (judge, answers) -> task.answer(judge, answers.key().answer(move)))
                .onDone(step -> {
                    playback.answer(step);
                    board.play(step);
                    tell();
                });
    }

    private void withAnswers(Consumer<Task.Answers> use) {
        playback.task().ifPresent(task -> answers(task).onDone(use.andThen(found -> refresh())));
    }

    private Job<Task.Answers> answers(Task task) {
        return judge(task, (judge, answers) -> answers);
    }

    /** Starts some work with the answers to the task on show. They are worked out only once. */
    private <T> Job<T> judge(Task task, BiFunction<Judge, Task.Answers, T> work) {
        Turn turn = new Turn(playback.stop().address(), task.line());
        return judging.run(Text.of("lessons.judging"), monitor -> {
            Judge judge = new Judge(workbench.folder().values(monitor));
            return work.apply(judge, judged.computeIfAbsent(turn, unused -> task.answers(judge)));
        });
    }

    private void refresh() {
        board.refresh();
        tell();
    }

    private void tell() {
        // What was being judged is no longer on show.
        judging.cancel();
        if (appraiser != null) appraiser.show(valued ? playback.position() : null);
        commentary.refresh();
        boolean scripted = playback.whatIf().isEmpty();
        back.setEnabled(!scripted || playback.previous().isPresent());
        next.setEnabled(!playback.isHeld() || audience.isClass());
        next.putValue(Action.NAME, nextWords());
        other.putValue(Action.NAME, playback.hasFailed() ? Text.of("pupil.why") : Text.of("pupil.skip"));
        buttons.get(1)
                .setVisible(
                        playback.hasFailed()
                                ? scripted && isRetry() && playback.next().isPresent()
                                : playback.isHeld() && !audience.isClass());
        playback.task().ifPresent(task -> answers(task).onFault(toldOnAnswering -> {}));
        audience.changed(playback);
    }

    private String nextWords() {
        if (!playback.whatIf().isEmpty()) return Text.of("pupil.toLesson");
        if (playback.hasFailed()) return isRetry() ? Text.of("publish.retry") : Text.of("pupil.why");
        if (needsAnswer())
            return audience.isClass() || !playback.isHeld() ? Text.of("publish.reveal") : Text.of("lessons.yourMove");
        return isUnderWay() ? Text.of("publish.next") : narration.onward(playback.index(), playback.next());
    }
}
