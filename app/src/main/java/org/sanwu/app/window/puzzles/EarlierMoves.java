package org.sanwu.app.window.puzzles;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.DiagramCell;
import org.sanwu.app.window.shell.look.DiagramCell.Face;
import org.sanwu.app.window.shell.look.DiagramCell.Line;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.composing.EarlierMove;

/** Shows the moves that could have led to a position, each on the board on which it was played. */
final class EarlierMoves extends JList<EarlierMove> {
    private static final int SIZE = 150;

    private EarlierMoves(List<EarlierMove> moves) {
        super(moves.toArray(EarlierMove[]::new));
        getAccessibleContext().setAccessibleName(Text.of("composing.retro.heading"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        DiagramCell.tiles(this, SIZE, 3, EarlierMoves::face);
        setSelectedIndex(0);
    }

    private static Face face(EarlierMove earlier) {
        return new Face(
                Diagram.of(earlier.before()).withHints(Hints.NONE.move(earlier.move(), Tone.ACCENT)),
                "",
                new Line(earlier.before().turn(), earlier.move().toString()),
                new Line(PuzzleWords.value(earlier)),
                new Line(Text.describe(earlier.merit())));
    }

    /** The move that the user chooses, if any. */
    static Optional<EarlierMove> ask(Component parent, List<EarlierMove> moves) {
        EarlierMoves list = new EarlierMoves(moves);
        JPanel form = Widgets.panel("insets 0, wrap, gapy 8, fill", "[fill]", "[][grow, fill]");
        form.add(Widgets.muted(Text.of("composing.retro.heading")));
        form.add(Widgets.scroll(list), "w 0:690, h 0:450");
        boolean agreed = Dialogs.form(parent, Text.of("composing.retro"), form, Text.of("composing.retro.add"));
        return Optional.ofNullable(agreed ? list.getSelectedValue() : null);
    }
}
