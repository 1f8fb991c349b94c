package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Action;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Sanmill;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramExport;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.DiagramDialog;
import org.sanwu.app.window.library.Backups;
import org.sanwu.app.window.library.Exports;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.library.NewGame;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Icons;

/** The commands that start a study, and that bring studies, positions and diagrams in and out. */
final class FileCommands {
    private static final int PICTURE_WIDTH = 1000;

    private final Workbench workbench;
    private final List<Action> file = new ArrayList<>();
    private final List<Action> copies;

    FileCommands(
            Workbench workbench,
            Commands commands,
            StudySession session,
            StudyOpener opener,
            BoardPane board,
            Action details) {
        this.workbench = workbench;
        Imports imports = new Imports(workbench);
        Exports exports = new Exports(workbench);
        Supplier<Position> position = () -> board.diagram().setup().validate();
        file.add(commands.always(
                Text.of("shelf.newStudy"),
                Icons.DOCUMENT,
                "ctrl N",
                () -> NewGame.ask(
                                workbench,
                                Text.of("shelf.newStudyTitle"),
                                session.chapter().rules())
                        .ifPresent(workbench.studies()::openPosition)));
        file.add(commands.always(Text.of("study.open"), Icons.LIBRARY, "ctrl O", () -> workbench.show(PageId.LIBRARY)));
        file.add(commands.when(
                () -> opener.autosave().previous().isPresent(),
                Text.of("study.previousStudy"),
                null,
                "ctrl shift T",
                opener::openPrevious));
        file.add(details);
        file.add(commands.always(Text.of("shelf.importFiles"), Icons.IMPORT, "ctrl shift O", imports::chooseFiles));
        file.add(commands.always(Text.of("shelf.importInEncoding"), null, null, imports::chooseFilesAndEncoding));
        file.add(commands.always(Text.of("shelf.importClipboard"), null, "ctrl shift V", imports::paste));
        file.add(commands.always(
                Text.of("study.exportStudy"), Icons.EXPORT, "ctrl S", () -> export(exports, session.study())));
        file.add(commands.always(
                Text.of("study.exportChapter"), null, null, () -> export(exports, Study.of("", session.chapter()))));
        file.add(commands.when(
                () -> Sanmill.hasPgn(session.chapter().rules()),
                Text.of("study.exportSanmill"),
                null,
                null,
                () -> exports.sanmillPgn(OutlineRow.title(session.chapter()), session.chapter())));
        file.add(commands.always(
                Text.of("study.exportDiagram"),
                Icons.PICTURE,
                null,
                () -> new DiagramDialog(workbench, board.picture()).show()));
        Backups backups = new Backups(workbench);
        file.add(commands.always(Text.of("shelf.backUp"), null, null, backups::backUp));
        file.add(commands.always(Text.of("shelf.restoreBackup"), null, null, backups::restore));
        copies = List.of(
                commands.always(
                        Text.of("study.copyPosition"), null, "ctrl shift C", () -> copy(position.get()::toString)),
                commands.when(
                        () -> Sanmill.hasFen(session.chapter().rules()), Text.of("study.copyFen"), null, null, () -> {
                            Position shown = position.get();
                            copy(() -> Sanmill.fen(shown));
                        }),
                commands.always(Text.of("study.copyChapter"), null, null, () -> {
                    Chapter chapter = session.chapter();
                    copy(() -> Pgn.write(chapter));
                }),
                commands.always(Text.of("study.copyDiagram"), Icons.PICTURE, null, () -> copyPicture(board.picture())));
    }

    List<Action> fileActions() {
        return List.copyOf(file);
    }

    List<Action> copies() {
        return copies;
    }

    private static void export(Exports exports, Study study) {
        String name =
                study.title().isBlank() ? OutlineRow.title(study.chapters().get(0)) : study.title();
        exports.pgn(name, () -> List.of(study));
    }

    private void copy(Supplier<String> text) {
        workbench.jobs().quietly(monitor -> text.get()).onDone(written -> {
            Clipboards.copy(written);
            workbench.status().flash(Text.of("study.copied"));
        });
    }

    private void copyPicture(Diagram diagram) {
        DiagramPainter painter = new DiagramPainter(DiagramStyle.LIGHT, Text.language());
        workbench
                .jobs()
                .quietly(monitor -> painter.image(diagram, PICTURE_WIDTH))
                .onDone(image -> {
                    DiagramExport.copy(image);
                    workbench.status().flash(Text.of("study.copied"));
                });
    }
}
