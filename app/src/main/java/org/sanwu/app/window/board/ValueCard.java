package org.sanwu.app.window.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Solving;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Widgets;

/** A position's value in words; or why it is unknown, with an offer to solve the table and what that would take. */
public final class ValueCard extends JPanel {
    /** @param missing the table that lacks or is damaged, be it the position's own or one that a move leads into */
    private record Answer(
            Probe probe, @Nullable Probe missing, @Nullable Estimate cost) {}

    private final Workbench workbench;
    private final Lane probing;
    private final JTextArea headline = Widgets.styled(Widgets.paragraph(" "), "heading");
    private final JTextArea detail = Widgets.styled(Widgets.paragraph(" "), "muted");
    private final JButton solve = new JButton();
    private Runnable solveMissing = () -> {};
    private @Nullable Position position;
    private String note = "";

    public ValueCard(Workbench workbench) {
        super(new MigLayout("insets 10 14 8 12, wrap, hidemode 3, gapy 2", "[grow, fill]"));
        this.workbench = workbench;
        probing = workbench.jobs().latest();
        headline.setName("value");
        solve.setName("solveMissing");
        solve.setVisible(false);
        solve.addActionListener(event -> solveMissing.run());
        add(headline, "wmin 0");
        add(detail, "wmin 0");
        add(solve, "growx 0, gaptop 6");
        workbench.onTablesChanged(() -> refresh(false));
        workbench.solving().addListener(() -> refresh(false));
    }

    /** Looks the position up, and solves its table if that is a small one. The note stands under a known value. */
    public void show(Position shown, String underValue) {
        if (shown.equals(position) && underValue.equals(note)) return;
        position = shown;
        note = underValue;
        refresh(true);
    }

    /** Says something else in the place of a value. */
    public void say(String title, @Nullable Tone tone, String text) {
        position = null;
        probing.cancel();
        write(title, tone, text);
    }

    /** Only a new position starts the solving of a small table, so that cancelling it holds. */
    private void refresh(boolean maySolve) {
        Position asked = position;
        if (asked == null) return;
        probing.run(monitor -> ask(asked))
                .onDone(answer -> tell(asked, answer, maySolve))
                .onFault(fault -> write(Text.of("value.unknown"), Tone.UNKNOWN, Text.describe(fault)));
    }

    private Answer ask(Position asked) {
        TableStore store = workbench.folder().tables();
        Probe probe = store.probe(asked);
        if (probe instanceof Probe.OutOfRange) return new Answer(probe, null, null);
        return Stream.concat(Stream.of(probe), store.moves(asked).stream().map(MoveValue::probe))
                .filter(each -> table(each).isPresent())
                .findFirst()
                .map(missing -> new Answer(
                        probe,
                        missing,
                        new Solver(store).estimate(asked.rules(), table(missing).orElseThrow())))
                .orElseGet(() -> new Answer(probe, null, null));
    }

    private static Optional<Material> table(Probe probe) {
        if (probe instanceof Probe.Damaged damaged) return Optional.of(damaged.material());
        return probe instanceof Probe.NotBuilt missing ? Optional.of(missing.material()) : Optional.empty();
    }

    private void tell(Position asked, Answer answer, boolean maySolve) {
        // The words name the winner, so a colour for the mover's fate would flip with every ply.
        Tone tone = answer.probe.known().isPresent() ? null : Tone.UNKNOWN;
        String title = answer.probe
                .known()
                .map(value -> Text.value(value, asked.turn()))
                .orElseGet(() -> Text.of("value.unknown"));
        if (answer.missing == null || answer.cost == null) {
            write(title, tone, answer.probe instanceof Probe.OutOfRange ? Text.of("value.placing") : note);
            return;
        }
        Solving solving = workbench.solving();
        Material material = table(answer.missing).orElseThrow();
        Runnable start = () -> solving.solve(asked.rules(), material);
        if (maySolve && answer.missing instanceof Probe.NotBuilt && material.isWithin(Material.SMALL)) start.run();
        if (solving.isSolving(asked.rules(), material)) {
            write(title, tone, Text.of("value.solving", material));
            return;
        }
        Estimate cost = answer.cost;
        write(
                title,
                tone,
                answer.missing instanceof Probe.Damaged damaged
                        ? Text.of("value.damaged", material, damage(damaged.fault()))
                        : Text.of("value.notSolved", material, cost.time(), cost.memory(), cost.disk()));
        solveMissing = start;
        solve.setText(Text.of("value.solve", material));
        solve.setVisible(true);
    }

    /** What is wrong with the file, without the command that the button replaces. */
    private static Object damage(Fault fault) {
        List<TableFault.Damage> kinds = fault.details(TableFault.Damage.class);
        return kinds.isEmpty() ? fault : kinds.get(0);
    }

    private void write(String title, @Nullable Tone tone, String text) {
        Widgets.tint(headline, tone).setText(title);
        detail.setText(text);
        solve.setVisible(false);
    }
}
