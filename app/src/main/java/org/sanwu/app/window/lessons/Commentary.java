package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.RichText;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;

/** The words beside the board of a lesson that is being played: the verdict, the move, the comment and the question. */
final class Commentary {
    private static final int BODY = 15;

    private final Wording wording = new Wording(Text.language());
    private final Playback playback;
    private final Consumer<Move> follow;
    private final JPanel column = Widgets.panel("insets 0 0 0 4, wrap, hidemode 3, gapy 10", "[grow, fill]", "");
    private final JScrollPane scroll = Widgets.scrollDown(column);
    private final JPanel verdict = card();
    private final JLabel headline = Widgets.label("");
    private final RichText reply = new RichText("reply");
    private final JLabel move = Widgets.label("");
    private final JLabel turn = Widgets.muted("");
    private final RichText comment = new RichText("lessonText");
    private final RichText caption = new RichText("lessonCaption");
    private final JPanel question = card();
    private final RichText prompt = new RichText("prompt");
    private final RichText help = new RichText("help");
    private final JButton hintButton;
    private final JButton revealButton;
    private final JPanel lines = Widgets.panel("insets 0, gap 6, wrap 3", "", "");
    private float zoom = 1;

    Commentary(Playback playback, Action hint, Action reveal, Consumer<Move> follow) {
        this.playback = playback;
        this.follow = follow;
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
        JPanel head = Widgets.panel("insets 0, hidemode 3, gap 12", "", "[baseline]");
        head.add(move, "wmin 0, shrinkprio 1");
        head.add(turn, "wmin 0");
        for (JComponent part : List.of(verdict, head, comment, caption, question, lines)) column.add(part, "wmin 0");
        // The verdict's colours belong to the theme.
        column.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::refresh));
    }

    private static JPanel card() {
        return Widgets.card(new MigLayout("insets 12 14 6 14, wrap, hidemode 3, gapy 6", "[grow, fill]"));
    }

    /** The keys of a clicker must reach the page, so no button keeps the focus after a click. */
    static JButton quiet(JButton button) {
        button.setRequestFocusEnabled(false);
        return button;
    }

    JComponent component() {
        return scroll;
    }

    /** Sizes the type, which a class reads from further away. */
    void setZoom(float factor) {
        zoom = factor;
        for (JComponent text : List.of(reply, turn, comment, prompt, help, hintButton, revealButton))
            text.setFont(font(Font.PLAIN, BODY));
        caption.setFont(font(Font.PLAIN, BODY - 1));
        headline.setFont(font(Font.BOLD, BODY + 1));
        move.setFont(font(Font.BOLD, BODY + 3));
        refresh();
    }

    private Font font(int style, int size) {
        return UIManager.getFont("Label.font").deriveFont(style, UIScale.scale(size * zoom));
    }

    void refresh() {
        Tour.Stop stop = playback.stop();
        Place place = stop.place();
        boolean offTour = playback.attempt().filter(Playback.Attempt::offTour).isPresent();
        verdict.setVisible(playback.attempt().isPresent());
        playback.attempt().ifPresent(this::judge);
        move.setText(place.isRoot() ? subheading(stop) : Wording.move(place));
        move.setVisible(!offTour && !move.getText().isEmpty());
        turn.setText(offTour ? "" : wording.turn(place));
        comment.setMarkdown(offTour ? "" : stop.again() ? Text.of("lessons.backAtFork") : text(place));
        caption.setForeground(Look.muted());
        caption.setMarkdown(
                offTour
                        ? ""
                        : Figure.of(place.annotations()).map(Figure::caption).orElse(""));
        question.setVisible(playback.question().isPresent());
        playback.question().ifPresent(asked -> ask(asked, place));
        offerLines(offTour || playback.isHeld() ? List.of() : place.children());
        column.revalidate();
        column.repaint();
        scroll.getViewport().setViewPosition(new java.awt.Point());
        // The question must be seen, however long the text before it.
        if (question.isVisible()
                && !verdict.isVisible()
                && (playback.isHinted() || playback.revealed().isPresent()))
            SwingUtilities.invokeLater(() -> column.scrollRectToVisible(question.getBounds()));
    }

    private static String subheading(Tour.Stop stop) {
        return stop.chapter().equals(stop.section().chapters().get(0))
                ? ""
                : stop.chapter().title();
    }

    private String text(Place place) {
        String opening = playback.index() == 0 ? playback.tour().lesson().description() : "";
        return opening + "\n\n" + wording.comment(place);
    }

    private void judge(Playback.Attempt attempt) {
        Verdict answer = attempt.answer();
        Tone tone = answer.passes() ? Tone.WIN : answer.isSlow() ? Tone.ACCENT : Tone.LOSS;
        headline.setText(wording.headline(answer));
        headline.setIcon((answer.passes() ? Icons.CHECK : tone == Tone.LOSS ? Icons.CLOSE : Icons.INFO)
                .icon(Math.round(18 * zoom), tone));
        headline.setForeground(Look.colour(tone));
        verdict.setBackground(Look.wash(tone));
        reply.setMarkdown(wording.reply(
                attempt.asked().place(), attempt.asked().question().orElseThrow(), answer));
    }

    private void ask(Question asked, Place place) {
        prompt.setFont(font(Font.BOLD, BODY));
        prompt.setMarkdown(wording.prompt(asked, place.position()));
        String hint = playback.isHinted() ? asked.hint() : "";
        String solution = playback.revealed()
                .map(key -> "**" + wording.solution(place.position(), key) + "**\n\n" + wording.claims(place))
                .orElse("");
        help.setMarkdown(hint + "\n\n" + solution);
        hintButton.setVisible(!asked.hint().isBlank()
                && !playback.isHinted()
                && playback.revealed().isEmpty());
        revealButton.setVisible(playback.revealed().isEmpty());
    }

    private void offerLines(List<Place> moves) {
        lines.removeAll();
        lines.setVisible(moves.size() > 1);
        for (Place line : moves) {
            JButton button = quiet(new JButton(Actions.of(Wording.move(line), () -> follow.accept(line.move()))));
            button.setFont(font(line.index() == 0 ? Font.BOLD : Font.PLAIN, BODY - 1));
            lines.add(button);
        }
    }
}
