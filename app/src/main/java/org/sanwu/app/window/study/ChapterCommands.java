package org.sanwu.app.window.study;

import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.NewGame;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.puzzles.lesson.editing.Gap;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The commands on the study as a whole and on its chapters. None of those that begin something touches a tree. */
final class ChapterCommands {
    final Action details;

    private final Workbench workbench;
    private final StudySession session;
    private final List<Action> fromHere;
    private final List<Action> adding;
    private final OutlineCommands outline;
    private final List<Action> stepping;

    ChapterCommands(
            Workbench workbench,
            Commands commands,
            StudySession session,
            ShownPosition shownPosition,
            OutlineCommands outline) {
        this.outline = outline;
        this.workbench = workbench;
        this.session = session;
        details = commands.always(Text.of("shelf.editDetails"), Icons.TAG, "ctrl I", this::editDetails);
        Action newGame = commands.always(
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
        adding = List.of(
                commands.always(
                        Text.of("study.newPosition"),
                        null,
                        "ctrl K",
                        () -> addPosition(Chapter.of("", shownPosition.position()))),
                commands.always(
                        Text.of("study.newChapter"), null, "ctrl shift K", () -> addSection(shownPosition.position())),
                newGame);
        stepping = List.of(
                commands.when(notFirst, Text.of("study.go.previousChapter"), null, "PAGE_UP", () -> step(-1)),
                commands.when(notLast, Text.of("study.go.nextChapter"), null, "PAGE_DOWN", () -> step(1)));
    }

    List<Action> fromHere() {
        return fromHere;
    }

    JMenu menu(List<Action> setUp) {
        JMenu menu = new JMenu(Text.of("study.menu.chapter"));
        Commands.addGroups(menu.getPopupMenu(), List.of(adding, setUp, fromHere));
        Commands.addGroups(menu.getPopupMenu(), outline.groups());
        Commands.addGroups(menu.getPopupMenu(), List.of(stepping));
        return menu;
    }

    JPopupMenu addMenu() {
        JPopupMenu menu = new JPopupMenu();
        Commands.addGroups(menu, List.of(adding));
        return menu;
    }

    /** Whether the study is still the empty board with which it was opened. */
    boolean isBlank() {
        Chapter only = session.chapter();
        return session.study().chapters().size() == 1
                && only.title().isEmpty()
                && only.headers().isEmpty()
                && only.root().equals(Node.root(only.rules().start()));
    }

    void begin(Position start) {
        begin(Chapter.of("", start));
    }

    /** In a lesson whose chapters have several positions, one that was set up follows the open one. */
    void addSetUp(Position start, boolean picture) {
        Chapter added = Chapter.of("", start).annotate(MovePath.ROOT, notes -> Figure.setFree(notes, picture));
        if (session.study().chapters().stream().anyMatch(Lesson::continues)) addPosition(added);
        else begin(added);
    }

    /** Adds a chapter at the end, or in the place of a blank study's. */
    private void begin(Chapter added) {
        Chapter only = session.chapter();
        if (!isBlank()) {
            session.addChapter(added);
            return;
        }
        Study study = session.study().withChapters(List.of(added));
        if (study.title().equals(StudyOpener.fresh(only).title()))
            study = study.withTitle(StudyOpener.fresh(added).title());
        session.edit(Text.of("study.edit.addChapter"), study, Address.start(added));
    }

    /** After the open position, under its heading and seen as it is. */
    private void addPosition(Chapter added) {
        insert(
                Gap.after(session.study(), session.chapter().id()),
                BoardTurn.keep(added, BoardTurn.of(session.place())));
    }

    private void addSection(Position start) {
        Dialogs.ask(workbench.window(), Text.of("study.chapterTitle"), "", Text.of("study.choice.add"))
                .ifPresent(title -> insert(
                        Gap.after(session.study(), session.chapter().id()).afterSection(), Chapter.of(title, start)));
    }

    private void insert(Gap gap, Chapter added) {
        session.edit(
                Text.of("study.edit.addChapter"), gap.insert(session.study(), List.of(added)), Address.start(added));
    }

    private void editDetails() {
        new StudyDetails(session.study().title(), session.study().tags())
                .edit(workbench.window())
                .ifPresent(edited -> session.edit(Text.of("shelf.details"), edited::applyTo));
    }

    private int index() {
        return session.study().indexOf(session.chapter().id());
    }

    private void step(int by) {
        session.goToChapter(index() + by);
    }
}
