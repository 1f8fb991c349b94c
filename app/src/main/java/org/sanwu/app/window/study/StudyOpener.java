package org.sanwu.app.window.study;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/** Puts studies and positions on the Analyse page, and remembers the last place there. */
final class StudyOpener {
    private final Workbench workbench;
    private final StudySession session;
    private final Autosave autosave;
    private final Lane loading;

    StudyOpener(Workbench workbench, StudySession session) {
        this.workbench = workbench;
        this.session = session;
        autosave = new Autosave(workbench, session, this::leaveBinned);
        loading = workbench.jobs().latest();
        autosave.addListener(this::rememberPlace);
        // The save on closing may be the study's first, which gives it its number.
        workbench.beforeClose(
                () -> autosave.id().ifPresent(id -> workbench.settings().put("study.id", id)));
    }

    /** A study of one chapter, named for its game and the day. Moves that are tried out in it count as no game. */
    static Study fresh(Chapter chapter) {
        String day = Text.day(LocalDate.now(ZoneId.systemDefault()));
        return Study.of(Text.of("study.freshTitle", chapter.rules().game(), day), chapter)
                .withHeaders(List.of(PlayedGame.ANALYSIS));
    }

    /** The study with which the page opens: the position that was last looked at, until {@link #resume} finds more. */
    static Study first(Settings settings) {
        Position start;
        try {
            start = Notation.position(settings.get("study.start", ""));
        } catch (FaultException absentOrDamaged) {
            start = Game.CHENGSAN.rules().start();
        }
        return fresh(Chapter.of("", start));
    }

    Autosave autosave() {
        return autosave;
    }

    /** Opens a new study, which goes into the library when it is first edited. */
    void start(Chapter chapter) {
        begin(new StudyDocument(fresh(chapter)));
    }

    /** Opens a new study, which goes into the library as it is. */
    void keep(Study study) {
        begin(StudyDocument.toBeSaved(study));
    }

    private void begin(StudyDocument document) {
        loading.cancel();
        autosave.open(document, document.cursor());
    }

    void open(long id, @Nullable Address node) {
        if (node != null
                && autosave.id().equals(Optional.of(id))
                && session.study().chapter(node.chapterId()).isPresent()) {
            // A study of many games takes seconds to load.
            loading.cancel();
            session.goTo(node);
        } else {
            load(id).onDone(stored -> show(stored, node));
        }
    }

    /** Returns to the study that was open before, as after looking at a search hit. */
    void openPrevious() {
        autosave.previous().ifPresent(this::begin);
    }

    /** Goes back to where the user last was, unless they have begun something else by the time it has loaded. */
    void resume() {
        Settings settings = workbench.settings();
        int id = settings.get("study.id", 0);
        String chapterId = settings.get("study.chapter", "");
        String moves = settings.get("study.path", "");
        if (id == 0) return;
        load(id).onFault(deletedOrUnreadable -> {}).onDone(stored -> {
            if (autosave.state() != Autosave.State.FRESH) return;
            show(
                    stored,
                    stored.study()
                            .chapter(chapterId)
                            .map(chapter -> address(chapter, moves))
                            .orElse(null));
        });
    }

    void rememberPlace() {
        if (loading.isBusy() && autosave.state() == Autosave.State.FRESH) return;
        Settings settings = workbench.settings();
        settings.put("study.id", autosave.id().orElse(0L));
        settings.put("study.chapter", session.chapter().id());
        settings.put("study.path", session.place().path());
        settings.put(
                "study.start",
                autosave.id().isEmpty()
                        ? session.chapter().start()
                        : session.chapter().rules().start());
    }

    /** Asks for a study, new or old, and adds the chapters to it. */
    void addToStudy(List<Chapter> chapters) {
        offer(chapters, entry -> true, () -> {});
    }

    /** The same with any study but the open one. {@code added} runs once the chapters are stored there. */
    void addToOther(List<Chapter> chapters, Runnable added) {
        Optional<Long> open = autosave.id();
        offer(chapters, entry -> !open.equals(Optional.of(entry.id())), added);
    }

    private void offer(List<Chapter> chapters, Predicate<StudyEntry> offered, Runnable added) {
        List<Chapter> copies = chapters.stream()
                .map(chapter -> chapter.withId(Chapter.newId()))
                .toList();
        if (copies.isEmpty()) return;
        workbench
                .jobs()
                .quietly(monitor -> library().list().stream().filter(offered).toList())
                .onDone(entries -> StudyChoice.ask(
                                workbench,
                                entries,
                                autosave.id(),
                                fresh(copies.get(0)).title())
                        .ifPresent(choice -> add(copies, choice, added)));
    }

    private void add(List<Chapter> chapters, StudyChoice choice, Runnable added) {
        UnaryOperator<Study> append = study -> study.withChapters(
                Stream.concat(study.chapters().stream(), chapters.stream()).toList());
        Runnable done = () -> {
            added.run();
            workbench.status().flash(Text.of("study.addedTo", choice.title()));
        };
        if (choice.id().isPresent() && choice.id().equals(autosave.id())) {
            session.edit(
                    Text.of("study.edit.addChapter"), append.apply(session.study()), Address.start(chapters.get(0)));
            done.run();
            return;
        }
        workbench
                .jobs()
                .quietly(monitor -> {
                    Optional<StoredStudy> base = choice.id().map(library()::load);
                    return base.isPresent()
                            ? library().save(base.get(), append.apply(base.get().study()))
                            : library().add(Study.of(choice.title(), chapters));
                })
                .onDone(stored -> done.run());
    }

    private void leaveBinned() {
        if (workbench.isShowing(PageId.ANALYSE) && !loading.isBusy())
            workbench
                    .status()
                    .flash(Text.of(
                            "study.binned", StudyDetails.shown(session.study().title())));
        Chapter blank = Chapter.of("", session.chapter().rules().start());
        autosave.open(new StudyDocument(fresh(blank)), Address.start(blank));
    }

    private StudyLibrary library() {
        return StudyLibrary.of(workbench.folder());
    }

    private Job<StoredStudy> load(long id) {
        return loading.run(Text.of("study.opening"), monitor -> library().load(id));
    }

    private void show(StoredStudy stored, @Nullable Address node) {
        // The window's version keeps its undo history, and is the only one with any edits that are not yet saved.
        StudyDocument document = autosave.held(stored.id())
                .filter(own -> own.isDirty() || own.study().equals(stored.study()))
                .orElseGet(() -> new StudyDocument(stored));
        autosave.open(
                document,
                node != null ? node : Address.start(document.study().chapters().get(0)));
    }

    private static Address address(Chapter chapter, String moves) {
        try {
            return new Address(chapter.id(), MovePath.parse(chapter.rules().board(), moves));
        } catch (FaultException damagedSetting) {
            return Address.start(chapter);
        }
    }
}
