package org.sanwu.app.window.puzzles;

import java.util.StringJoiner;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;

/** The task, and what the trainer says of the pupil's last step. */
final class TaskCard extends JPanel {
    private final JLabel stone = new JLabel();
    private final JTextArea task = Widgets.styled(Widgets.paragraph(""), "heading");
    private final JTextArea about = Widgets.note("");
    private final JLabel sign = new JLabel();
    private final JLabel headline = Widgets.bold("");
    private final JTextArea words = Widgets.paragraph("");

    TaskCard() {
        super(new MigLayout("insets 14, gap 10 3, hidemode 3", "[28!, center][grow, fill]", ""));
        Widgets.styled(this, "card");
        words.setName("feedback");
        add(stone, "spany 2, top");
        add(task, "wmin 0, wrap");
        add(about, "wmin 0, wrap");
        add(new JSeparator(), "span, growx, gaptop 7, gapbottom 7");
        add(sign, "spany 2, top");
        add(headline, "wmin 0, wrap");
        add(words, "wmin 0");
    }

    /** Shows a session. The rating and the themes would give too much away before it is finished. */
    void show(PuzzleSession session, String source, boolean rated) {
        Puzzle puzzle = session.puzzle();
        stone.setIcon(new StoneIcon(Stone.of(puzzle.side()), 26));
        task.setText(PuzzleWords.task(puzzle));
        StringJoiner facts = new StringJoiner(" · ").add(source);
        Rules rules = puzzle.position().rules();
        if (!rules.equals(rules.game().rules())) facts.add(rules.toString());
        if (!puzzle.title().isEmpty()) facts.add(Typing.excerpt(puzzle.title()));
        if (puzzle.rating() > 0) facts.add(Text.describe(puzzle.level()));
        if (rated && session.isFinished()) facts.add(Text.of("trainer.rated", Integer.toString(puzzle.rating())));
        boolean themed = session.isFinished() && !puzzle.themes().isEmpty();
        about.setText(facts + (themed ? "\n" + Text.describe(puzzle.themes()) : ""));

        Feedback feedback = session.feedback();
        sign.setIcon(feedback.icon().icon(22, feedback.tone()));
        Widgets.tint(headline, feedback.tone()).setText(feedback.headline());
        words.setText(feedback.text());
    }
}
