package org.sanwu.app.window.study;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javax.swing.Action;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Sanmill;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.DiagramDialog;
import org.sanwu.app.window.library.Backups;
import org.sanwu.app.window.library.Exports;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.library.NewGame;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Icons;

/** The commands that start a study, and that bring studies, positions and diagrams in and out. */
final class FileCommands {
    private static final int PICTURE_WIDTH = 1000;

    final Action details;

    private final Workbench workbench;
    private final StudySession session;
    private final BoardPane board;

    FileCommands(Workbench workbench, Commands commands, StudySession session, StudyOpener opener, BoardPane board) {
        this.workbench = workbench;
        this.session = session;
        this.board = board;
        Imports imports = new Imports(workbench);
        Backups backups = new Backups(workbench);
        BooleanSupplier hasPrevious = () -> opener.autosave().previous().isPresent();
        BooleanSupplier hasPgn = () -> Sanmill.hasPgn(session.chapter().rules());
        BooleanSupplier hasFen = () -> Sanmill.hasFen(session.chapter().rules());
        commands.add(Group.FILE, "shelf.newStudy", Icons.DOCUMENT, "ctrl N", this::newStudy);
        commands.add(Group.FILE, "study.open", Icons.LIBRARY, "ctrl O", () -> workbench.show(PageId.LIBRARY));
        commands.add(Group.FILE, "study.previousStudy", null, "ctrl shift T", hasPrevious, opener::openPrevious);
        details = commands.add(Group.FILE, "shelf.editDetails", Icons.TAG, "ctrl I", this::editDetails);
        commands.add(Group.FILE, "shelf.importFiles", Icons.IMPORT, "ctrl shift O", imports::chooseFiles);
        commands.add(Group.FILE, "shelf.importInEncoding", null, null, imports::chooseFilesAndEncoding);
        commands.add(Group.FILE, "shelf.importClipboard", null, "ctrl shift V", imports::paste);
        commands.add(Group.FILE, "study.exportStudy", Icons.EXPORT, "ctrl S", () -> export(session.study()));
        commands.add(Group.FILE, "study.exportChapter", null, null, () -> export(Study.of("", session.chapter())));
        commands.add(Group.FILE, "study.exportSanmill", null, null, hasPgn, this::exportForSanmill);
        commands.add(
                Group.FILE,
                "study.exportDiagram",
                Icons.PICTURE,
                null,
                () -> new DiagramDialog(workbench, board.picture()).show());
        commands.add(Group.FILE, "shelf.backUp", null, null, backups::backUp);
        commands.add(Group.FILE, "shelf.restoreBackup", null, null, backups::restore);
        commands.add(
                Group.COPY_POSITION,
                "study.copyPosition",
                null,
                "ctrl shift C",
                () -> copy(shown(), Position::toString));
        commands.add(Group.COPY_POSITION, "study.copyFen", null, null, hasFen, () -> copy(shown(), Sanmill::fen));
        commands.add(Group.COPY_POSITION, "study.copyChapter", null, null, () -> copy(session.chapter(), Pgn::write));
        commands.add(Group.COPY_POSITION, "study.copyDiagram", Icons.PICTURE, null, this::copyPicture);
    }

    private void newStudy() {
        NewGame.ask(workbench, Text.of("shelf.newStudyTitle"), session.chapter().rules())
                .ifPresent(workbench.studies()::openPosition);
    }

    private void editDetails() {
        new StudyDetails(session.study().title(), session.study().tags())
                .edit(workbench.window())
                .ifPresent(edited -> session.edit(Text.of("shelf.details"), edited::applyTo));
    }

    private void export(Study study) {
        String name =
                study.title().isBlank() ? OutlineRow.title(study.chapters().get(0)) : study.title();
        new Exports(workbench).pgn(name, () -> List.of(study));
    }

    private void exportForSanmill() {
        new Exports(workbench).sanmillPgn(OutlineRow.title(session.chapter()), session.chapter());
    }

    private Position shown() {
        return board.diagram().setup().validate();
    }

    private <T> void copy(T subject, Function<T, String> writer) {
        workbench.jobs().quietly(monitor -> writer.apply(subject)).onDone(text -> {
            Clipboards.copy(text);
            workbench.status().flash(Text.of("study.copied"));
        });
    }

    private void copyPicture() {
        DiagramDialog.copy(
                workbench, new DiagramPainter(DiagramStyle.LIGHT, Text.language()), board.picture(), PICTURE_WIDTH);
    }
}
