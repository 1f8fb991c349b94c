package org.sanwu.app.window.tables;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.TablePlan;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.TableRow;

/** The right half of the page: the chosen table's name and commands, over its contents or its estimate. */
final class TableDetail extends JPanel {
    /** All that decides what is shown, so that a refresh which changes nothing keeps the scroll and the focus. */
    private record Subject(
            Rules rules,
            Material material,
            Optional<TableRow> row,
            Optional<Fault> fault,
            Optional<OutcomeCounts> counts,
            Set<Material> filesIfUnsolved) {}

    private final Workbench workbench;
    private final Consumer<Material> chooser;
    private final Action solve;
    private final Lane lane;
    private final JLabel title = Widgets.title("");
    private final JLabel subtitle = Widgets.muted("");
    private final JPanel body = new JPanel(new BorderLayout());
    private @Nullable Subject shown;

    TableDetail(Workbench workbench, Consumer<Material> chooser, Action solve, Action verify, Action delete) {
        super(new MigLayout("insets 12 14 2 6, gap 12 8", "[][grow, fill][]", "[baseline][grow, fill]"));
        this.workbench = workbench;
        this.chooser = chooser;
        this.solve = solve;
        lane = workbench.jobs().latest();
        Widgets.styled(this, "card");
        title.setName("tableName");
        body.setOpaque(false);
        add(title, "gapleft 4");
        add(subtitle, "wmin 0");
        add(Widgets.toolbar(verify, delete), "aligny center, wrap");
        add(body, "span, grow, wmin 0, hmin 0");
    }

    void show(TableInventory inventory, Material material) {
        Optional<TableRow> row = inventory.row(material);
        Subject subject = new Subject(
                inventory.rules(),
                material,
                row,
                inventory.fault(material),
                inventory.counts(material),
                row.isPresent() ? Set.of() : inventory.files());
        if (subject.equals(shown)) return;
        shown = subject;
        if (row.isPresent()) {
            lane.run(monitor -> TableView.Contents.read(Catalogue.of(workbench.folder()), inventory.rules(), row.get()))
                    .onDone(contents -> put(subject, new TableView(workbench, contents)));
        } else if (subject.fault().isEmpty() && inventory.files().contains(material)) {
            lane.cancel();
            put(
                    subject,
                    Widgets.emptyPane(
                            Icons.TABLES, Text.of("tables.cataloguing"), Text.of("tables.cataloguing.advice")));
        } else {
            lane.run(monitor -> TablePlan.of(workbench.folder().tables(), inventory.rules(), material))
                    .onDone(plan -> put(
                            subject,
                            new SolveView(
                                    plan,
                                    subject.fault(),
                                    subject.counts().map(counts -> TableInventory.shares(material, counts)),
                                    solve,
                                    chooser)))
                    .onFault(fault -> put(
                            subject,
                            Widgets.emptyPane(Icons.WARNING, Text.of("shell.faultTitle"), Text.describe(fault))));
        }
    }

    private void put(Subject subject, JComponent view) {
        Material material = subject.material();
        String stones = Text.of("tables.material", material.own(), material.enemy());
        title.setText(material.toString());
        subtitle.setText(subject.row()
                .map(row -> stones + " · " + Text.describe(new ByteSize(row.bytes())))
                .orElse(stones));
        Widgets.showOnly(body, Widgets.scrollDown(view));
    }
}
