package org.sanwu.db.index;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Monitor;

/**
 * Brings the index in step with the database and the tables. Each commit notes, for every batch, the revision that was
 * indexed and the tables that gave its values, so whichever process comes next sees what is left to do.
 */
final class IndexUpdate implements IndexFiles.Update {
    /** Raised whenever documents change their form, so that an index in another form is rebuilt. */
    private static final String FORM = "4";

    private final List<Batch> batches;
    private final TableStore tables;
    private final Map<Game, String> tableStamps = new EnumMap<>(Game.class);
    private final Map<Rules, Features> features = new HashMap<>();

    IndexUpdate(List<Batch> batches, TableStore tables) {
        this.batches = batches;
        this.tables = tables;
        List<TableId> ids = tables.ids();
        List<LayerId> layers = tables.layerIds();
        for (Game game : Game.values()) {
            String files = Stream.concat(
                            ids.stream().filter(id -> id.rules().game() == game).map(id -> id.file(tables.directory())),
                            layers.stream()
                                    .filter(id -> id.rules().game() == game)
                                    .map(id -> id.file(tables.directory())))
                    .map(Path::toFile)
                    .map(file -> file + " " + file.length() + " " + file.lastModified())
                    .collect(Collectors.joining("\n"));
            tableStamps.put(game, game + "=" + UUID.nameUUIDFromBytes(files.getBytes(StandardCharsets.UTF_8)));
        }
    }

    @Override
    public boolean isMetBy(Map<String, String> notes) {
        return notes.size() == batches.size() && batches.stream().allMatch(batch -> isFresh(batch, notes));
    }

    private boolean isFresh(Batch batch, Map<String, String> notes) {
        String note = notes.getOrDefault(batch.id(), "");
        return note.equals(note(batch, Arrays.stream(Game.values()).filter(game -> note.contains(" " + game + "="))));
    }

    private String note(Batch batch, Stream<Game> games) {
        return FORM + " " + batch.revision()
                + games.map(game -> " " + tableStamps.get(game)).collect(Collectors.joining());
    }

    @Override
    public void apply(IndexWriter writer, Map<String, String> notes, Monitor monitor) throws IOException {
        Set<String> gone = new HashSet<>(notes.keySet());
        batches.forEach(batch -> gone.remove(batch.id()));
        for (String id : gone) writer.deleteDocuments(new Term(Documents.BATCH, id));
        notes.keySet().removeAll(gone);
        List<Batch> stale =
                batches.stream().filter(batch -> !isFresh(batch, notes)).toList();
        for (int i = 0; i < stale.size() && !monitor.cancelled(); i++) {
            Batch batch = stale.get(i);
            monitor.progress((double) i / stale.size());
            notes.put(batch.id(), replace(writer, batch, monitor));
        }
    }

    /** Returns the batch's new note, which is empty if it was left unfinished. */
    private String replace(IndexWriter writer, Batch batch, Monitor monitor) throws IOException {
        writer.deleteDocuments(new Term(Documents.BATCH, batch.id()));
        Set<Game> games = EnumSet.noneOf(Game.class);
        for (Occurrence occurrence : batch.contents().get()) {
            if (monitor.cancelled()) return "";
            Rules rules = occurrence.position().rules();
            Features known = features.computeIfAbsent(rules, unused -> Features.lenient(rules, tables, Monitor.NONE));
            known.set(occurrence.position());
            writer.addDocument(Documents.of(batch.id(), occurrence, known));
            games.add(rules.game());
        }
        return note(batch, games.stream());
    }
}
