package org.sanwu.app.window.study;

import java.awt.CardLayout;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.window.setup.SetupEditor;
import org.sanwu.app.window.shell.Workbench;

/** Shows the study, or in its place the set-up editor or whatever a tool has asked for. */
final class Stage extends JPanel {
    private final Workbench workbench;
    private final ToolRack tools;
    private final StartEditing startEditing;
    private final BiConsumer<Position, Boolean> setUp;
    private final Consumer<Boolean> covered;
    private @Nullable JComponent cover;
    private @Nullable SetupEditor editor;
    private boolean inPlace;

    /** {@code setUp} gets each new position, and whether it is a free picture; {@code covered} hears whether the study is hidden. */
    Stage(
            Workbench workbench,
            ToolRack tools,
            StartEditing startEditing,
            BiConsumer<Position, Boolean> setUp,
            Consumer<Boolean> covered) {
        super(new CardLayout());
        this.workbench = workbench;
        this.tools = tools;
        this.startEditing = startEditing;
        this.setUp = setUp;
        this.covered = covered;
    }

    boolean isCovered() {
        return cover != null;
    }

    /** Sets up a new position, beginning with this one. */
    void editPosition(Diagram start) {
        openEditor(start, false);
    }

    /** Edits the start of the open chapter, which this is. The opening position keeps its hands if moves follow it. */
    void editStart(Diagram start, boolean hasMoves) {
        SetupEditor opened = openEditor(start, true);
        if (hasMoves) opened.restart(start.setup());
    }

    private SetupEditor openEditor(Diagram start, boolean ofChapter) {
        SetupEditor opened = editor == null ? buildEditor() : editor;
        editor = opened;
        inPlace = ofChapter;
        Consumer<Position> change = position -> {
            uncover();
            startEditing.apply(position, opened.isPicture());
        };
        opened.offerInPlace(ofChapter ? change : null, startEditing.notice());
        SwingUtilities.updateComponentTreeUI(opened.component());
        cover(opened.component());
        opened.edit(start.setup(), start.view());
        opened.setPicture(!start.shows(Detail.SIDES));
        return opened;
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
        built.onChange(position -> {
            tellTools(position.filter(any -> !built.isPicture()));
            if (inPlace) startEditing.consider(position);
        });
        built.onCancel(this::uncover);
        built.onDone(position -> {
            uncover();
            setUp.accept(position, built.isPicture());
        });
        return built;
    }

    private void tellTools(Optional<Position> position) {
        tools.tools().forEach(tool -> tool.setupChanged(position));
    }
}
