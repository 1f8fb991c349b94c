package org.sanwu.app.window.engine;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Move;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.PointedList;
import org.sanwu.app.window.study.ToolHost;

/** Lines from the selected node, each with its worth. Choosing one plays its first move. */
final class LineList extends PointedList<EngineLine> {
    private static final int MOST_ESTIMATED_PLIES = 8;

    /** Puts the line that is pointed at into the tree. */
    final Action insert;

    LineList(ToolHost host, String name, String spoken, String insertName) {
        super(line -> host.session().play(line.first()));
        insert = Actions.of(
                insertName,
                Icons.ADD,
                () -> pointedAt().ifPresent(line -> host.session().addLine(insertName, trusted(line))));
        insert.setEnabled(false);
        Widgets.named(this, name, spoken);
        setFixedCellHeight(UIScale.scale(28));
        setFixedCellWidth(1);
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        setCellRenderer((list, line, index, selected, focused) -> cell(line, selected));
        addListSelectionListener(event -> host.redrawBoard());
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    /** Keeps the selection's place while there is such a row. */
    void show(List<EngineLine> lines) {
        int selected = getSelectedIndex();
        setItems(lines);
        if (selected >= 0 && selected < lines.size()) setSelectedIndex(selected);
        insert.setEnabled(!lines.isEmpty());
    }

    /** The line that was last under the pointer, or else the best. */
    Optional<EngineLine> pointedAt() {
        return items().stream().skip(Math.max(0, getSelectedIndex())).findFirst();
    }

    private static List<Move> trusted(EngineLine line) {
        return line.assessment().proof().isPresent()
                ? line.moves()
                : line.moves().stream().limit(MOST_ESTIMATED_PLIES).toList();
    }

    private static Component cell(EngineLine line, boolean selected) {
        String worth = Text.values().brief(line.assessment());
        String moves = EngineWords.moves(line.moves());
        JPanel cell = Widgets.panel("insets 0 4 0 4, gap 8", "[][grow, fill]", "[grow]");
        cell.setOpaque(selected);
        cell.setBackground(Look.selection());
        cell.add(Widgets.badge(worth, Tone.of(line.assessment())));
        cell.add(Widgets.label(moves), "wmin 0");
        cell.setToolTipText(moves);
        cell.getAccessibleContext().setAccessibleName(worth + " " + moves);
        return cell;
    }
}
