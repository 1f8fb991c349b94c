package org.sanwu.app.study;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Move;
import org.sanwu.app.shell.look.Actions;
import org.sanwu.app.shell.look.Icons;
import org.sanwu.app.shell.look.Widgets;
import org.sanwu.app.text.Text;

/** The best line as a row of moves that scrolls, with buttons to step through it and to put it into the tree. */
final class BestLineView extends JPanel {
    private static final int ROWS = 3;

    private final Outlook outlook;
    private final JList<String> moves = new JList<>();
    private final Action back;
    private final Action forward;
    private List<String> shown = List.of();
    private boolean refreshing;

    BestLineView(Outlook outlook) {
        super(new MigLayout("insets 4 14 6 8, gap 0 2", "[grow, fill][]"));
        this.outlook = outlook;
        back = Actions.of(Text.of("study.line.back"), Icons.PREVIOUS, () -> outlook.stepTo(outlook.steps() - 1));
        forward = Actions.of(Text.of("study.line.forward"), Icons.NEXT, () -> outlook.stepTo(outlook.steps() + 1));
        Action insert = Actions.of(Text.of("study.insertBestLine"), Icons.ADD, outlook::insertLine);
        moves.setName("bestLine");
        moves.getAccessibleContext().setAccessibleName(Text.of("study.line"));
        moves.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        moves.setVisibleRowCount(0);
        moves.setFixedCellHeight(UIScale.scale(24));
        moves.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        moves.setRequestFocusEnabled(false);
        moves.putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background; cellMargins: 2,5,2,5");
        moves.addListSelectionListener(event -> {
            if (!refreshing) outlook.stepTo(moves.getSelectedIndex() + 1);
        });
        setBorder(Widgets.rule(1, 0, 0, 0));
        add(Widgets.styled(Widgets.label(Text.of("study.line")), "bold"));
        add(Widgets.toolbar(back, forward, insert), "wrap");
        add(Widgets.scroll(moves), "span, grow, wmin 0, h " + 24 * ROWS + "!");
    }

    void refresh() {
        List<Move> line = outlook.line();
        List<String> texts = IntStream.range(0, line.size())
                .mapToObj(i -> (i % 2 == 0 ? (i / 2 + 1) + ". " : "") + line.get(i))
                .toList();
        refreshing = true;
        if (!texts.equals(shown)) moves.setListData(texts.toArray(String[]::new));
        shown = texts;
        if (outlook.steps() == 0) moves.clearSelection();
        else moves.setSelectedIndex(outlook.steps() - 1);
        moves.ensureIndexIsVisible(Math.max(0, outlook.steps() - 1));
        refreshing = false;
        back.setEnabled(outlook.steps() > 0);
        forward.setEnabled(outlook.steps() < line.size());
        setVisible(!line.isEmpty());
    }
}
