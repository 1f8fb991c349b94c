package org.sanwu.app.window.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.TablePlan;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** A table that is missing or damaged: what solving it would cost, and the button that does. */
final class SolveView extends Pane {
    /** The outcome tables may know the {@code shares} of wins, draws and losses already. */
    SolveView(
            TablePlan plan, Optional<Fault> damage, Optional<String> shares, Action solve, Consumer<Material> chooser) {
        super("insets 4 4 8 8, wrap, gapy 12", "[grow, fill]", "");
        Estimate cost = plan.cost();
        shares.ifPresent(line -> add(Widgets.paragraph(Text.of("tables.outcomesOnly", line)), "wmin 0"));
        damage.ifPresent(fault ->
                add(Widgets.tint(Widgets.paragraph(TableActions.lines(List.of(fault))), Tone.FAULT), "wmin 0"));
        add(
                Widgets.paragraph(
                        damage.isPresent()
                                ? Text.of("tables.damaged")
                                : Text.of("tables.unsolved", cost.tables().size())),
                "wmin 0");
        if (!cost.tables().isEmpty()) {
            JPanel figures = Widgets.panel("insets 0, flowy, wrap 2, gap 40 0", "", "");
            figure(figures, Text.of("tables.time"), cost.time());
            figure(figures, Text.of("tables.memory"), cost.memory());
            figure(figures, Text.of("tables.disk"), cost.disk());
            add(figures);
        }
        if (plan.refusal().isPresent()) {
            refuse(plan.refusal().get(), chooser);
        } else {
            add(Widgets.primary(solve), "growx 0");
            add(Widgets.note(Text.of("tables.resumes")), "wmin 0");
        }
    }

    /** Says what is lacking, and offers the largest table that fits. */
    private void refuse(Fault fault, Consumer<Material> chooser) {
        add(Widgets.tint(Widgets.paragraph(TablePlan.words(fault)), Tone.FAULT), "wmin 0");
        fault.details(Material.class).stream()
                .skip(1)
                .forEach(fits -> add(
                        new JButton(Actions.of(Text.of("tables.largestThatFits", fits), () -> chooser.accept(fits))),
                        "growx 0"));
    }

    private static void figure(JPanel figures, String title, Object value) {
        figures.add(Widgets.caption(title));
        figures.add(Widgets.heading(Text.describe(value)));
    }
}
