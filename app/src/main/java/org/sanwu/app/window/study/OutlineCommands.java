package org.sanwu.app.window.study;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.puzzles.lesson.editing.Gap;
import org.sanwu.puzzles.lesson.editing.Selection;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The commands on whatever is selected in the outline. Each is one step to undo. */
final class OutlineCommands {
    private final Workbench workbench;
    private final StudySession session;
    private final StudyOpener opener;
    private final OutlineList list;

    private final Commands commands;

    OutlineCommands(
            Workbench workbench, Commands commands, StudySession session, StudyOpener opener, OutlineList list) {
        this.workbench = workbench;
        this.session = session;
        this.opener = opener;
        this.list = list;
        this.commands = commands;
        BooleanSupplier leavesSome = () -> !list.selection().isAll();
        commands.add(Group.COPY_CHAPTERS, "study.outline.cut", null, "ctrl X", leavesSome, () -> copy(true));
        commands.add(Group.COPY_CHAPTERS, "study.outline.copy", Icons.COPY, "ctrl C", () -> copy(false));
        commands.add(Group.COPY_CHAPTERS, "study.paste", Icons.PASTE, "ctrl V", this::paste);
        commands.add(Group.EDIT_CHAPTERS, "study.outline.rename", null, "F2", this::rename);
        commands.add(Group.EDIT_CHAPTERS, "study.outline.duplicate", null, "ctrl D", this::duplicate);
        addShift("study.outline.up", "ctrl shift PAGE_UP", Selection::above);
        addShift("study.outline.down", "ctrl shift PAGE_DOWN", Selection::below);
        commands.add(Group.EDIT_CHAPTERS, "study.outline.delete", Icons.DELETE, null, leavesSome, this::delete);
        commands.add(Group.HEADING, "study.outline.split", null, null, () -> !startsSection(), this::split);
        commands.add(
                Group.HEADING,
                "study.outline.join",
                null,
                null,
                () -> !joinable().isEmpty(),
                this::join);
        commands.add(Group.SEND_CHAPTERS, "study.outline.copyTo", null, null, () -> send(false));
        commands.add(Group.SEND_CHAPTERS, "study.outline.moveTo", null, null, leavesSome, () -> send(true));
        commands.add(Group.FOLD, "study.outline.foldAll", null, null, list::isNested, () -> list.foldAll(true));
        commands.add(Group.FOLD, "study.outline.unfoldAll", null, null, list::isNested, () -> list.foldAll(false));

        list.addListSelectionListener(event -> SwingUtilities.invokeLater(commands::refresh));
        // These keys belong to the outline only while it has the focus.
        commands.in(Group.COPY_CHAPTERS).forEach(action -> Actions.bindFocused(list, action));
        Actions.bindFocused(list, Actions.of("", null, "ENTER", this::toggleFold));
        // Always enabled, or else the key would pass on to the command that deletes moves.
        Actions.bindFocused(list, Actions.of("", null, "DELETE", this::delete));
    }

    JPopupMenu menu() {
        return commands.popup(Group.COPY_CHAPTERS, Group.EDIT_CHAPTERS, Group.HEADING, Group.SEND_CHAPTERS, Group.FOLD);
    }

    private void toggleFold() {
        Optional.ofNullable(list.getSelectedValue())
                .filter(OutlineRow::isHeading)
                .ifPresent(list::toggleFold);
    }

    void moveTo(Gap gap) {
        Selection selection = list.selection();
        session.edit(Text.of("study.edit.moveChapter"), selection.movedTo(gap), session.address());
        list.select(selection.ids(), selection.asSections());
    }

    /** The first position of a chapter has no title but the chapter's. */
    void rename() {
        Chapter chapter = list.selection().first();
        String name = Lesson.continues(chapter) ? Text.of("study.outline.subheading") : Text.of("study.chapterTitle");
        JTextField title = new JTextField(chapter.title(), 30);
        title.getAccessibleContext().setAccessibleName(name);
        title.selectAll();
        if (Dialogs.form(workbench.window(), name, title, Text.of("study.rename")))
            change(name, chapter.id(), now -> now.withTitle(title.getText().strip()));
    }

    private void addShift(String key, String shortcut, Function<Selection, Optional<Gap>> where) {
        BooleanSupplier hasRoom = () -> where.apply(list.selection()).isPresent();
        commands.add(Group.EDIT_CHAPTERS, key, null, shortcut, hasRoom, () -> {
            where.apply(list.selection()).ifPresent(this::moveTo);
            list.ensureIndexIsVisible(list.getSelectedIndex());
        });
    }

    private void duplicate() {
        Selection selection = list.selection();
        insert(Text.of("study.outline.duplicate"), selection.following(), selection.copies());
    }

    private void insert(String name, Gap gap, List<Chapter> added) {
        session.insert(name, gap, added);
        list.select(added.stream().map(Chapter::id).collect(Collectors.toSet()), !gap.isInside());
    }

    private void delete() {
        Selection selection = list.selection();
        if (selection.isAll()) {
            workbench.status().flash(Text.of("study.outline.needsOne"));
            return;
        }
        List<Lesson.Section> whole = selection.wholeSections();
        if (whole.stream().anyMatch(section -> section.chapters().size() > 1)) {
            List<String> titles = whole.stream()
                    .limit(12)
                    .map(section -> "“" + OutlineRow.title(section.chapters().get(0)) + "”")
                    .toList();
            if (!Dialogs.confirm(
                    workbench.window(),
                    Text.of(
                            "study.outline.deleteTitle",
                            whole.size(),
                            selection.ids().size()),
                    Text.of("study.outline.deleteWarning", titles),
                    Text.of("study.outline.delete"))) return;
        }
        remove(Text.of("study.outline.delete"), selection);
        workbench
                .status()
                .flash(Text.of("study.outline.deleted", selection.ids().size()));
    }

    /** From the study as it is now, which may have changed while a dialog was open or the library was written. */
    private void remove(String name, Selection earlier) {
        Selection selection = new Selection(session.study(), earlier.ids(), earlier.asSections());
        if (selection.isAll()) return;
        Study rest = selection.removed();
        int gone = session.study().indexOf(earlier.first().id());
        if (gone < 0) return;
        boolean openStays = rest.indexOf(session.chapter().id()) >= 0;
        session.edit(
                name,
                rest,
                openStays
                        ? session.address()
                        : Address.start(rest.chapters()
                                .get(Math.min(gone, rest.chapters().size() - 1))));
    }

    private boolean startsSection() {
        Selection selection = list.selection();
        return Gap.after(selection.study(), selection.first().id()).position() == 1;
    }

    private void split() {
        change(
                Text.of("study.outline.split"),
                list.selection().first().id(),
                chapter -> Lesson.setContinues(chapter, false));
    }

    private List<Chapter> joinable() {
        Selection selection = list.selection();
        return selection.wholeSections().stream()
                .filter(section -> section.number() > 1)
                .map(section -> section.chapters().get(0))
                .toList();
    }

    /** Their titles stay, as subheadings. */
    private void join() {
        Selection selection = list.selection();
        Study study = session.study();
        for (Chapter first : joinable()) study = study.with(Lesson.setContinues(first, true));
        session.edit(Text.of("study.outline.join"), study, session.address());
        list.select(selection.ids(), false);
    }

    private void change(String name, String id, UnaryOperator<Chapter> edit) {
        session.edit(name, study -> study.chapter(id).map(edit).map(study::with).orElse(study));
    }

    private void copy(boolean cut) {
        Selection selection = list.selection();
        workbench
                .jobs()
                .quietly(monitor -> Pgn.write(Study.of(selection.study().title(), selection.copies())))
                .onDone(text -> {
                    Clipboards.copy(text);
                    if (cut) remove(Text.of("study.outline.cut"), selection);
                    workbench
                            .status()
                            .flash(Text.of(
                                    "study.outline.copied", selection.ids().size()));
                });
    }

    private void paste() {
        String text = Clipboards.paste();
        if (text.isBlank()) {
            workbench.status().flash(Text.of("shelf.emptyClipboard"));
            return;
        }
        workbench
                .jobs()
                .quietly(monitor -> Pgn.read(text).withNewIds().chapters())
                .onDone(pasted -> {
                    Gap inside = session.gapAfter();
                    insert(
                            Text.of("study.paste"),
                            Lesson.continues(pasted.get(0)) ? inside : inside.afterSection(),
                            pasted);
                });
    }

    private void send(boolean move) {
        Selection selection = list.selection();
        opener.addToOther(new Selection(selection.study(), selection.ids(), true).copies(), () -> {
            if (move) remove(Text.of("study.edit.moveChapter"), selection);
        });
    }
}
