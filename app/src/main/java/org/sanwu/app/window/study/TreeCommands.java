package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JMenu;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;

/** The commands that edit the tree at the selected node. */
final class TreeCommands {
    final Action undo;
    final Action redo;

    private final Workbench workbench;
    private final StudySession session;

    private final List<Action> variations;
    private final List<Action> branches;
    private final List<Action> others;
    private final List<Action> annotating = new ArrayList<>();
    private final List<Action> glyphs = new ArrayList<>();

    TreeCommands(
            Workbench workbench,
            Commands commands,
            StudySession session,
            ShownPosition shownPosition,
            TreeView tree,
            CommentPane comment,
            Pasting pasting) {
        this.workbench = workbench;
        this.session = session;

        BooleanSupplier onMove = () -> !session.place().isRoot();
        BooleanSupplier inVariation = () -> !session.place().isMainLine();
        BooleanSupplier hasMoves = () -> session.chapter().root().size() > 1;
        undo = commands.when(
                () -> session.history().nextUndo().isPresent(),
                Text.of("study.undo"),
                Icons.UNDO,
                "ctrl Z",
                this::undo);
        redo = commands.when(
                () -> session.history().nextRedo().isPresent(),
                Text.of("study.redo"),
                Icons.REDO,
                "ctrl shift Z",
                this::redo);
        variations = List.of(
                edit(commands, inVariation, Text.of("study.promote"), "ctrl UP", Chapter::promote),
                edit(commands, this::canDemote, Text.of("study.demote"), "ctrl DOWN", Chapter::demote),
                edit(commands, inVariation, Text.of("study.makeMainLine"), "ctrl shift UP", Chapter::makeMainLine),
                commands.when(inVariation, Text.of("study.fold"), null, "ctrl MINUS", tree::toggleFold),
                edit(commands, onMove, Text.of("study.delete"), "DELETE", Chapter::delete));
        branches = List.of(
                commands.when(hasMoves, Text.of("study.copyBranch"), Icons.COPY, "ctrl C", pasting::copyBranch),
                commands.always(Text.of("study.paste"), Icons.PASTE, "ctrl V", pasting::paste));
        others = List.of(
                commands.when(
                        () -> !shownPosition.line().isEmpty(),
                        Text.of("study.insertBestLine"),
                        null,
                        "ctrl B",
                        shownPosition::insertLine),
                commands.when(
                        () -> tree.twin(session.place()).isPresent(),
                        Text.of("study.goToTransposition"),
                        null,
                        "ctrl T",
                        () -> tree.twin(session.place()).ifPresent(twin -> session.goTo(twin.path()))));
        annotating.add(
                commands.always(Text.of("study.commentAfter"), Icons.COMMENT, "ctrl ENTER", () -> comment.edit(false)));
        annotating.add(commands.when(
                onMove, Text.of("study.commentBefore"), null, "ctrl shift ENTER", () -> comment.edit(true)));
        annotating.add(commands.when(
                () -> !session.place().annotations().marks().isEmpty(),
                Text.of("study.clearMarks"),
                Icons.ERASER,
                null,
                () -> session.annotate(Text.of("study.clearMarks"), notes -> notes.withMarks(List.of()))));
        for (Glyph glyph : Glyph.OFFERED) {
            glyphs.add(commands.when(
                    () -> GlyphBar.fits(glyph, session.place()),
                    GlyphBar.name(glyph) + "  " + glyph.symbol(),
                    null,
                    "alt " + (glyphs.size() + 1),
                    () -> session.annotate(GlyphBar.name(glyph), notes -> notes.toggle(glyph))));
        }
    }

    JMenu editMenu() {
        JMenu menu = Actions.menu(Text.of("study.menu.edit"), undo, redo);
        Commands.addGroups(menu.getPopupMenu(), List.of(branches, variations, others, annotating));
        menu.add(Actions.menu(Text.of("study.menu.glyph"), glyphs.toArray(Action[]::new)));
        return menu;
    }

    /** The menu of a node holds only what applies to it. */
    List<List<Action>> nodeActions() {
        return Stream.of(variations, branches, others)
                .map(group -> group.stream().filter(Action::isEnabled).toList())
                .toList();
    }

    private Action edit(
            Commands commands,
            BooleanSupplier applies,
            String name,
            String shortcut,
            BiFunction<Chapter, MovePath, Chapter> change) {
        return commands.when(
                applies,
                name,
                null,
                shortcut,
                () -> session.editChapter(
                        name, chapter -> change.apply(chapter, session.place().path())));
    }

    private boolean canDemote() {
        Place first = session.place();
        while (!first.isRoot() && first.parent().node().children().size() == 1) first = first.parent();
        return !first.isRoot()
                && first.index() + 1 < first.parent().node().children().size();
    }

    private void undo() {
        session.history().nextUndo().ifPresent(step -> workbench.status().flash(Text.of("study.undone", step.name())));
        session.undo();
    }

    private void redo() {
        session.history().nextRedo().ifPresent(step -> workbench.status().flash(Text.of("study.redone", step.name())));
        session.redo();
    }
}
