package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.composing.EarlierMove;

/** Shows the moves that could have led to a position, each on the board on which it was played. */
final class EarlierMoves extends JList<EarlierMove> {
    private static final int SIZE = 150;

    private EarlierMoves(List<EarlierMove> moves) {
        super(moves.toArray(EarlierMove[]::new));
        getAccessibleContext().setAccessibleName(Text.of("composing.retro.heading"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(-1);
        setFixedCellWidth(UIScale.scale(SIZE + 24));
        setFixedCellHeight(UIScale.scale(SIZE + 60));
        Thumbnails pictures = new Thumbnails(SIZE);
        JPanel cell = new JPanel(new MigLayout("insets 8 12 6 12, wrap 2, gap 2 2", "[][grow]"));
        JLabel board = new JLabel();
        JLabel move = Widgets.label("");
        JLabel value = Widgets.caption("");
        JLabel merit = Widgets.caption("");
        cell.add(board, "span");
        cell.add(move);
        cell.add(value, "wmin 0, right");
        cell.add(merit, "span");
        setCellRenderer((list, earlier, index, selected, focused) -> {
            board.setIcon(
                    pictures.of(Diagram.of(earlier.before()).withHints(Hints.NONE.move(earlier.move(), Tone.ACCENT))));
            move.setIcon(new StoneIcon(Stone.of(earlier.before().turn()), 13));
            move.setText(earlier.move().toString());
            value.setText(PuzzleWords.value(earlier));
            merit.setText(Text.describe(earlier.merit()));

            cell.getAccessibleContext()
                    .setAccessibleName(String.join(", ", move.getText(), value.getText(), merit.getText()));
            cell.setBackground(selected ? Look.selection() : list.getBackground());
            return cell;
        });
        setSelectedIndex(0);
    }

    /** The move that the user chooses, if any. */
    static Optional<EarlierMove> ask(Component parent, List<EarlierMove> moves) {
        EarlierMoves list = new EarlierMoves(moves);
        JPanel form = Widgets.panel("insets 0, wrap, gapy 8, fill", "[fill]", "[][grow, fill]");
        form.add(Widgets.muted(Text.of("composing.retro.heading")));
        form.add(Widgets.scroll(list), "w 0:720, h 0:430");
        boolean agreed = Dialogs.form(parent, Text.of("composing.retro"), form, Text.of("composing.retro.add"));
        return Optional.ofNullable(agreed ? list.getSelectedValue() : null);
    }
}
