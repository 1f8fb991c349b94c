package org.sanwu.app.window.search;

import java.util.List;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.DiagramCell;
import org.sanwu.app.window.shell.look.DiagramCell.Face;
import org.sanwu.app.window.shell.look.DiagramCell.Line;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.db.index.LibraryHits;
import org.sanwu.db.search.scan.SearchStage;

/** Lists the other places in the library where the position on the board stands, however it is turned or coloured. */
final class ElsewherePane extends Pane {
    private static final int MOST = 200;

    private final Workbench workbench;
    private final ToolHost host;
    private final Lane looking;
    private final JTextArea words = Widgets.note("");
    private final JList<Card> list = new JList<>();

    private record Others(List<Card> first, long total) {}

    ElsewherePane(Workbench workbench, ToolHost host) {
        super("insets 0, wrap, gapy 6", "[grow, fill]", "[][][grow, fill]");
        this.workbench = workbench;
        this.host = host;
        looking = workbench.jobs().latest();
        Widgets.named(list, "elsewhere", Text.of("search.elsewhere"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setOpaque(false);
        DiagramCell.rows(list, 64, 3, ElsewherePane::face);
        Lists.onOpen(list, card -> card.open(workbench));
        add(Widgets.bold(Text.of("search.elsewhere")), "wmin 0");
        add(words, "wmin 0");
        add(Widgets.clearScroll(list), "w 0:0:, h 0:0:");
    }

    private static Face face(Card card) {
        return new Face(
                Diagram.of(card.position()),
                "",
                new Line(card.origin()),
                new Line(card.place()),
                new Line(card.excerpt()));
    }

    void clear() {
        looking.cancel();
        list.setListData(new Card[0]);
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
                    list.setListData(others.first().toArray(Card[]::new));
                    words.setText(Text.of("search.elsewhereCount", others.total()));
                });
    }
}
