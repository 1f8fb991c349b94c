package org.sanwu.db.index;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.Notable;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.training.PuzzleRow;
import org.sanwu.db.training.PuzzleStore;
import org.sanwu.db.training.SetRow;

/** Lists what the database holds for the index. Only revisions are read until a batch's contents are asked for. */
final class Batches {
    private final DataFolder folder;
    private final Map<Long, Listed> studies = new ConcurrentHashMap<>();

    /** A study's chapters, which need not be listed again while its revision stands. */
    private record Listed(long revision, List<Batch> chapters) {}

    Batches(DataFolder folder) {
        this.folder = folder;
    }

    List<Batch> current() {
        return folder.database()
                .read(sql -> Stream.of(chapters(), puzzleSets(), notables())
                        .flatMap(List::stream)
                        .toList());
    }

    private List<Batch> chapters() {
        StudyLibrary library = StudyLibrary.of(folder);
        Map<Long, Long> revisions = library.revisions();
        studies.keySet().retainAll(revisions.keySet());
        List<Batch> all = new ArrayList<>();
        revisions.forEach((id, revision) -> {
            Listed listed = studies.get(id);
            if (listed == null || listed.revision() != revision) {
                listed = new Listed(
                        revision,
                        library.entry(id).map(study -> chapters(library, study)).orElse(List.of()));
                studies.put(id, listed);
            }
            all.addAll(listed.chapters());
        });
        return all;
    }

    private static List<Batch> chapters(StudyLibrary library, StudyEntry study) {
        List<Batch> chapters = new ArrayList<>();
        library.chapterRevisions(study.id())
                .forEach((id, revision) -> chapters.add(new Batch(
                        "chapter " + study.id() + " " + id,
                        revision + "/"
                                + UUID.nameUUIDFromBytes(
                                        (study.key() + study.title()).getBytes(StandardCharsets.UTF_8)),
                        () -> library.chapter(study.id(), id).stream()
                                .flatMap(chapter -> nodes(study, chapter))
                                .toList())));
        return chapters;
    }

    private static Stream<Occurrence> nodes(StudyEntry study, Chapter chapter) {
        return chapter.top().stream()
                .map(place -> new Occurrence(
                        Scope.STUDIES,
                        Long.toString(study.id()),
                        study.title(),
                        chapter.title(),
                        place.numberedMove(),
                        new Address(chapter.id(), place.path()),
                        words(chapter, place),
                        place.position()));
    }

    /** The start of a game also answers to its players and its event. */
    private static String words(Chapter chapter, Place place) {
        String before = place.isRoot()
                ? PlayedGame.of(chapter).names()
                : place.annotations().before();
        return (before + "\n" + place.annotations().after()).strip();
    }

    private List<Batch> puzzleSets() {
        PuzzleStore store = new PuzzleStore(folder.database());
        return store.sets().stream()
                .map(set -> new Batch(
                        "puzzles " + set.id(),
                        set.revision() + "/" + set.title().hashCode(),
                        () -> store.puzzles(set.id()).stream()
                                .map(puzzle -> occurrence(set, puzzle))
                                .toList()))
                .toList();
    }

    /** Its title and themes are what was written about it. */
    private static Occurrence occurrence(SetRow set, PuzzleRow puzzle) {
        String words = (puzzle.title() + "\n" + puzzle.themes().replace(",", ", ")).strip();
        return new Occurrence(
                Scope.PUZZLES,
                set.id(),
                set.title(),
                puzzle.title(),
                "",
                null,
                words,
                Notation.position(puzzle.position()));
    }

    private List<Batch> notables() {
        Catalogue catalogue = Catalogue.of(folder);
        return catalogue.checksums().entrySet().stream()
                .map(table -> new Batch(
                        "notable " + table.getKey().rules() + " "
                                + table.getKey().material(),
                        table.getValue().toString(),
                        () -> catalogue
                                .notable(table.getKey().rules(), table.getKey().material())
                                .stream()
                                .map(Batches::occurrence)
                                .toList()))
                .sorted(Comparator.comparing(Batch::id))
                .toList();
    }

    private static Occurrence occurrence(Notable notable) {
        Position position = notable.position();
        return new Occurrence(
                Scope.NOTABLE, Material.of(position).toString(), notable.kind().name(), "", "", null, "", position);
    }
}
