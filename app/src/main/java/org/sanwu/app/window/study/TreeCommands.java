package org.sanwu.app.window.study;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Icons;

/** The commands that edit the tree at the selected node. */
final class TreeCommands {
    private final Workbench workbench;
    private final Commands commands;
    private final StudySession session;

    TreeCommands(
            Workbench workbench,
            Commands commands,
            StudySession session,
            ShownPosition shownPosition,
            TreeView tree,
            CommentPane comment,
            Pasting pasting) {
        this.workbench = workbench;
        this.commands = commands;
        this.session = session;
        BooleanSupplier canUndo = () -> session.history().nextUndo().isPresent();
        BooleanSupplier canRedo = () -> session.history().nextRedo().isPresent();
        BooleanSupplier onMove = () -> !session.place().isRoot();
        BooleanSupplier inVariation = () -> !session.place().isMainLine();
        BooleanSupplier hasMoves = () -> session.chapter().root().size() > 1;
        BooleanSupplier hasMarks = () -> !session.place().annotations().marks().isEmpty();
        BooleanSupplier hasLine = () -> !shownPosition.line().isEmpty();
        BooleanSupplier hasTwin = () -> tree.twin(session.place()).isPresent();

        commands.add(Group.UNDO, "study.undo", Icons.UNDO, "ctrl Z", canUndo, this::undo);
        commands.add(Group.UNDO, "study.redo", Icons.REDO, "ctrl shift Z", canRedo, this::redo);
        addEdit("study.promote", "ctrl UP", inVariation, Chapter::promote);
        addEdit("study.demote", "ctrl DOWN", this::canDemote, Chapter::demote);
        addEdit("study.makeMainLine", "ctrl shift UP", inVariation, Chapter::makeMainLine);
        commands.add(Group.VARIATION, "study.fold", null, "ctrl MINUS", inVariation, tree::toggleFold);
        addEdit("study.delete", "DELETE", onMove, Chapter::delete);
        commands.add(Group.COPY_BRANCH, "study.copyBranch", Icons.COPY, "ctrl C", hasMoves, pasting::copyBranch);
        commands.add(Group.COPY_BRANCH, "study.paste", Icons.PASTE, "ctrl V", pasting::paste);
        commands.add(Group.LINE, "study.insertBestLine", null, "ctrl B", hasLine, shownPosition::insertLine);
        commands.add(
                Group.LINE, "study.goToTransposition", null, "ctrl T", hasTwin, () -> tree.goToTwin(session.place()));
        commands.add(Group.COMMENT, "study.commentAfter", Icons.COMMENT, "ctrl ENTER", () -> comment.edit(false));
        commands.add(Group.COMMENT, "study.commentBefore", null, "ctrl shift ENTER", onMove, () -> comment.edit(true));
        commands.add(Group.COMMENT, "study.clearMarks", Icons.ERASER, null, hasMarks, this::clearMarks);
    }

    private void addEdit(
            String key, String shortcut, BooleanSupplier applies, BiFunction<Chapter, MovePath, Chapter> change) {
        UnaryOperator<Chapter> atNode =
                chapter -> change.apply(chapter, session.place().path());
        commands.add(Group.VARIATION, key, null, shortcut, applies, () -> session.editChapter(Text.of(key), atNode));
    }

    private void clearMarks() {
        session.annotate(Text.of("study.clearMarks"), notes -> notes.withMarks(List.of()));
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
