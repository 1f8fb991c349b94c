package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.Watch;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.db.library.StudyLibrary;

/** Writes every edit to the library, tries again while that fails, and brings in what others have changed. */
final class Autosave {
    private static final int SAVE_MILLISECONDS = 150;
    private static final int WATCH_MILLISECONDS = 1000;
    private static final int MOST_HELD = 10;

    enum State {
        /** Not in the library, and not edited. */
        FRESH,
        SAVING,
        SAVED,
        FAILED
    }

    private record Round(Map<StudyDocument, StudyDocument.Reply> replies, String failure) {}

    private final Workbench workbench;
    private final StudySession session;
    private final Runnable gone;
    private final javax.swing.Timer soon = new javax.swing.Timer(SAVE_MILLISECONDS, event -> exchange());
    private final List<Runnable> listeners = new ArrayList<>();

    /** The open study first, then the latest ones with their undo histories, and any that are not saved yet. */
    private final List<StudyDocument> held = new CopyOnWriteArrayList<>();

    private StudyDocument open;
    private boolean busy;
    private String failure = "";

    /** {@code gone} runs when the open study has left the library. */
    Autosave(Workbench workbench, StudySession session, Runnable gone) {
        this.workbench = workbench;
        this.session = session;
        this.gone = gone;
        open = new StudyDocument(session.study());
        open(open, session.address());
        soon.setRepeats(false);
        session.addListener(change -> {
            if (!change.edited()) return;
            open.edited(session.study());
            if (open.isDirty()) soon.start();
            listeners.forEach(Runnable::run);
        });
        Watch.whileOpen(workbench, WATCH_MILLISECONDS, this::exchange);
        workbench.beforeClose(() -> unsaved().forEach(document -> document.exchange(library())));
        // Opening the database takes longer than the first edit may wait. A fault shows when something is to be saved.
        workbench.jobs().quietly(monitor -> library().revision()).onFault(later -> {});
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    State state() {
        if (open.isDirty()) return failure.isEmpty() ? State.SAVING : State.FAILED;
        return open.id().isPresent() ? State.SAVED : State.FRESH;
    }

    /** Why some study is still not saved; or empty. */
    String failure() {
        return failure;
    }

    Optional<Long> id() {
        return open.id();
    }

    List<StudyDocument> unsaved() {
        return held.stream().filter(StudyDocument::isDirty).toList();
    }

    /** The window's own version of a study. */
    Optional<StudyDocument> held(long id) {
        return held.stream()
                .filter(document -> document.id().equals(Optional.of(id)))
                .findFirst();
    }

    /** The last study of the library that was open before this one. */
    Optional<StudyDocument> previous() {
        return held.stream()
                .skip(1)
                .filter(document -> document.id().isPresent() || document.isDirty())
                .findFirst();
    }

    void open(StudyDocument document, Address cursor) {
        open.leaveAt(session.address());
        open = document;
        held.remove(document);
        held.add(0, document);
        held.removeIf(this::isSpent);
        session.open(document.study(), cursor, document.history());
    }

    private boolean isSpent(StudyDocument earlier) {
        if (earlier.equals(open) || earlier.isDirty()) return false;
        return earlier.id().isEmpty() || earlier.id().equals(open.id()) || held.indexOf(earlier) >= MOST_HELD;
    }

    /** Saves and looks for changes now. */
    void exchange() {
        if (busy) return;
        List<StudyDocument> due = held.stream()
                .filter(document -> document.isDirty()
                        || (document.equals(open) && document.id().isPresent()))
                .toList();
        if (due.isEmpty() && failure.isEmpty()) return;
        busy = true;
        workbench
                .jobs()
                .quietly(monitor -> round(due))
                .onEnd(() -> busy = false)
                .onDone(this::finish);
    }

    private StudyLibrary library() {
        return StudyLibrary.of(workbench.folder());
    }

    private Round round(List<StudyDocument> due) {
        Map<StudyDocument, StudyDocument.Reply> replies = new HashMap<>();
        String failed = "";
        for (StudyDocument document : due) {
            boolean saving = document.isDirty();
            try {
                replies.put(document, document.exchange(library()));
            } catch (RuntimeException e) {
                if (saving) failed = Text.describe(e);
            }
        }
        return new Round(replies, failed);
    }

    private void finish(Round round) {
        failure = round.failure;
        StudyDocument.Reply reply = round.replies.get(open);
        if (reply != null && reply.sent().equals(session.study())) {
            reply.newer().ifPresent(newer -> {
                open.adopt(newer);
                session.edit(Text.of("study.edit.elsewhere"), study -> newer.study());
            });
            if (reply.gone()) {
                StudyDocument binned = open;
                gone.run();
                held.remove(binned);
            }
        }
        if (failure.isEmpty() && !unsaved().isEmpty()) soon.start();
        listeners.forEach(Runnable::run);
    }
}
