package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** The first tab: every legal move with its value, the best line, and the way to the Search page. */
final class MovesTool implements StudyTool {
    private final ShownPosition shownPosition;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, gap 0, wrap, hidemode 3", "[grow, fill]", "[grow, fill][]"));
    private final MoveList moves;
    private final BestLineView line;
    private Position listed;

    MovesTool(Workbench workbench, ToolHost host, ShownPosition shownPosition) {
        this.shownPosition = shownPosition;
        listed = shownPosition.position();
        moves = new MoveList(this::play);
        moves.addListSelectionListener(event -> host.redrawBoard());
        line = new BestLineView(shownPosition);
        line.setVisible(false);
        panel.add(Widgets.scroll(moves), "hmin 54, wmin 0");
        panel.add(legend(), "wmin 0");
        panel.add(line, "wmin 0");
        panel.add(searchRow(workbench), "wmin 0");
        shownPosition.addListener(() -> shownPosition.appraisal().ifPresent(appraisal -> {
            listed = appraisal.position();
            moves.show(appraisal);
            line.refresh();
        }));
    }

    /** What the marks on the board mean. */
    private static JComponent legend() {
        JPanel legend = Widgets.panel("insets 4 14 4 10, gap 12", "", "");
        legend.setToolTipText(Text.of("study.legend"));
        legend.add(mark("▲ " + Text.of("value.move.wins"), Tone.WIN));
        legend.add(mark("■ " + Text.of("value.move.draws"), Tone.DRAW));
        legend.add(mark("▼ " + Text.of("value.move.loses"), Tone.LOSS));
        legend.add(mark("○ " + Text.of("study.legend.estimate"), Tone.UNKNOWN), "wmin 0");
        return legend;
    }

    private static JLabel mark(String words, Tone tone) {
        return Widgets.tint(Widgets.styled(Widgets.label(words), "small"), tone);
    }

    private JComponent searchRow(Workbench workbench) {
        JTextField query = Widgets.named(new JTextField(), "tableQuery", Text.of("study.search"));
        Widgets.prompt(query, Text.of("study.search"));
        query.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH.icon());
        query.addActionListener(
                event -> workbench.search().openSearch(shownPosition.position().rules(), query.getText()));
        Action similar = Actions.of(
                Text.of("study.moreLikeThis"), () -> workbench.search().openSimilar(shownPosition.position()));
        shownPosition.addListener(
                () -> similar.setEnabled(shownPosition.position().phase() != Phase.PLACE));
        JPanel row = Widgets.panel("insets 8 10 8 10", "[grow, fill][]", "");
        row.setBorder(Widgets.rule(1, 0, 0, 0));
        row.add(query, "wmin 0");
        row.add(new JButton(similar));
        return row;
    }

    /** The list is a moment behind the board, and must not play or draw a move of the position before. */
    private boolean isCurrent() {
        return listed.equals(shownPosition.position());
    }

    private void play(Move move) {
        if (isCurrent()) shownPosition.play(move);
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(Text.of("study.moves"), panel));
    }

    @Override
    public void setShowing(boolean showing) {
        if (!showing && shownPosition.steps() > 0) shownPosition.stepTo(0);
    }

    @Override
    public Diagram decorate(Diagram diagram) {
        return isCurrent() ? diagram.pointingAt(moves.selected().map(RatedMove::move), Tone.ACCENT) : diagram;
    }
}
