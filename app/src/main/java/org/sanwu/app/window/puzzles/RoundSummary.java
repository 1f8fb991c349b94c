package org.sanwu.app.window.puzzles;

import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnail;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.training.Round;

/** The end of a round: how many were solved, and each puzzle with its grade. */
final class RoundSummary extends Pane {
    private static final int PICTURE = 150;

    /** The first of the actions is the likeliest next step. */
    RoundSummary(Round round, List<Action> actions) {
        super("insets 8, wrap, gapy 6, align center center", "[center]", "");
        int unsolved = round.unsolved().size();
        add(Widgets.title(Text.of("trainer.round.solved", round.size() - unsolved, round.size())));
        add(Widgets.muted(unsolved == 0 ? Text.of("trainer.round.all") : Text.of("trainer.round.some")), "wmin 0");
        int columns = round.size() <= 6 ? 3 : 4;
        JPanel cards = Widgets.panel("insets 0, gap 10 10, wrap " + columns, "[fill, sg]", "");
        round.steps().forEach(step -> cards.add(card(step)));
        add(
                Widgets.clearScroll(cards),
                "gaptop 8, gapbottom 8, hmin 0, wmin 0" + (round.size() > 8 ? ", w pref+16" : ""));
        JButton first = Widgets.primary(actions.get(0));
        add(first, "split " + actions.size());
        actions.stream().skip(1).forEach(action -> add(new JButton(action)));
        SwingUtilities.invokeLater(first::requestFocusInWindow);
    }

    private static JPanel card(Round.Step step) {
        Puzzle puzzle = step.puzzle();
        JPanel card = Widgets.card("insets 8, wrap, gapy 4, fillx", "[center]", "");
        card.add(new JLabel(new Thumbnail(Diagram.of(puzzle.position()), PICTURE)));
        card.add(
                Widgets.label(puzzle.mainTheme().map(Text::describe).orElseGet(() -> PuzzleWords.goal(puzzle.goal()))));
        card.add(step.grade()
                .map(grade -> Widgets.badge(Text.describe(grade), ProgressPane.tone(grade)))
                .orElseGet(() -> Widgets.badge(Text.of("trainer.round.skipped"), Tone.UNKNOWN)));
        return card;
    }
}
