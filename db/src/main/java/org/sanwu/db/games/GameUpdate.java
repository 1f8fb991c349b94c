package org.sanwu.db.games;

import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.index.Hits;
import org.sanwu.db.index.IndexFiles;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/**
 * Brings the index of games in step with the library. A commit notes the revision of the library and of each study, and a
 * document that of its chapter, so an edit costs one chapter however many games there are.
 */
final class GameUpdate implements IndexFiles.Update {
    /** Raised whenever documents change their form, so that an index in another form is rebuilt. */
    private static final String FORM = "1";

    private static final String FORM_NOTE = "form";
    private static final String LIBRARY_NOTE = "library";

    private final StudyLibrary library;
    private final GameDocuments documents = new GameDocuments();

    /** Read before all else, so that what changes during the update is found by the next. */
    private final String revision;

    GameUpdate(StudyLibrary library) {
        this.library = library;
        revision = Long.toString(library.revision());
    }

    @Override
    public boolean isMetBy(Map<String, String> notes) {
        return FORM.equals(notes.get(FORM_NOTE)) && revision.equals(notes.get(LIBRARY_NOTE));
    }

    @Override
    public void apply(IndexWriter writer, Map<String, String> notes, Monitor monitor) throws IOException {
        notes.remove(LIBRARY_NOTE);
        if (!FORM.equals(notes.remove(FORM_NOTE))) {
            writer.deleteAll();
            notes.clear();
        }
        try (DirectoryReader before = DirectoryReader.open(writer)) {
            updateStudies(writer, before, notes, monitor);
        }
        notes.put(FORM_NOTE, FORM);
        if (!monitor.cancelled()) notes.put(LIBRARY_NOTE, revision);
    }

    private void updateStudies(IndexWriter writer, IndexReader before, Map<String, String> notes, Monitor monitor)
            throws IOException {
        Map<Long, Long> revisions = library.revisions();
        List<Long> gone = notes.keySet().stream()
                .map(Long::valueOf)
                .filter(id -> !revisions.containsKey(id))
                .toList();
        if (!gone.isEmpty()) writer.deleteDocuments(LongPoint.newSetQuery(GameDocuments.STUDY, gone));
        gone.forEach(id -> notes.remove(id.toString()));
        List<Long> stale = revisions.keySet().stream()
                .filter(id -> !String.valueOf(revisions.get(id)).equals(notes.get(id.toString())))
                .toList();
        for (int i = 0; i < stale.size() && !monitor.cancelled(); i++) {
            StudyEntry study = library.entry(stale.get(i)).orElse(null);
            if (study == null) continue;
            updateChapters(writer, before, study, monitor.part((double) i / stale.size(), 1.0 / stale.size()));
            notes.put(Long.toString(study.id()), monitor.cancelled() ? "" : Long.toString(study.revision()));
        }
    }

    private void updateChapters(IndexWriter writer, IndexReader before, StudyEntry study, Monitor monitor)
            throws IOException {
        boolean bareToo = PlayedGame.mayHoldBareGames(study.headers());
        Map<String, String> stale = new HashMap<>();
        Map<String, Integer> places = new HashMap<>();
        library.chapterRevisions(study.id()).forEach((id, changed) -> {
            stale.put(id, changed + (bareToo ? "+" : ""));
            places.put(id, places.size());
        });
        Hits.each(before, LongPoint.newExactQuery(GameDocuments.STUDY, study.id()), leaf -> {
            BinaryDocValues stamps = DocValues.getBinary(leaf.reader(), GameDocuments.STAMP);
            return doc -> {
                stamps.advanceExact(doc);
                String[] stampAndId = stamps.binaryValue().utf8ToString().split(" ", 2);
                if (!stale.remove(stampAndId[1], stampAndId[0]))
                    writer.deleteDocuments(GameDocuments.chapter(study.id(), stampAndId[1]));
            };
        });
        Iterator<Chapter> chapters = library.chapters(study, stale.keySet()).iterator();
        for (int done = 0; !monitor.cancelled() && chapters.hasNext(); done++) {
            monitor.progress((double) done / stale.size());
            Chapter chapter = chapters.next();
            writer.addDocument(documents.of(
                    study.id(),
                    places.getOrDefault(chapter.id(), 0),
                    chapter,
                    stale.getOrDefault(chapter.id(), ""),
                    PlayedGame.isGame(chapter, bareToo)));
        }
    }
}
