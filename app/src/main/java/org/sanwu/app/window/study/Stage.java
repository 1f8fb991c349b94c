package org.sanwu.app.window.study;

import java.awt.CardLayout;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.window.setup.SetupEditor;
import org.sanwu.app.window.shell.Workbench;

/** Shows the study, or in its place the set-up editor or whatever a tool has asked for. */
final class Stage extends JPanel {
    private final Workbench workbench;
    private final ToolRack tools;
    private final Consumer<Position> setUp;
    private final Consumer<Boolean> covered;
    private @Nullable JComponent cover;
    private @Nullable SetupEditor editor;

    /** {@code setUp} gets each position that the editor finishes; {@code covered} hears whether the study is hidden. */
    Stage(Workbench workbench, ToolRack tools, Consumer<Position> setUp, Consumer<Boolean> covered) {
        super(new CardLayout());
        this.workbench = workbench;
        this.tools = tools;
        this.setUp = setUp;
        this.covered = covered;
    }

    boolean isCovered() {
        return cover != null;
    }

    void editPosition(Diagram start) {
        if (editor == null) editor = buildEditor();
        else SwingUtilities.updateComponentTreeUI(editor.component());
        cover(editor.component());
        editor.edit(start.setup(), start.view());
    }

    void cover(JComponent component) {
        removeCover();
        cover = component;
        add(component, "cover");
        ((CardLayout) getLayout()).last(this);
        covered.accept(true);
    }

    void uncover() {
        if (cover == null) return;
        removeCover();
        ((CardLayout) getLayout()).first(this);
        covered.accept(false);
    }

    private void removeCover() {
        if (cover == null) return;
        if (editor != null && cover.equals(editor.component())) tellTools(Optional.empty());
        remove(cover);
        cover = null;
    }

    private SetupEditor buildEditor() {
        SetupEditor built = new SetupEditor(workbench);
        tools.tools().forEach(tool -> tool.besideSetup().ifPresent(built::setBeside));
        built.onChange(this::tellTools);
        built.onCancel(this::uncover);
        built.onDone(position -> {
            uncover();
            setUp.accept(position);
        });
        return built;
    }

    private void tellTools(Optional<Position> position) {
        tools.tools().forEach(tool -> tool.setupChanged(position));
    }
}
