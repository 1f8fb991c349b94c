package org.sanwu.app.setup;

import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.solver.Estimate;
import org.sanwu.analysis.solver.Solver;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tables.TableStore;
import org.sanwu.app.board.Prompts;
import org.sanwu.app.diagram.Tone;
import org.sanwu.app.shell.Solving;
import org.sanwu.app.shell.Workbench;
import org.sanwu.app.shell.jobs.Lane;
import org.sanwu.app.shell.look.Widgets;
import org.sanwu.app.text.Text;

/** Says what is wrong with the set-up or, once nothing is, what the tables say of it. */
final class SetupVerdict {
    private record Answer(Probe probe, @Nullable Estimate cost) {}

    private final Workbench workbench;
    private final SetupModel model;
    private final Lane probing;
    private final JPanel card =
            Widgets.card(new MigLayout("insets 10 12 10 12, wrap, hidemode 3, gapy 4", "[grow, fill]"));
    private final JTextArea headline = Widgets.styled(Widgets.paragraph(""), "heading");
    private final JTextArea detail = Widgets.paragraph("");
    private final JButton solve = new JButton();
    private Runnable solveMissing = () -> {};

    SetupVerdict(Workbench workbench, SetupModel model) {
        this.workbench = workbench;
        this.model = model;
        probing = workbench.jobs().latest();
        headline.setName("setup.value");
        solve.addActionListener(event -> solveMissing.run());
        card.add(headline, "wmin 0");
        card.add(detail, "wmin 0");
        card.add(solve, "growx 0, gaptop 4");
        model.addListener(() -> refresh(true));
        workbench.onTablesChanged(this::refreshIfShowing);
        workbench.solving().addListener(this::refreshIfShowing);
    }

    JComponent component() {
        return card;
    }

    private void refreshIfShowing() {
        if (card.isShowing()) refresh(false);
    }

    /** Only an edit starts the solving of a small table, so that cancelling it holds. */
    private void refresh(boolean edited) {
        Setup setup = model.setup();
        Position position = model.position().orElse(null);
        if (position == null) {
            probing.cancel();
            if (setup.vacant() == setup.rules().board().all() && setup.phase() == Phase.MOVE) {
                say(Text.of("setup.emptyTitle"), null, Text.of("setup.emptyAdvice"));
            } else {
                List<String> faults = setup.faults().stream()
                        .map(fault -> "• " + Text.describe(fault))
                        .toList();
                say(Text.of("setup.notYet"), Tone.FAULT, String.join("\n", faults));
            }
            return;
        }
        probing.run(monitor -> ask(position))
                .onDone(answer -> show(position, answer, edited))
                .onFault(fault -> say(Text.of("setup.unknown"), Tone.UNKNOWN, Text.describe(fault)));
    }

    private Answer ask(Position position) {
        TableStore store = workbench.folder().tables();
        Probe probe = store.probe(position);
        return new Answer(
                probe,
                probe instanceof Probe.NotBuilt missing
                        ? new Solver(store).estimate(position.rules(), missing.material())
                        : null);
    }

    private void show(Position position, Answer answer, boolean edited) {
        Probe probe = answer.probe();
        Estimate cost = answer.cost();
        Solving solving = workbench.solving();
        if (probe instanceof Probe.Solved solved) {
            say(Text.value(solved.value(), position.turn()), Tone.of(probe), Prompts.of(position));
        } else if (probe instanceof Probe.Damaged damaged) {
            say(Text.of("setup.unknown"), Tone.UNKNOWN, Text.describe(damaged.fault()));
        } else if (probe instanceof Probe.NotBuilt missing && cost != null) {
            Material material = missing.material();
            if (edited && material.isWithin(Material.SMALL)) solving.solve(position.rules(), material);
            if (solving.isSolving(position.rules(), material)) {
                say(Text.of("setup.unknown"), Tone.UNKNOWN, Text.of("setup.solving", material));
                return;
            }
            say(
                    Text.of("setup.unknown"),
                    Tone.UNKNOWN,
                    Text.of("setup.notSolved", material, cost.time(), cost.memory(), cost.disk()));
            solveMissing = () -> solving.solve(position.rules(), material);
            solve.setText(Text.of("setup.solve", material));
            solve.setVisible(true);
        } else {
            say(Text.of("setup.unknown"), Tone.UNKNOWN, Text.of("setup.placing"));
        }
    }

    private void say(String title, @Nullable Tone tone, String text) {
        Widgets.tint(headline, tone).setText(title);
        detail.setText(text);
        solve.setVisible(false);
    }
}
