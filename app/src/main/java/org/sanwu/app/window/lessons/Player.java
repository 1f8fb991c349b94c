package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.StatusLine;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;

/** Plays a lesson on a board, for a pupil or before a class: steps through it, asks its questions and judges the moves. */
final class Player {
    private final Workbench workbench;
    private final Playback playback;
    private final Audience audience;

    private final Lane judging;
    private final Map<Address, AnswerKey> keys = new ConcurrentHashMap<>();
    private final BoardView board = new BoardView();
    private final MoveEntry entry;
    private final Action back = Actions.of(Text.of("publish.back"), Icons.PREVIOUS, this::stepBack);
    private final Action next = Actions.of(Text.of("publish.next"), this::step);
    private final Commentary commentary;
    private final JPanel panel;
    private final List<JButton> buttons;
    private int shown;

    /** Whoever the lesson is played for. */
    interface Audience {
        /** Whether a step at an open question shows its answer, as a clicker has no other button for that. */
        boolean revealsByStep();

        /** Something else is on show. */
        void changed(Playback playback);

        /** A step was taken at the very end. */
        void finished();
    }

    Player(Workbench workbench, StatusLine status, Playback playback, Audience audience) {
        this.workbench = workbench;
        this.playback = playback;
        this.audience = audience;
        judging = workbench.jobs().latest();
        entry = new MoveEntry(board, status, this::play);
        Action hint = Actions.of(Text.of("publish.hint"), Icons.HINT, "H", this::hint);
        Action reveal = Actions.of(Text.of("publish.reveal"), Icons.EYE, "R", this::reveal);
        commentary = new Commentary(playback, hint, reveal, this::follow);
        buttons = List.of(Commentary.quiet(new JButton(back)), Commentary.quiet(Widgets.primary(next)));
        buttons.get(1).setName("lessonNext");

        // In a row of their own, the buttons stay under the pointer whatever the text above them.
        JPanel steps = Widgets.panel("insets 0, gap 8", "[pref!, fill][0:0, grow, fill]", "[36::, fill]");
        buttons.forEach(steps::add);
        JPanel side = Widgets.panel("insets 8 0 4 0, wrap, gapy 12", "[0:0, grow, fill]", "[0:0, grow, fill][]");
        side.add(commentary.component(), "width 0:0");
        side.add(steps);
        panel = Widgets.panel("insets 0, gap 24", "[0:0, grow 57, fill][0:0, grow 43, fill]", "[0:0, grow, fill]");
        panel.add(board);
        panel.add(side);
        Actions.bind(panel, hint, reveal);
        bind(Text.of("publish.next"), this::step, "RIGHT", "DOWN", "PAGE_DOWN", "SPACE");
        bind(Text.of("publish.back"), this::stepBack, "LEFT", "UP", "PAGE_UP", "BACK_SPACE");
        bind(Text.of("lessons.nextChapter"), () -> leap(1), "ctrl RIGHT");
        bind(Text.of("lessons.previousChapter"), () -> leap(-1), "ctrl LEFT");
        bind(Text.of("lessons.toStart"), () -> goTo(0), "HOME");
        setZoom(1);
    }

    private void bind(String name, Runnable command, String... strokes) {
        for (String stroke : strokes) Actions.bind(panel, Actions.of(name, null, stroke, command));
    }

    JComponent component() {
        return panel;
    }

    void setZoom(float zoom) {
        commentary.setZoom(zoom);
        Font base = UIManager.getFont("Label.font");
        for (JButton button : buttons) button.setFont(base.deriveFont(UIScale.scale(14f) * (float) Math.sqrt(zoom)));
    }

    /** Shows the stop that the playback is at, and takes the keyboard. */
    void start() {
        show();
        board.requestFocusInWindow();
    }

    void stop() {
        judging.cancel();
    }

    void goTo(int index) {
        playback.goTo(index);
        show();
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

    private void step() {
        if (!playback.isHeld()) playback.next().ifPresentOrElse(this::goTo, audience::finished);
        else if (audience.revealsByStep()) reveal();
    }

    private void stepBack() {
        playback.previous().ifPresent(this::goTo);
    }

    private void follow(Move move) {
        if (playback.follow(move)) show();
        else workbench.status().flash(Text.of("lessons.notInLesson", move));
    }

    private void hint() {
        if (playback.question().isEmpty()) return;
        playback.hint();
        show();
    }

    private void reveal() {
        withKey(playback::reveal);
    }

    private void play(Move move) {
        if (playback.question().isPresent()) withKey(key -> playback.answer(key.answer(move)));
        else follow(move);
    }

    private void withKey(Consumer<AnswerKey> use) {
        int asked = shown;
        key().ifPresent(job -> job.onDone(key -> {
            if (asked != shown) return;
            use.accept(key);
            show();
        }));
    }

    /** Starts to work out the key to the question on show, if there is one. */
    private Optional<Job<AnswerKey>> key() {
        Tour.Stop stop = playback.stop();
        return playback.question()
                .map(question -> judging.run(
                        Text.of("lessons.judging"),
                        monitor -> keys.computeIfAbsent(
                                stop.address(),
                                unused -> AnswerKey.of(
                                        stop.place(),
                                        question,
                                        new Judge(workbench.folder().values(monitor))))));
    }

    private void show() {
        shown++;
        Place place = playback.stop().place();
        Optional<Verdict> offTour =
                playback.attempt().filter(Playback.Attempt::offTour).map(Playback.Attempt::answer);
        entry.setEnabled(offTour.isEmpty());
        entry.show(
                offTour.map(answer -> place.position().playUnchecked(answer.move()))
                        .orElse(place.position()),
                offTour.map(answer -> Illustrations.after(place, answer)).orElseGet(() -> diagram(place)));
        commentary.refresh();
        back.setEnabled(playback.previous().isPresent());
        next.setEnabled(!playback.isHeld() || audience.revealsByStep());
        next.putValue(Action.NAME, nextWords());
        if (!keys.containsKey(playback.stop().address())) key().ifPresent(job -> job.onFault(toldOnAnswering -> {}));
        audience.changed(playback);
    }

    private Diagram diagram(Place place) {
        return Illustrations.answered(
                place, playback.revealed().map(AnswerKey::right).orElse(List.of()));
    }

    private String nextWords() {
        if (playback.isHeld())
            return audience.revealsByStep() ? Text.of("publish.reveal") : Text.of("lessons.yourMove");
        OptionalInt target = playback.next();
        if (target.isEmpty()) return Text.of("lessons.finish");
        Tour.Stop from = playback.stop();
        Tour.Stop to = playback.tour().stop(target.getAsInt());
        boolean returns = target.getAsInt() <= playback.index();
        boolean failed =
                playback.attempt().filter(attempt -> !attempt.answer().passes()).isPresent();
        if (returns && (failed || playback.solved(to).isEmpty())) return Text.of("publish.retry");
        if (returns || to.again()) return Text.of("publish.resume");
        return to.section().number() == from.section().number()
                ? Text.of("publish.next")
                : Text.of("lessons.nextChapter");
    }
}
