package org.sanwu.app.window.study;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.History;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/** A study in the window and its tie to the library. One that was only looked at never gets there. */
final class StudyDocument {
    /** No stored study has this revision, so a save from it merges. */
    private static final long OUTDATED = -1;

    /**
     * What the library had to say when {@code sent} was the window's version.
     *
     * @param newer its own version, if that has changes from elsewhere
     * @param gone whether the study is in the bin or deleted
     */
    record Reply(Study sent, Optional<StoredStudy> newer, boolean gone) {}

    private final History history = new History();

    private Address cursor;

    /** The version that is not worth saving, if there is one. */
    private final @Nullable Study first;

    private volatile Study current;
    private volatile @Nullable StoredStudy base;

    private StudyDocument(Study unsaved, @Nullable Study first) {
        cursor = Address.start(unsaved.chapters().get(0));
        this.first = first;
        current = unsaved;
    }

    StudyDocument(Study unsaved) {
        this(unsaved, unsaved);
    }

    StudyDocument(StoredStudy stored) {
        this(stored.study());
        base = stored;
    }

    /** A new study that goes into the library even if it is never edited. */
    static StudyDocument toBeSaved(Study study) {
        return new StudyDocument(study, null);
    }

    History history() {
        return history;
    }

    Study study() {
        return current;
    }

    Optional<Long> id() {
        return Optional.ofNullable(base).map(StoredStudy::id);
    }

    /** The node that was selected when the user left the study. */
    Address cursor() {
        return cursor;
    }

    void leaveAt(Address node) {
        cursor = node;
    }

    void edited(Study study) {
        current = study;
    }

    boolean isDirty() {
        StoredStudy stored = base;
        return !current.equals(stored == null ? first : stored.study());
    }

    /** Goes on from the library's version. */
    void adopt(StoredStudy newer) {
        current = newer.study();
        base = newer;
    }

    /** Saves what has changed here, or else looks for changes there. It waits for the database. */
    synchronized Reply exchange(StudyLibrary library) {
        Study sent = current;
        StoredStudy stored = base;
        if (stored == null) {
            if (!sent.equals(first)) base = library.add(sent);
            return new Reply(sent, Optional.empty(), false);
        }
        Optional<StoredStudy> theirs;
        if (sent.equals(stored.study())) {
            Optional<StudyEntry> entry = library.entry(stored.id()).filter(found -> !found.binned());
            if (entry.isEmpty()) return new Reply(sent, Optional.empty(), true);
            theirs = Optional.of(entry.get().revision() == stored.revision() ? stored : library.load(stored.id()));
        } else {
            theirs = Optional.of(library.save(stored, sent));
        }
        boolean same = theirs.get().study().equals(sent);
        // Until the window adopts their version, its own edits still start from the one that was sent.
        base = new StoredStudy(theirs.get().id(), same ? theirs.get().revision() : OUTDATED, sent);
        return new Reply(sent, same ? Optional.empty() : theirs, false);
    }
}
