package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.ReportSection;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Twins;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.composing.Report;
import org.sanwu.puzzles.composing.Soundness;
import org.sanwu.puzzles.composing.Uniqueness;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;

/** The soundness report on a position, kept up to date as the position or the goal changes. */
final class SoundnessPanel extends Pane {

    private static final int LONGEST_GOAL = 30;

    private final Workbench workbench;
    private final ToolHost host;
    private final Lane lane;
    private final JComboBox<Optional<Goal>> goal =
            Widgets.choiceOrNone(goals(), PuzzleWords::goal, Text.of("composing.bestGoal"));
    private final JComboBox<Integer> ends = Widgets.choice(
            IntStream.concat(IntStream.of(Report.WHOLE), IntStream.rangeClosed(1, LONGEST_GOAL))
                    .boxed()
                    .toList(),
            move -> move == Report.WHOLE ? Text.of("composing.ends.game") : Text.of("composing.ends.move", move));
    private final JPanel body = Widgets.panel("insets 0 0 0 6, wrap, gapy 3", "[grow, fill]", "");
    private final Action keep = Actions.of(Text.of("composing.make"), Icons.PUZZLES, this::keep);
    private final Runnable soon = Widgets.debounced(250, this::examine);
    private @Nullable Position position;
    private @Nullable Report report;

    SoundnessPanel(Workbench workbench, ToolHost host) {
        super("insets 0, wrap, gapy 8, fill", "[grow, fill]", "[][][grow, fill][]");
        this.workbench = workbench;
        this.host = host;
        lane = workbench.jobs().latest();
        goal.getAccessibleContext().setAccessibleName(Text.of("composing.goal"));
        goal.addActionListener(event -> examine());
        ends.getAccessibleContext().setAccessibleName(Text.of("composing.ends"));
        ends.addActionListener(event -> examine());
        add(goal, "wmin 0");
        add(ends, "wmin 0");
        add(Widgets.scrollDown(body), "wmin 0, hmin 0");
        add(new JButton(keep));
        show((Position) null);
    }

    private static List<Goal> goals() {
        return Stream.concat(
                        Stream.of(Goal.WIN, Goal.draw(Goal.SAFE_MOVES)),
                        IntStream.rangeClosed(1, LONGEST_GOAL).mapToObj(Goal::winIn))
                .toList();
    }

    /** Reports on this position; null while there is none. */
    void show(@Nullable Position shown) {
        position = shown;
        lane.cancel();
        note(shown == null ? Text.of("composing.noPosition") : Text.of("composing.working"));
        if (shown != null) soon.run();
    }

    private void examine() {
        Position examined = position;
        if (examined == null) return;
        note(Text.of("composing.working"));
        Goal claimed = Widgets.chosen(goal).orElse(null);
        DataFolder folder = workbench.folder();
        int last = Widgets.chosen(ends);
        Address own = host.session().address();
        lane.run(Text.of("composing.working"), monitor -> {
                    Judge judge = new Judge(folder.values(monitor));
                    Report found = new Soundness(judge, examined).report(claimed, last);
                    return new Examined(
                            found, Uniqueness.of(judge, found), Twins.inLibrary(folder, examined, own, monitor));
                })
                .onFault(fault -> note(Text.describe(fault)))
                .onCancel(() -> {
                    if (!lane.isBusy() && examined.equals(position)) note(Text.of("composing.stopped"));
                })
                .onDone(this::showReport);
    }

    private record Examined(Report report, Uniqueness uniqueness, List<String> twins) {}

    private void showReport(Examined examined) {
        report = examined.report();
        keep.setEnabled(report.puzzle().isPresent());
        body.removeAll();
        for (ReportSection section : ReportSection.of(report, examined.uniqueness(), examined.twins(), false)) {
            JTextArea heading =
                    Widgets.tint(Widgets.styled(Widgets.paragraph(section.heading()), "bold"), section.tone());
            body.add(heading, body.getComponentCount() == 0 ? "wmin 0" : "wmin 0, gaptop 8");
            for (String line : section.lines()) {
                // A line of the tree keeps its indent when it wraps.
                int indent = line.length() - line.stripLeading().length();
                body.add(Widgets.paragraph(line.strip()), "wmin 0, gapleft " + 5 * indent);
            }
        }
        body.revalidate();
        body.repaint();
    }

    /** Puts these words in the place of the report. */
    private void note(String text) {
        report = null;
        keep.setEnabled(false);
        body.removeAll();
        body.add(Widgets.note(text), "wmin 0");
        body.revalidate();
        body.repaint();
    }

    private void keep() {
        if (report != null) report.puzzle().ifPresent(puzzle -> PuzzleJobs.keep(workbench, judge -> puzzle));
    }
}
