package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.PuzzleAttempt;

/** Puzzles as small diagrams, of which any number can be selected. */
final class PuzzleGrid extends JList<Puzzle> {
    private static final int SIZE = 128;

    private final Thumbnails thumbnails = new Thumbnails(SIZE);
    private List<Puzzle> puzzles = List.of();
    private Set<String> solved = Set.of();

    PuzzleGrid() {
        Widgets.named(this, "puzzles", Text.of("trainer.puzzles"));
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(-1);
        setFixedCellWidth(UIScale.scale(SIZE + 20));
        setFixedCellHeight(UIScale.scale(SIZE + 58));
        setCellRenderer(new Cell());
    }

    /** Shows these puzzles, with a tick on those that the history has solved. The same puzzles stay selected. */
    void show(List<Puzzle> shown, Logbook history) {
        solved = history.attempts().stream()
                .filter(attempt -> attempt.grade() != Grade.MISSED)
                .map(PuzzleAttempt::puzzle)
                .collect(Collectors.toSet());
        if (!shown.equals(puzzles)) setListData(shown.toArray(Puzzle[]::new));
        puzzles = shown;
        repaint();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return Lists.itemAt(this, event)
                .map(puzzle -> Text.describe(puzzle.themes()))
                .filter(text -> !text.isEmpty())
                .orElse(null);
    }

    private final class Cell implements ListCellRenderer<Puzzle> {
        private final JPanel panel = new JPanel(new MigLayout("insets 8 10 6 10, gap 4 2", "[grow][]"));
        private final JLabel board = new JLabel();
        private final JLabel goal = Widgets.label("");
        private final JLabel rating = Widgets.caption("");
        private final JLabel tick = new JLabel();
        private final Icon check = Icons.CHECK.icon(14, Tone.WIN);

        Cell() {
            panel.add(board, "span, gapbottom 3");
            panel.add(goal, "wmin 0");
            panel.add(tick, "wrap");
            panel.add(rating, "span, wmin 0");
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Puzzle> list, Puzzle puzzle, int index, boolean selected, boolean focused) {
            board.setIcon(thumbnails.of(puzzle.position()));
            goal.setIcon(new StoneIcon(Stone.of(puzzle.side()), 13));
            goal.setText(PuzzleWords.goal(puzzle.goal()));
            goal.setForeground(list.getForeground());
            String about = puzzle.title().isEmpty()
                    ? puzzle.themes().stream().findFirst().map(Text::describe).orElse("")
                    : puzzle.title();
            rating.setText(puzzle.rating() + (about.isEmpty() ? "" : " · " + about));
            rating.setForeground(Look.muted());
            tick.setIcon(solved.contains(puzzle.id()) ? check : null);
            panel.setBackground(selected ? Look.selection() : list.getBackground());
            panel.getAccessibleContext().setAccessibleName(PuzzleWords.task(puzzle) + ", " + rating.getText());
            return panel;
        }
    }
}
