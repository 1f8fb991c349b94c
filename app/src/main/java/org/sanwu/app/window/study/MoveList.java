package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;

/** Every legal move with its value, best first, and mirror images in one row. A click or Enter plays one. */
final class MoveList extends PointedList<RatedMove> {
    private @Nullable Position position;

    MoveList(Consumer<Move> play) {
        super(rated -> play.accept(rated.move()));
        Widgets.named(this, "moves", Text.of("study.moves"));
        setCellRenderer(new Cell());
        setFixedCellHeight(UIScale.scale(27));
    }

    @Override
    protected void pointerLeft() {
        clearSelection();
    }

    void show(Appraisal appraisal) {
        List<RatedMove> moves = appraisal.moves().stream()
                .filter(rated -> Mirrors.isFirst(appraisal.position(), rated.move()))
                .toList();
        boolean same = appraisal.position().equals(position);
        if (same && moves.equals(items())) return;
        position = appraisal.position();
        setItems(moves);
        if (!same) ensureIndexIsVisible(0);
    }

    /** Such as "= a7 g1 g7". */
    private String mirrors(Move move) {
        List<Move> all = position == null ? List.of() : Mirrors.of(position, move);
        return all.size() < 2 ? "" : "= " + EngineWords.moves(all.subList(1, all.size()));
    }

    /** A move's worth to the side that makes it, if anything is known. */
    static String words(RatedMove rated) {
        return rated.worth().map(Text.values()::ofMove).orElse("");
    }

    private final class Cell extends JPanel implements ListCellRenderer<RatedMove> {
        private final JLabel move = new JLabel();
        private final JLabel value = new JLabel();
        private final JLabel aside = new JLabel("", SwingConstants.RIGHT);

        Cell() {
            super(new MigLayout("insets 0 14 0 12, fill, hidemode 3"));
            add(move, "wmin 30%");
            add(value, "wmin pref, pushx");
            add(aside, "wmin 0");
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends RatedMove> list, RatedMove rated, int index, boolean selected, boolean focused) {
            int length = rated.proof().filter(Proof::isExact).map(Proof::plies).orElse(0);
            setBackground(selected ? Look.selection() : list.getBackground());
            move.setText(rated.move().toString());
            move.setFont(list.getFont().deriveFont(Font.BOLD));
            move.setForeground(list.getForeground());
            value.setText(words(rated));

            value.setFont(list.getFont().deriveFont(rated.proof().isPresent() ? Font.PLAIN : Font.ITALIC));
            value.setForeground(Look.colour(rated.worth().map(Tone::of).orElse(Tone.UNKNOWN)));
            aside.setText(length == 0 ? mirrors(rated.move()) : Text.of("study.move.plies", length));
            aside.setForeground(Look.muted());
            getAccessibleContext().setAccessibleName(move.getText() + " " + value.getText());
            return this;
        }
    }
}
