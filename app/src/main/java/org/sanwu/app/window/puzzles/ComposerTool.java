package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.composing.EarlierMove;
import org.sanwu.puzzles.grading.Grader;

/** The composer's part of the Analyse page: the soundness report, a puzzle from any node, and the moves before it. */
public final class ComposerTool implements StudyTool {
    private static final String BESIDE = "composing.beside";

    private final Workbench workbench;
    private final ToolHost host;
    private final Lazy<SoundnessPanel> besideSetup;
    private final List<Action> actions;
    private @Nullable Position setUp;

    public ComposerTool(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        besideSetup = new Lazy<>(() -> new SoundnessPanel(workbench, host));
        actions = List.of(
                Actions.of(Text.of("composing.make"), Icons.PUZZLES, "ctrl U", this::makePuzzle),
                Actions.of(Text.of("composing.check"), Icons.CHECK, this::check),
                Actions.of(Text.of("composing.retro"), Icons.UNDO, this::retract));
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public List<Action> nodeActions() {
        return actions.subList(0, 1);
    }

    @Override
    public Optional<JComponent> besideSetup() {
        JPanel column = Widgets.panel("insets 0, wrap, gapy 8, filly, hidemode 3", "[fill]", "[][grow, fill]");
        JPanel report = Lazy.panel(besideSetup::get);
        Consumer<Boolean> unfold = shown -> {
            workbench.settings().put(BESIDE, shown);
            report.setVisible(shown);
            besideSetup.get().show(shown ? setUp : null);
        };
        boolean shown = workbench.settings().get(BESIDE, false);
        column.add(new JCheckBox(Actions.toggle(Text.of("composing.beside"), null, null, shown, unfold)));
        column.add(report, "w 300!, hmin 0");
        report.setVisible(shown);
        return Optional.of(column);
    }

    /** Most who set up a position are no composers, so the report is made only for those who ask. */
    @Override
    public void setupChanged(Optional<Position> position) {
        setUp = position.orElse(null);
        if (workbench.settings().get(BESIDE, false)) besideSetup.get().show(setUp);
    }

    private void retract() {
        Position position = host.session().position();
        DataFolder folder = workbench.folder();
        workbench
                .jobs()
                .start(Text.of("composing.retro.working"), monitor -> EarlierMove.of(folder.values(monitor), position))
                .onDone(moves -> {
                    if (!position.equals(host.session().position())) return;
                    if (moves.isEmpty()) workbench.status().flash(Text.of("composing.retro.none"));
                    else EarlierMoves.ask(workbench.window(), moves).ifPresent(this::introduce);
                });
    }

    /** A chapter's start moves back. Any later position has a past already, so its introduction gets a new chapter. */
    private void introduce(EarlierMove earlier) {
        StudySession session = host.session();
        if (session.place().isRoot())
            session.editChapter(Text.of("composing.retro.edit", earlier.move()), earlier::introduce);
        else session.addChapter(earlier.introduce(Chapter.of("", session.place().node())));
    }

    private void makePuzzle() {
        Position position = host.session().position();
        PuzzleJobs.keep(workbench, judge -> Grader.grade(judge, position));
    }

    private void check() {
        SoundnessPanel panel = new SoundnessPanel(workbench, host);
        panel.setPreferredSize(UIScale.scale(new Dimension(440, 460)));
        panel.show(host.session().position());
        Dialogs.show(workbench.window(), Text.of("composing.title"), panel);
        panel.show((Position) null);
    }
}
