package org.sanwu.app.window.search;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnail;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.db.index.LibraryHits;
import org.sanwu.db.search.scan.SearchStage;

/** Lists the other places in the library where the position on the board stands, however it is turned or coloured. */
final class ElsewherePane {
    private static final int MOST = 200;

    private final Workbench workbench;
    private final ToolHost host;
    private final Lane looking;
    private final JPanel panel = Widgets.panel("insets 0, wrap, gapy 6", "[grow, fill]", "[][][grow, fill]");
    private final JTextArea words = Widgets.note("");
    private final DefaultListModel<Card> places = new DefaultListModel<>();
    private final JList<Card> list = new JList<>(places) {
        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }
    };

    private record Others(List<Card> first, long total) {}

    ElsewherePane(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        looking = workbench.jobs().latest();
        Widgets.named(list, "elsewhere", Text.of("search.elsewhere"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setOpaque(false);
        list.setFixedCellHeight(UIScale.scale(72));
        list.setCellRenderer((owner, card, index, selected, focused) -> row(card, selected));
        Lists.onOpen(list, card -> card.open(workbench));
        JScrollPane scroll = Widgets.clearScroll(list);
        panel.add(Widgets.bold(Text.of("search.elsewhere")), "wmin 0");
        panel.add(words, "wmin 0");
        panel.add(scroll, "w 0:0:, h 0:0:");
    }

    private static JComponent row(Card card, boolean selected) {
        JPanel row = new JPanel(new MigLayout("insets 4, flowy, gap 8 1, aligny center", "[][grow, fill]"));
        row.setOpaque(selected);
        row.setBackground(Look.selection());
        row.add(new JLabel(new Thumbnail(Diagram.of(card.position()), 64)), "spany, wrap");
        row.add(Widgets.label(card.origin()), "wmin 0");
        row.add(Widgets.caption(card.place()), "wmin 0");
        row.add(Widgets.caption(Typing.excerpt(card.comment().replaceAll("\\s+", " "))), "wmin 0");
        row.getAccessibleContext().setAccessibleName(card.origin() + ", " + card.place());
        return row;
    }

    JComponent component() {
        return panel;
    }

    void clear() {
        looking.cancel();
        places.clear();
        words.setText(Text.describe(SearchStage.SEARCHING) + "…");
    }

    void refresh() {
        Position position = host.session().position();
        String study = host.studyId().map(Object::toString).orElse("");
        Address here = host.session().address();
        looking.run(Text.of("search.job"), monitor -> {
                    LibraryHits findings = Request.library(workbench.folder()).occurrences(position, MOST, monitor);
                    List<Card> others = findings.first().stream()
                            .filter(found -> !(here.equals(found.occurrence().address())
                                    && study.equals(found.occurrence().sourceId())))
                            .map(found -> Card.of(
                                    found,
                                    Condition.always(),
                                    workbench.folder().tables()))
                            .toList();
                    return new Others(
                            others, findings.total() - findings.first().size() + others.size());
                })
                .onFault(fault -> words.setText(Text.describe(fault)))
                .onDone(others -> {
                    places.clear();
                    places.addAll(others.first());
                    words.setText(Text.of("search.elsewhereCount", others.total()));
                });
    }
}
