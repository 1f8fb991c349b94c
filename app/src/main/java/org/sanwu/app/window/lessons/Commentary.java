package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Narration;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.RichText;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Task;
import org.sanwu.puzzles.lesson.playback.Tour;

/** The words beside the board of a lesson that is being played: the verdict, the move, the comment and the question. */
final class Commentary extends Pane {
    private static final int BODY = 15;
    private static final float SHRINKING = 0.92f;

    private final Playback playback;
    private final Narration narration;
    private final Consumer<Move> follow;
    private final JPanel column = Widgets.panel("insets 0 0 0 4, wrap, hidemode 3, gapy 10", "[grow, fill]", "");
    private final JScrollPane scroll = Widgets.scrollDown(column);
    private final JPanel verdict = card();
    private final JLabel headline = Widgets.label("");
    private final RichText reply = new RichText("reply");
    private final JLabel move = Widgets.label("");
    private final JLabel number = Widgets.muted("");
    private final RichText comment = new RichText("lessonText");
    private final RichText caption = new RichText("lessonCaption");
    private final JPanel question = card();
    private final RichText prompt = new RichText("prompt");
    private final RichText help = new RichText("help");
    private final JButton hintButton;
    private final JButton revealButton;
    private final JPanel lines = Widgets.panel("insets 0, gap 6, wrap 3", "", "");
    private final JTextArea value = Widgets.paragraph("");
    private float zoom = 1;

    Commentary(Playback playback, Action hint, Action reveal, Consumer<Move> follow) {
        super("insets 0, wrap, hidemode 3, gapy 8, fill", "[0:0, grow, fill]", "");
        this.playback = playback;
        this.follow = follow;
        narration = new Narration(playback.tour(), Text.language());
        hintButton = quiet(new JButton(hint));
        revealButton = quiet(new JButton(reveal));
        headline.setName("verdict");
        verdict.add(headline, "wmin 0");
        verdict.add(reply, "wmin 0");
        question.add(prompt, "wmin 0");
        question.add(help, "wmin 0");
        JPanel buttons = Widgets.panel("insets 0 0 6 0, hidemode 3", "", "");
        buttons.add(hintButton);
        buttons.add(revealButton);
        question.add(buttons, "wmin 0");
        for (JComponent part : List.of(number, verdict, move, comment, caption, question)) column.add(part, "wmin 0");
        // What can be pressed stands outside the text, so that no length of text hides it.
        add(scroll, "grow, push, height 0:0");
        add(lines);
        add(value, "wmin 0");
        showValue("");
        // The verdict's colours belong to the theme.
        column.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::refresh));
        Widgets.onResize(this, this::fit);
    }

    private static JPanel card() {
        return Widgets.card("insets 12 14 6 14, wrap, hidemode 3, gapy 6", "[grow, fill]", "");
    }

    /** The keys of a clicker must reach the page, so no button keeps the focus after a click. */
    static JButton quiet(JButton button) {
        button.setRequestFocusEnabled(false);
        return button;
    }

    /** Sets the largest type, which a class reads from further away. A long text is set smaller, down to the usual size. */
    void setZoom(float factor) {
        zoom = factor;
        refresh();
    }

    /** What the position is worth, or with no words nothing. */
    void showValue(String words) {
        value.setText(words);
        value.setVisible(!words.isEmpty());
    }

    /** Scrolls on through a text that is too long for any type, and tells whether there was more of it. */
    boolean turnPage() {
        JScrollBar bar = scroll.getVerticalScrollBar();
        int before = bar.getValue();
        bar.setValue(before + bar.getVisibleAmount() * 9 / 10);
        return bar.getValue() > before;
    }

    void refresh() {
        Tour.Stop stop = playback.stop();
        List<Move> whatIf = playback.whatIf();
        Optional<Task.Step> step = playback.step().filter(taken -> whatIf.isEmpty());
        boolean atStop = whatIf.isEmpty()
                && step.isEmpty()
                && playback.task().filter(task -> !task.line().isRoot()).isEmpty();
        say(number, narration.number(stop));
        verdict.setVisible(step.isPresent());
        step.ifPresent(this::judge);
        if (whatIf.isEmpty()) {
            say(move, atStop ? narration.label(stop) : "");
            comment.setMarkdown(atStop ? narration.text(playback.index()) : "");
        } else {
            say(move, Text.of("lessons.whatIf"));
            String line = playback.tour().lesson().usesNotation() ? PuzzleWords.line(playback.scripted(), whatIf) : "";
            comment.setMarkdown(line.replaceFirst("\\.", "\\\\."));
        }
        caption.setForeground(Look.muted());
        caption.setMarkdown(atStop ? Figure.captionOf(stop.place().annotations()) : "");
        question.setVisible(playback.task().isPresent());
        playback.task().ifPresent(this::ask);
        offerLines(atStop && !playback.isHeld() ? narration.lines(stop.place()) : List.of());
        fit();
        scroll.getViewport().setViewPosition(new Point());
        // The question must be seen, however long the text before it.
        if (playback.hinted().or(playback::revealed).isPresent())
            SwingUtilities.invokeLater(() -> column.scrollRectToVisible(question.getBounds()));
    }

    private static void say(JLabel label, String words) {
        label.setText(words);
        label.setVisible(!words.isEmpty());
    }

    private void judge(Task.Step step) {
        Narration.Feedback feedback = narration.feedback(playback.index(), step);
        Tone tone = feedback.tone();
        headline.setText(feedback.headline());
        headline.setIcon((tone == Tone.WIN ? Icons.CHECK : tone == Tone.LOSS ? Icons.CLOSE : Icons.INFO)
                .icon(Math.round(18 * zoom), tone));
        headline.setForeground(Look.colour(tone));
        verdict.setBackground(Look.wash(tone));
        String copied = step.next().isDone() && playback.isGivenAway() ? Text.of("pupil.givenAway") : "";
        reply.setMarkdown(feedback.comment() + "\n\n"
                + narration.language().sentences(feedback.reason(), feedback.reply(), copied));
    }

    private void ask(Task task) {
        prompt.setMarkdown(narration.prompt(task));
        String hint =
                playback.hinted().map(answers -> narration.hint(task, answers)).orElse("");
        String solution = playback.revealed()
                .map(answers -> narration.solution(task, answers))
                .orElse("");
        help.setMarkdown(hint + "\n\n" + solution);
        hintButton.setVisible(playback.hinted().or(playback::revealed).isEmpty());
        revealButton.setVisible(playback.revealed().isEmpty());
    }

    /** None stands out, since the line that the lesson follows is often the mistake. */
    private void offerLines(List<Place> moves) {
        lines.removeAll();
        lines.setVisible(!moves.isEmpty());
        for (Place line : moves) {
            JButton button = quiet(new JButton(Actions.of(Wording.move(line), () -> follow.accept(line.move()))));
            button.setFont(font(Font.PLAIN, (BODY - 1) * (float) Math.sqrt(zoom)));
            lines.add(button);
        }
    }

    private void fit() {
        float size = zoom;
        setType(size);
        while (size > 1 && overflows()) {
            size = Math.max(1, size * SHRINKING);
            setType(size);
        }
        revalidate();
        repaint();
    }

    private boolean overflows() {
        // A wrapping text knows its height only once it has been given its width.
        for (int pass = 0; pass < 2; pass++) {
            for (JComponent text : List.of(reply, comment, caption, prompt, help)) text.invalidate();
            validate();
        }
        return column.getPreferredSize().height > scroll.getHeight();
    }

    private void setType(float size) {
        for (JComponent text : List.of(reply, comment, help, hintButton, revealButton))
            text.setFont(font(Font.PLAIN, BODY * size));
        for (JComponent text : List.of(caption, number)) text.setFont(font(Font.PLAIN, (BODY - 1) * size));
        prompt.setFont(font(Font.BOLD, BODY * size));
        value.setFont(font(Font.BOLD, BODY * size));
        headline.setFont(font(Font.BOLD, (BODY + 1) * size));
        move.setFont(font(Font.BOLD, (BODY + 3) * size));
    }

    private static Font font(int style, float size) {
        return UIManager.getFont("Label.font").deriveFont(style, UIScale.scale(size));
    }
}
