package org.sanwu.app.window.study;

import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.NewGame;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;

/** The commands on the study as a whole and on its chapters. None of those that begin something touches a tree. */
final class ChapterCommands {
    final Action details;
    final Action add;

    private final Workbench workbench;
    private final StudySession session;
    private final List<Action> fromHere;
    private final List<Action> onChapter;
    private final List<Action> stepping;

    ChapterCommands(Workbench workbench, Commands commands, StudySession session, ShownPosition shownPosition) {
        this.workbench = workbench;
        this.session = session;
        details = commands.always(Text.of("shelf.editDetails"), Icons.TAG, "ctrl I", this::editDetails);
        add = commands.always(
                Text.of("study.newGame"),
                Icons.ADD,
                "ctrl G",
                () -> NewGame.ask(
                                workbench,
                                Text.of("study.newGame.title"),
                                session.chapter().rules())
                        .ifPresent(this::begin));
        fromHere = List.of(
                commands.always(
                        Text.of("study.playFromHere"),
                        Icons.PLAY,
                        "ctrl P",
                        () -> session.addChapter(Chapter.of("", shownPosition.position()))),
                commands.when(
                        () -> !session.place().isRoot(),
                        Text.of("study.chapterFromHere"),
                        null,
                        "ctrl shift P",
                        () -> session.addChapter(Chapter.of(
                                Text.of("study.afterMove", session.place().numberedMove()),
                                session.place().node()))));
        BooleanSupplier notFirst = () -> index() > 0;
        BooleanSupplier notLast = () -> index() < session.study().chapters().size() - 1;
        onChapter = List.of(
                commands.always(Text.of("study.renameChapter"), null, "F2", this::rename),
                commands.always(
                        Text.of("study.duplicateChapter"), null, null, () -> session.addChapter(session.chapter())),
                commands.when(notFirst, Text.of("study.chapterUp"), null, "ctrl shift PAGE_UP", () -> shift(-1)),
                commands.when(notLast, Text.of("study.chapterDown"), null, "ctrl shift PAGE_DOWN", () -> shift(1)),
                commands.when(
                        () -> session.study().chapters().size() > 1,
                        Text.of("study.deleteChapter"),
                        Icons.DELETE,
                        null,
                        () -> session.edit(
                                Text.of("study.deleteChapter"),
                                study -> study.without(session.chapter().id()))));
        stepping = List.of(
                commands.when(notFirst, Text.of("study.go.previousChapter"), null, "PAGE_UP", () -> step(-1)),
                commands.when(notLast, Text.of("study.go.nextChapter"), null, "PAGE_DOWN", () -> step(1)));
    }

    List<Action> fromHere() {
        return fromHere;
    }

    JMenu menu(Action setUp) {
        JMenu menu = new JMenu(Text.of("study.menu.chapter"));
        Commands.addGroups(menu.getPopupMenu(), List.of(List.of(add, setUp), fromHere, onChapter, stepping));
        return menu;
    }

    JPopupMenu chapterMenu() {
        JPopupMenu menu = new JPopupMenu();
        Commands.addGroups(menu, List.of(onChapter));
        return menu;
    }

    /** Starts a chapter at a position. It takes the place of an empty board with which a study was opened. */
    void begin(Position start) {
        Chapter added = Chapter.of("", start);
        Chapter only = session.chapter();
        boolean blank = session.study().chapters().size() == 1
                && only.title().isEmpty()
                && only.headers().isEmpty()
                && only.root().equals(Node.root(only.rules().start()));
        if (!blank) {
            session.addChapter(added);
            return;
        }
        Study study = session.study().withChapters(List.of(added));
        if (study.title().equals(StudyOpener.fresh(only).title()))
            study = study.withTitle(StudyOpener.fresh(added).title());
        session.edit(Text.of("study.edit.addChapter"), study, Address.start(added));
    }

    void rename() {
        Dialogs.ask(
                        workbench.window(),
                        Text.of("study.chapterTitle"),
                        ChapterList.title(session.chapter()),
                        Text.of("study.rename"))
                .ifPresent(title ->
                        session.editChapter(Text.of("study.chapterTitle"), chapter -> chapter.withTitle(title)));
    }

    private void editDetails() {
        new StudyDetails(session.study().title(), session.study().tags())
                .edit(workbench.window())
                .ifPresent(edited -> session.edit(Text.of("shelf.details"), edited::applyTo));
    }

    private int index() {
        return session.study().indexOf(session.chapter().id());
    }

    private void shift(int by) {
        session.edit(
                Text.of("study.edit.moveChapter"),
                study -> study.moveChapter(session.chapter().id(), index() + by));
    }

    private void step(int by) {
        session.goToChapter(index() + by);
    }
}
