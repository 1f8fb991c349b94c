package org.sanwu.app.window.library;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.app.text.Text;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/** The studies of the library as last read, and which of them the user wants to see. It needs no window. */
record StudyListing(long revision, List<StudyEntry> entries) {
    static final StudyListing UNREAD = new StudyListing(-1, List.of());

    /** This listing if the library has not changed, or else a new one. It waits for the database. */
    StudyListing refreshed(StudyLibrary library) {
        long now = library.revision();
        if (now == revision) return this;
        return new StudyListing(
                now,
                Stream.concat(library.list().stream(), library.bin().stream())
                        .sorted(Comparator.comparing(StudyEntry::changed)
                                .thenComparing(StudyEntry::id)
                                .reversed())
                        .toList());
    }

    /** The studies in or outside the bin that match the words and have the tag, unless that is empty. */
    List<StudyEntry> select(boolean binned, String words, String tag) {
        return entries.stream()
                .filter(entry -> entry.binned() == binned && entry.matches(words))
                .filter(entry -> tag.isEmpty() || entry.tags().contains(tag))
                .toList();
    }

    List<String> tags() {
        return entries.stream()
                .filter(entry -> !entry.binned())
                .flatMap(entry -> entry.tags().stream())
                .distinct()
                .sorted(Collator.getInstance(Text.language().locale()))
                .toList();
    }
}
