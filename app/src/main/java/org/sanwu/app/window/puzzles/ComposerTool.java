package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.puzzles.grading.Grader;

/** The composer's part of the Analyse page: the soundness report, and a puzzle from any node. */
public final class ComposerTool implements StudyTool {
    private final Workbench workbench;
    private final ToolHost host;
    private final Lazy<SoundnessPanel> besideSetup;
    private final List<Action> actions;

    public ComposerTool(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        besideSetup = new Lazy<>(() -> new SoundnessPanel(workbench, host));
        actions = List.of(
                Actions.of(Text.of("composing.make"), Icons.PUZZLES, "ctrl U", this::makePuzzle),
                Actions.of(Text.of("composing.check"), Icons.CHECK, this::check));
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
        return Optional.of(besideSetup.get());
    }

    @Override
    public void setupChanged(Optional<Position> position) {
        besideSetup.get().show(position.orElse(null));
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
