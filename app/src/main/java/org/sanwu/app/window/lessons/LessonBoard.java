package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JTextArea;
import javax.swing.Timer;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.StatusLine;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Task;

/** The board of a lesson that is being played, and right below it what the rules want now or why they refuse a move. */
final class LessonBoard extends Pane {
    /** How long the pupil's move is seen alone, before the defence. */
    private static final int PAUSE = 550;

    private final Playback playback;
    private final BoardView view = new BoardView();
    private final MoveEntry entry;
    private final JTextArea advice = Widgets.paragraph("");
    private final Timer pause = new Timer(PAUSE, event -> refresh());

    LessonBoard(Playback playback, Consumer<Move> listener) {
        super("insets 0, wrap, gapy 6", "[0:0, grow, fill]", "[0:0, grow, fill][]");
        this.playback = playback;
        StatusLine status = new StatusLine();
        entry = new MoveEntry(view, status, listener);
        entry.setPlain(!playback.tour().lesson().usesNotation());
        status.addListener(this::advise);
        advice.setName("boardAdvice");
        pause.setRepeats(false);
        add(view);
        add(advice);
    }

    void focus() {
        view.requestFocusInWindow();
    }

    /** The advice always has the room of two lines, so that the board keeps its size. */
    void setZoom(float zoom) {
        advice.setFont(UIManager.getFont("Label.font").deriveFont(Font.BOLD, UIScale.scale(15 * zoom)));
        int height = 2 * advice.getFontMetrics(advice.getFont()).getHeight();
        ((MigLayout) getLayout()).setComponentConstraints(advice, "wmin 0, height " + height + "px!");
        revalidate();
    }

    private void advise(String words, @Nullable Tone tone) {
        boolean idle = tone == null && !entry.isBusy();
        boolean picture = Figure.isFree(playback.stop().place().annotations())
                && playback.whatIf().isEmpty();
        advice.setText(idle && (picture || playback.hasFailed()) ? "" : words);
        Widgets.tint(advice, idle ? Tone.DRAW : tone == null ? Tone.ACCENT : tone);
    }

    void setValues(List<RatedMove> values) {
        entry.setValues(values);
    }

    /** Shows the pupil's move, and after a moment the defence. */
    void play(Task.Step step) {
        if (step.reply().isEmpty()) {
            refresh();
            return;
        }
        entry.setEnabled(false);
        entry.show(step.moved().position(), Illustrations.of(step.moved()));
        pause.restart();
    }

    void refresh() {
        pause.stop();
        entry.setEnabled(true);
        entry.show(playback.position(), diagram());
    }

    private Diagram diagram() {
        List<Move> whatIf = playback.whatIf();
        Position position = playback.position();
        if (!whatIf.isEmpty())
            return Illustrations.beyond(playback.stop().place(), position, whatIf.get(whatIf.size() - 1));
        Optional<Task> task = playback.task();
        if (task.isPresent())
            return Illustrations.of(task.get()).pointingAt(playback.revealed().flatMap(Task.Answers::best), Tone.WIN);
        return playback.step()
                .map(step -> Illustrations.of(step.shown())
                        .pointingAt(step.verdict().reply(step.before().position()), Tone.LOSS))
                .orElseGet(() -> Illustrations.of(playback.stop().place()));
    }
}
