package org.sanwu.app.window.study;

import java.util.Optional;
import java.util.function.Consumer;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Dialogs;

/** Copies a branch as PGN, and makes the best of pasted text: moves, a position or a whole record. */
final class Pasting {
    private static final int HEAD = 2000;

    private final Workbench workbench;
    private final StudySession session;
    private final Consumer<Position> begin;

    /** A pasted position goes to {@code begin}. */
    Pasting(Workbench workbench, StudySession session, Consumer<Position> begin) {
        this.workbench = workbench;
        this.session = session;
        this.begin = begin;
    }

    void copyBranch() {
        Place place = session.place();
        Node alone = Chapter.of("", place.parent().position())
                .paste(MovePath.ROOT, place.node())
                .root();
        workbench.jobs().quietly(monitor -> Pgn.writeMoves(alone)).onDone(text -> {
            Clipboards.copy(text);
            workbench.status().flash(Text.of("study.branchCopied", alone.size() - 1));
        });
    }

    void paste() {
        String text = Clipboards.paste();
        if (text.isBlank()) {
            workbench.status().flash(Text.of("shelf.emptyClipboard"));
        } else if (isRecord(text)) {
            position(text).ifPresentOrElse(begin, () -> new Imports(workbench).text(text));
        } else {
            Address target = session.address();
            Position position = session.position();
            workbench
                    .jobs()
                    .quietly(monitor -> Pgn.readMoves(position, text))
                    .onDone(branch -> graft(target, branch))
                    .onFault(fault -> offerImport(text, fault));
        }
    }

    /** Whether the text has tags or a board before any comment, and so names a start of its own. */
    static boolean isRecord(String text) {
        String head =
                Typing.fold(text.substring(0, Math.min(text.length(), HEAD))).split("\\{", 2)[0];
        return head.contains("[") || head.matches("(?s).*[.*xwbo@]/[.*xwbo@].*");
    }

    private static Optional<Position> position(String text) {
        try {
            return text.length() > HEAD ? Optional.empty() : Optional.of(Notation.position(text));
        } catch (FaultException leftToTheImport) {
            return Optional.empty();
        }
    }

    private void graft(Address target, Node branch) {
        if (!target.equals(session.address())) return;
        session.editChapter(
                Text.of("study.paste"),
                chapter -> chapter.paste(target.path(), branch)
                        .annotate(target.path(), notes -> notes.merge(branch.annotations())));
    }

    private void offerImport(String text, FaultException fault) {
        if (Dialogs.confirm(
                workbench.window(), Text.of("study.paste.misfit"), Text.describe(fault), Text.of("study.paste.import")))
            new Imports(workbench).text(text);
    }
}
