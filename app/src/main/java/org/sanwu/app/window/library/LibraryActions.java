package org.sanwu.app.window.library;

import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.Action;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/** What can be done with the selected studies. */
final class LibraryActions {
    final Action open = Actions.of(Text.of("shelf.open"), this::openSelected);
    final Action details = Actions.of(Text.of("shelf.editDetails"), Icons.TAG, "F2", this::editDetails);
    final Action duplicate = Actions.of(Text.of("shelf.duplicate"), Icons.COPY, "ctrl D", this::duplicate);
    final Action export = Actions.of(Text.of("shelf.export"), Icons.EXPORT, "ctrl S", this::export);
    final Action bin = Actions.of(Text.of("shelf.moveToBin"), Icons.DELETE, "DELETE", this::bin);
    final Action restore = Actions.of(Text.of("shelf.restore"), Icons.RESTORE, this::restore);
    final Action delete = Actions.of(Text.of("shelf.deleteForGood"), Icons.CLOSE, this::delete);

    private final Workbench workbench;
    private final Runnable changed;
    private final Lane lane;
    private List<StudyEntry> selected = List.of();

    LibraryActions(Workbench workbench, Runnable changed) {
        this.workbench = workbench;
        this.changed = changed;
        lane = workbench.jobs().inOrder();
        select(List.of());
    }

    void select(List<StudyEntry> entries) {
        selected = List.copyOf(entries);
        boolean binned = entries.stream().anyMatch(StudyEntry::binned);
        boolean kept = !entries.isEmpty() && !binned;
        List.of(open, details).forEach(action -> action.setEnabled(kept && entries.size() == 1));
        List.of(duplicate, export, bin).forEach(action -> action.setEnabled(kept));
        List.of(restore, delete).forEach(action -> action.setEnabled(binned));
    }

    List<Action> of(boolean binned) {
        return binned ? List.of(restore, delete) : List.of(open, details, duplicate, export, bin);
    }

    void openSelected() {
        if (open.isEnabled()) workbench.studies().openStudy(selected.get(0).id(), null);
    }

    private void editDetails() {
        StudyEntry entry = selected.get(0);
        new StudyDetails(entry.title(), entry.tags())
                .edit(workbench.window())
                .ifPresent(edited -> change(List.of(entry), "", (library, each) -> {
                    StoredStudy stored = library.load(each.id());
                    library.save(stored, edited.applyTo(stored.study()));
                }));
    }

    private void duplicate() {
        change(
                selected,
                "",
                (library, entry) ->
                        library.duplicate(entry.id(), Text.of("shelf.copyOf", StudyDetails.shown(entry.title()))));
    }

    private void export() {
        List<StudyEntry> entries = selected;
        String name = entries.size() == 1 ? entries.get(0).title() : Text.describe(PageId.LIBRARY);
        new Exports(workbench)
                .pgn(
                        name,
                        () -> entries.stream()
                                .map(entry -> library().load(entry.id()).study())
                                .toList());
    }

    private void bin() {
        change(selected, Text.of("shelf.binned", selected.size()), (library, entry) -> library.moveToBin(entry.id()));
    }

    private void restore() {
        change(
                selected,
                Text.of("shelf.restored", selected.size()),
                (library, entry) -> library.restoreFromBin(entry.id()));
    }

    private void delete() {
        List<StudyEntry> entries = selected;
        String question = Text.of(
                "shelf.deleteQuestion",
                entries.size(),
                StudyDetails.shown(entries.get(0).title()));
        if (Dialogs.confirm(workbench.window(), Text.of("shelf.deleteTitle"), question, Text.of("shelf.delete")))
            change(entries, "", (library, entry) -> library.deleteForGood(entry.id()));
    }

    private StudyLibrary library() {
        return StudyLibrary.of(workbench.folder());
    }

    private void change(List<StudyEntry> entries, String report, BiConsumer<StudyLibrary, StudyEntry> work) {
        lane.run(Jobs.step(monitor -> entries.forEach(entry -> work.accept(library(), entry))))
                .onEnd(changed)
                .onDone(done -> {
                    if (!report.isEmpty()) workbench.status().flash(report);
                });
    }
}
