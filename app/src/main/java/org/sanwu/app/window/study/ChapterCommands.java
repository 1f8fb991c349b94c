package org.sanwu.app.window.study;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.NewGame;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The commands that add chapters and step through them. None of those that begin something touches a tree. */
final class ChapterCommands {
    private final Workbench workbench;
    private final StudySession session;

    ChapterCommands(Workbench workbench, Commands commands, StudySession session, ShownPosition shownPosition) {
        this.workbench = workbench;
        this.session = session;
        Supplier<Chapter> shown = () -> Chapter.of("", shownPosition.position());
        BooleanSupplier onMove = () -> !session.place().isRoot();
        BooleanSupplier notLast = () -> index() < session.study().chapters().size() - 1;
        commands.add(Group.ADD_CHAPTER, "study.newPosition", null, "ctrl K", () -> addPosition(shown.get()));
        commands.add(Group.ADD_CHAPTER, "study.newChapter", null, "ctrl shift K", () -> addSection(shown.get()));
        commands.add(Group.ADD_CHAPTER, "study.newGame", Icons.ADD, "ctrl G", this::newGame);
        commands.add(
                Group.FROM_HERE, "study.playFromHere", Icons.PLAY, "ctrl P", () -> session.addChapter(shown.get()));
        commands.add(Group.FROM_HERE, "study.chapterFromHere", null, "ctrl shift P", onMove, this::addBranch);
        commands.add(
                Group.GO_TO_CHAPTER, "study.go.previousChapter", null, "PAGE_UP", () -> index() > 0, () -> step(-1));
        commands.add(Group.GO_TO_CHAPTER, "study.go.nextChapter", null, "PAGE_DOWN", notLast, () -> step(1));
    }

    private void newGame() {
        NewGame.ask(workbench, Text.of("study.newGame.title"), session.chapter().rules())
                .ifPresent(this::begin);
    }

    private void addBranch() {
        Place first = session.place();
        session.addChapter(Chapter.of(Text.of("study.afterMove", first.numberedMove()), first.node()));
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
    void addSetUp(Chapter added) {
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
        session.insert(
                Text.of("study.edit.addChapter"),
                session.gapAfter(),
                List.of(BoardTurn.keep(added, BoardTurn.of(session.place()))));
    }

    private void addSection(Chapter added) {
        Dialogs.ask(workbench.window(), Text.of("study.chapterTitle"), "", Text.of("study.choice.add"))
                .ifPresent(title -> session.insert(
                        Text.of("study.edit.addChapter"),
                        session.gapAfter().afterSection(),
                        List.of(added.withTitle(title))));
    }

    private int index() {
        return session.study().indexOf(session.chapter().id());
    }

    private void step(int by) {
        session.goToChapter(index() + by);
    }
}
