package org.sanwu.app.window.tables;

import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.JobView;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.WholeGameOffer;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.home.DataFolder;

/** The table explorer: a rule set's tables as a grid, and the chosen one beside it. */
public final class TablesPage implements Page {
    private static final String RULES_SETTING = "tables.rules";

    private final Workbench workbench;
    private final Lane lane;
    private final TableActions actions;
    private final RulesChooser chooser;
    private final MaterialGrid grid = new MaterialGrid(this::select, this::openWins);
    private final TableDetail detail;
    private final WholeGameOffer offer;
    private final JTextArea damage = Widgets.tint(Widgets.paragraph(""), Tone.FAULT);
    private final JobView work = new JobView(true);
    private final JLabel stock = Widgets.muted(" ");
    private final JPanel panel =
            new JPanel(new MigLayout("insets 14 20 14 20, gap 20 10, hidemode 3", "[42%, fill][58%, fill]", ""));

    private final Action solve = Actions.of(Text.of("tables.solve"), this::solve);
    private final Action solveAll;
    private final Action solveOutcomes;
    private final Action deleteOutcomes;
    private final Action verify;
    private final Action verifyAll;
    private final Action delete;
    private final Action deleteAll;
    private final Action takeIn;
    private final Action move;

    private TableInventory inventory;
    private Material chosen = Material.SMALL;

    public TablesPage(Workbench workbench) {
        this.workbench = workbench;
        lane = workbench.jobs().latest();
        actions = new TableActions(workbench, this::choreChanged);
        chooser = new RulesChooser(workbench.settings().get(RULES_SETTING, Game.CHENGSAN.rules()), this::changeRules);
        inventory = TableInventory.unread(chooser.rules());
        solveAll = Actions.of(Text.of("tables.solveAll"), Icons.PLAY, () -> select(Solver.largest(inventory.rules())));
        verify = Actions.of(Text.of("tables.verify"), Icons.CHECK, () -> actions.verify(inventory, chosenFile()));
        verifyAll =
                Actions.of(Text.of("tables.verifyAll"), Icons.CHECK, () -> actions.verify(inventory, inventory.ids()));
        delete = Actions.of(Text.of("tables.delete"), Icons.DELETE, () -> actions.delete(inventory, chosenFile()));
        deleteAll =
                Actions.of(Text.of("tables.deleteAll"), Icons.DELETE, () -> actions.delete(inventory, inventory.ids()));
        solveOutcomes = Actions.of(
                Text.of("tables.solveOutcomes"), () -> workbench.solving().solveWholeGame(inventory.rules()));
        deleteOutcomes = Actions.of(
                Text.of("tables.deleteOutcomes"),
                Icons.DELETE,
                () -> actions.delete(inventory, List.copyOf(inventory.layerFiles())));
        offer = new WholeGameOffer(workbench, true);
        takeIn = Actions.of(Text.of("tables.takeIn"), Icons.IMPORT, actions::takeIn);
        move = Actions.of(Text.of("tables.move"), Icons.FOLDER, actions::move);
        detail = new TableDetail(workbench, this::select, solve, verify, delete);
        layOut();
        workbench.onTablesChanged(this::reload);
        workbench.solving().addListener(this::showWork);
        workbench.jobs().addListener(this::showWork);
    }

    private void layOut() {
        stock.setName("stock");
        JPanel header = Widgets.panel("insets 0, gap 14", "[][][grow, fill][]", "[center]");
        header.add(Widgets.title(Text.of("tables.title")));
        header.add(chooser);
        header.add(stock, "wmin 0");
        JToolBar tools = Widgets.toolbar();
        tools.add(tool(solveAll, Text.of("tables.short.solveAll")));
        tools.add(tool(verifyAll, Text.of("tables.short.verifyAll")));
        tools.add(tool(takeIn, Text.of("tables.short.takeIn")));
        tools.add(tool(move, Text.of("tables.short.move")));
        header.add(tools);
        JPanel left = Widgets.panel("insets 0, wrap, gapy 6", "[grow, fill]", "[][grow, fill][]");
        left.add(Widgets.bold(Text.of("tables.grid")), "wmin 0");
        left.add(grid, "wmin 0, hmin 0");
        left.add(Widgets.styled(Widgets.paragraph(Text.of("tables.grid.legend")), "muted small"), "wmin 0");
        panel.add(header, "span, growx, wmin 0, wrap");
        panel.add(offer, "span, growx, wmin 0, wrap");
        panel.add(damage, "span, growx, wmin 0, wrap");
        damage.setVisible(false);
        panel.add(left, "wmin 0, hmin 0, growy, pushy");
        panel.add(detail, "wmin 0, hmin 0, growy, wrap");
        panel.add(work, "span, growx, wmin 0");
    }

    private static AbstractButton tool(Action action, String shortName) {
        AbstractButton button = Widgets.toolButton(action);
        button.setText(shortName);
        return button;
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public List<JMenu> menus() {
        return List.of(Actions.menu(
                Text.of("tables.menu"),
                solveAll,
                solveOutcomes,
                null,
                verify,
                verifyAll,
                null,
                takeIn,
                move,
                null,
                delete,
                deleteOutcomes,
                deleteAll));
    }

    @Override
    public void shown() {
        reload();
    }

    private List<FileId> chosenFile() {
        return List.of(new TableId(inventory.rules(), chosen));
    }

    private void changeRules(Rules rules) {
        workbench.settings().put(RULES_SETTING, rules);
        reload();
    }

    /** Shows the catalogue at once, and again when it has caught up with the files. */
    private void reload() {
        if (!workbench.isShowing(PageId.TABLES)) return;
        Rules rules = chooser.rules();
        DataFolder folder = workbench.folder();
        offer.offer(rules);
        showWork();
        lane.run(monitor -> TableInventory.read(folder, rules, List.of())).onDone(known -> {
            if (!known.rules().equals(inventory.rules())
                    || !known.files().equals(inventory.files())
                    || inventory.rows().isEmpty()) show(known);
            lane.run(
                            Text.of("tables.cataloguing"),
                            monitor -> TableInventory.read(
                                    folder, rules, Catalogue.of(folder).refresh(monitor)))
                    .onDone(this::show);
        });
    }

    private void show(TableInventory read) {
        inventory = read;
        List<Material> all = Material.all(read.rules());
        stock.setText(Text.of("tables.stock", read.rows().size(), all.size(), read.size()));
        damage.setText(Text.of("tables.outcomesDamaged", TableActions.lines(read.layerFaults())));
        damage.setVisible(!read.layerFaults().isEmpty());
        stock.setToolTipText(read.directory().toString());
        select(all.contains(chosen) ? chosen : Material.SMALL);
    }

    private void select(Material material) {
        chosen = material;
        detail.show(inventory, material);
        showWork();
    }

    private void openWins(Material material) {
        if (inventory.row(material).isPresent())
            workbench.search().openSearch(inventory.rules(), TableView.query(material, "result:win"));
    }

    private void solve() {
        // Or the focus would pass from the button to Cancel.
        grid.focusChosen();
        workbench.solving().solve(inventory.rules(), chosen);
    }

    private void choreChanged() {
        showWork();
        if (actions.running().isEmpty()) reload();
    }

    private void showWork() {
        if (!workbench.isShowing(PageId.TABLES)) return;
        Optional<Job<?>> solving = workbench.solving().current().map(job -> job);
        Optional<Job<?>> running = actions.running().or(() -> solving);
        work.show(running);
        Optional<Material> unit = solving.flatMap(Job::stage)
                .filter(Material.class::isInstance)
                .map(Material.class::cast)
                .filter(stage -> workbench.solving().isSolving(inventory.rules(), stage));
        grid.show(inventory, chosen, unit);
        // Files must not move or go under a solve, nor a solve begin under a chore.
        boolean idle = running.isEmpty();
        solve.setEnabled(actions.running().isEmpty() && !workbench.solving().isSolving(inventory.rules(), chosen));
        solveAll.setEnabled(
                inventory.rows().size() < Material.all(inventory.rules()).size());
        for (Action action : List.of(verify, delete))
            action.setEnabled(idle && inventory.files().contains(chosen));
        for (Action action : List.of(verifyAll, deleteAll))
            action.setEnabled(idle && !inventory.ids().isEmpty());
        deleteOutcomes.setEnabled(idle && !inventory.layerFiles().isEmpty());
        solveOutcomes.setEnabled(idle && OutcomeTables.covers(inventory.rules()));
        for (Action action : List.of(takeIn, move)) action.setEnabled(idle);
    }
}
