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
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.search.theory.TheoryTabs;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Coverage;

/** A search's hits as they stream in, with their count, their order and what can be done with them. */
final class ResultsPane {
    final SearchRun run;
    final Action open = Actions.of(Text.of("search.open"), this::openSelected);
    final Action addToStudy = Actions.of(Text.of("search.addToStudy"), Icons.ADD, "ctrl D", this::addToStudy);
    final Action export = Actions.of(Text.of("search.export"), Icons.EXPORT, "ctrl E", this::export);
    final Action stop;
    final Action findRule;

    private final Workbench workbench;
    private final JPanel panel = Widgets.panel("insets 0, wrap, gapy 6, hidemode 3", "[grow, fill]", "");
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
    private String emptyAdvice = "";

    /** The welcome is shown until there is a search. */
    ResultsPane(Workbench workbench, JComponent welcome, Consumer<Condition> narrow) {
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
        tabs.onTabChosen(hitsShown -> List.of(varied, sorting).forEach(control -> control.setVisible(hitsShown)));
        more.addActionListener(event -> run.findMore());
        workbench.solving().addListener(this::refresh);
        layOut();
        refresh();
    }

    private void layOut() {
        top.add(totals.component(), "wmin 0");
        top.add(varied);
        top.add(sorting);
        bottom.add(shown, "wmin 0");
        bottom.add(more);
        bottom.add(new JLabel(), "pushx");
        bottom.add(new JButton(export));
        bottom.add(new JButton(addToStudy));
        bottom.add(Widgets.primary(open));
        middle.setOpaque(false);
        panel.add(top, "wmin 0");
        panel.add(coverage.component(), "wmin 0");
        panel.add(welcome, "wmin 0, h 0:0:, growy, pushy");
        panel.add(tabs.component(), "wmin 0, h 0:0:, growy, pushy");
        hits.add(middle, "wmin 0, h 0:0:, growy, pushy");
        hits.add(bottom, "wmin 0");
    }

    JComponent component() {
        return panel;
    }

    void search(SearchQuery query, Scope scope) {
        start(new Request(query, scope, sorting(), seeds.nextLong(), varied.isSelected()));
    }

    void start(Request request) {
        run.start(request);
        tabs.follow(request.query(), request.scope());
    }

    void sort(Request.Sorting order) {
        sorting.setSelectedItem(order);
    }

    private void rearrange() {
        run.request()
                .ifPresent(request -> run.reorder(request.arranged(sorting(), seeds.nextLong(), varied.isSelected())));
    }

    private Request.Sorting sorting() {
        return Widgets.chosen(sorting);
    }

    private void refresh() {
        List<Card> cards = run.cards();
        grid.show(cards, run.request().stream().anyMatch(request -> request.scope() != Scope.TABLES));
        totals.show(run);
        coverage.show(run.coverage());
        boolean searched = run.request().isPresent();
        if (!searched) tabs.clear();
        top.setVisible(searched);
        tabs.component().setVisible(searched);
        welcome.setVisible(!searched);
        findRule.setEnabled(searched);
        bottom.setVisible(!cards.isEmpty());
        stop.setEnabled(run.isBusy());
        more.setVisible(run.hasMore());
        showMiddle();
        refreshActions();
    }

    private void showMiddle() {
        Optional<FaultException> fault = run.fault();
        boolean nothing = run.totals().filter(all -> all.all() == 0).isPresent();
        if (fault.isEmpty() && !nothing) {
            emptyAdvice = "";
            showMiddle(scroll);
            return;
        }
        Optional<Coverage.Lack> lack = run.coverage().flatMap(Coverage::blocker).map(Coverage.Gap::lack);
        boolean unsolved = lack.isPresent();
        boolean lengths = lack.equals(Optional.of(Coverage.Lack.LENGTHS));
        String advice = fault.map(Text::describe)
                .orElse(
                        lengths
                                ? Text.of("search.lengthsAdvice")
                                : unsolved ? Text.of("search.unsolvedAdvice") : Text.of("search.noneAdvice"));
        if (advice.equals(emptyAdvice)) return;
        emptyAdvice = advice;
        String title = fault.isPresent()
                ? Text.of("search.failed")
                : lengths
                        ? Text.of("search.lengthsTitle")
                        : unsolved ? Text.of("search.unsolvedTitle") : Text.of("search.noneTitle");
        showMiddle(Widgets.emptyPane(fault.isPresent() ? Icons.WARNING : Icons.SEARCH, title, advice));
    }

    private void showMiddle(JComponent content) {
        Widgets.showOnly(middle, content);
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
