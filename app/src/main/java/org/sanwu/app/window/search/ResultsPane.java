package org.sanwu.app.window.search;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.search.theory.TheoryTabs;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Coverage;

/** A search's hits as they stream in, with their count, their order and what can be done with them. */
final class ResultsPane extends Pane {
    final SearchRun run;
    final Action open = Actions.of(Text.of("search.open"), this::openSelected);
    final Action addToStudy = Actions.of(Text.of("search.addToStudy"), Icons.ADD, "ctrl D", this::addToStudy);
    final Action export = Actions.of(Text.of("search.export"), Icons.EXPORT, "ctrl E", this::export);
    final Action stop;
    final Action findRule;

    private final Workbench workbench;
    private final JPanel top = Widgets.panel("insets 0", "[grow, fill][][]", "[32!]");
    private final JPanel bottom = Widgets.panel("insets 0, gap 6, hidemode 3", "", "");
    private final JPanel middle = new JPanel(new BorderLayout());
    private final JComboBox<Request.Sorting> sorting =
            Widgets.choice(List.of(Request.Sorting.values()), Text::describe);
    private final JCheckBox varied = new JCheckBox(Text.of("search.varied"));
    private final JPanel hits = Widgets.panel("insets 6 0 0 0, wrap, gapy 6, hidemode 3", "[grow, fill]", "");
    private final TheoryTabs tabs;
    private final JLabel shown = Widgets.muted("");
    private final JButton more = new JButton(Text.of("search.more"));
    private final JComponent welcome;
    private final CardGrid grid = new CardGrid();
    private final JScrollPane scroll;
    private final TotalsBar totals;
    private final CoverageLine coverage;
    private final Random seeds = new Random();
    private String advised = "";

    /** The welcome is shown until there is a search. */
    ResultsPane(Workbench workbench, JComponent welcome, Consumer<Condition> narrow) {
        super("insets 0, wrap, gapy 6, hidemode 3", "[grow, fill]", "");
        this.workbench = workbench;
        this.welcome = welcome;
        run = new SearchRun(workbench, this::refresh);
        stop = Actions.of(Text.of("search.stop"), null, "shift ESCAPE", run::stop);
        grid.addListSelectionListener(event -> refreshActions());
        Lists.onOpen(grid, card -> card.open(workbench));
        totals = new TotalsBar(stop);
        tabs = new TheoryTabs(workbench, hits, narrow);
        findRule = Actions.of(Text.of("theory.findRule"), Icons.HINT, tabs::showRules);
        coverage = new CoverageLine(workbench);
        scroll = Widgets.clearScroll(grid);
        Widgets.named(sorting, "sorting", Text.of("search.order"));
        sorting.addActionListener(event -> rearrange());
        varied.setToolTipText(Text.of("search.variedMeans"));
        varied.addActionListener(event -> rearrange());
        tabs.addChangeListener(
                event -> List.of(varied, sorting).forEach(control -> control.setVisible(tabs.getSelectedIndex() == 0)));
        more.addActionListener(event -> run.findMore());
        workbench.solving().addListener(this::refresh);
        layOut();
        refresh();
    }

    private void layOut() {
        top.add(totals, "wmin 0");
        top.add(varied);
        top.add(sorting);
        bottom.add(shown, "wmin 0");
        bottom.add(more);
        bottom.add(new JLabel(), "pushx");
        bottom.add(new JButton(export));
        bottom.add(new JButton(addToStudy));
        bottom.add(Widgets.primary(open));
        middle.setOpaque(false);
        add(top, "wmin 0");
        add(coverage, "wmin 0");
        add(welcome, "wmin 0, h 0:0:, growy, pushy");
        add(tabs, "wmin 0, h 0:0:, growy, pushy");
        hits.add(middle, "wmin 0, h 0:0:, growy, pushy");
        hits.add(bottom, "wmin 0");
    }

    void search(SearchQuery query, Scope scope) {
        start(request(query, scope));
    }

    void start(Request request) {
        run.start(request);
        tabs.follow(request.query(), request.scope());
    }

    void sort(Request.Sorting order) {
        sorting.setSelectedItem(order);
    }

    private void rearrange() {
        run.request().ifPresent(last -> run.reorder(request(last.query(), last.scope())));
    }

    private Request request(SearchQuery query, Scope scope) {
        return new Request(query, scope, Widgets.chosen(sorting), seeds.nextLong(), varied.isSelected());
    }

    private void refresh() {
        List<Card> cards = run.cards();
        grid.show(cards, run.request().stream().anyMatch(request -> request.scope() != Scope.TABLES));
        totals.show(run);
        coverage.show(run.coverage());
        boolean searched = run.request().isPresent();
        if (!searched) tabs.clear();
        top.setVisible(searched);
        tabs.setVisible(searched);
        welcome.setVisible(!searched);
        findRule.setEnabled(searched);
        bottom.setVisible(!cards.isEmpty());
        stop.setEnabled(run.isBusy());
        more.setVisible(run.hasMore());
        showMiddle();
        refreshActions();
    }

    private void showMiddle() {
        Optional<Coverage.Lack> lack = run.coverage().flatMap(Coverage::blocker).map(Coverage.Gap::lack);
        if (run.fault().isPresent())
            advise(
                    Icons.WARNING,
                    Text.of("search.failed"),
                    Text.describe(run.fault().get()));
        else if (run.totals().filter(all -> all.all() == 0).isEmpty()) Widgets.showOnly(middle, scroll);
        else if (lack.isEmpty()) advise(Icons.SEARCH, Text.of("search.noneTitle"), Text.of("search.noneAdvice"));
        else if (lack.get() == Coverage.Lack.LENGTHS)
            advise(Icons.SEARCH, Text.of("search.lengthsTitle"), Text.of("search.lengthsAdvice"));
        else advise(Icons.SEARCH, Text.of("search.unsolvedTitle"), Text.of("search.unsolvedAdvice"));
    }

    private void advise(Icons icon, String title, String advice) {
        if (middle.isAncestorOf(scroll) || !advice.equals(advised))
            Widgets.showOnly(middle, Widgets.emptyPane(icon, title, advice));
        advised = advice;
    }

    private void refreshActions() {
        int selected = grid.getSelectedIndices().length;
        int all = run.cards().size();
        open.setEnabled(selected > 0);
        addToStudy.setEnabled(selected > 0);
        export.setEnabled(all > 0);
        shown.setText(selected == 0 ? Text.of("search.shown", all) : Text.of("search.selected", selected, all));
    }

    private void openSelected() {
        grid.getSelectedValue().open(workbench);
    }

    private void addToStudy() {
        List<Card> cards = grid.getSelectedValuesList();
        workbench
                .jobs()
                .start(
                        Text.of("search.findingLines"),
                        monitor -> CardFiles.chapters(cards, workbench.folder().tables(), monitor))
                .onDone(chapters -> workbench.studies().addToStudy(chapters));
    }

    /** With nothing selected, all that is shown. */
    private void export() {
        List<Card> cards = grid.isSelectionEmpty() ? List.copyOf(run.cards()) : grid.getSelectedValuesList();
        String title = run.request().map(request -> request.query().toString()).orElse("");
        workbench
                .files()
                .save(Text.of("search.exportTitle", cards.size()), Text.of("search.hits"), "pgn", "csv")
                .ifPresent(file -> workbench
                        .jobs()
                        .start(
                                Text.of("search.findingLines"),
                                Jobs.step(monitor -> CardFiles.write(
                                        file, title, cards, workbench.folder().tables(), monitor)))
                        .onDone(done -> workbench.status().flash(Text.of("search.exported", cards.size(), file))));
    }
}
