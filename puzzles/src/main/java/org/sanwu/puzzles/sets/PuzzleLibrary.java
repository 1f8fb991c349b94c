package org.sanwu.puzzles.sets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.records.PuzzlePack;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.Database;
import org.sanwu.db.training.PuzzleRow;
import org.sanwu.db.training.PuzzleStore;
import org.sanwu.db.training.SetRow;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** All puzzle sets of a data folder. Every method goes to the database, and any thread may call it. */
public final class PuzzleLibrary {
    private final Database database;
    private final PuzzleStore store;

    /**
     * What came of an import.
     *
     * @param set nothing if no puzzle was proved
     * @param present whether the library had that set already
     */
    public record Imported(Optional<PuzzleSet> set, boolean present, List<SetCheck.Rejection> rejected) {}

    /** A puzzle with the set that holds it, and its number there from 1. */
    public record Entry(PuzzleSet set, int number, Puzzle puzzle) {}

    private PuzzleLibrary(Database database) {
        this.database = database;
        store = new PuzzleStore(database);
        List<SetRow> stored = store.sets();
        for (BuiltIn builtIn : BuiltIn.ALL) {
            long checksum = builtIn.checksum();
            if (!stored.contains(new SetRow(builtIn.id(), builtIn.id(), true, checksum))) save(builtIn.set(), checksum);
        }
    }

    /** The folder's library. The first call brings the built-in sets in the database up to date. */
    public static PuzzleLibrary of(DataFolder folder) {
        return folder.service(PuzzleLibrary.class, home -> new PuzzleLibrary(home.database()));
    }

    /** The built-in sets in their order, and then the user's by title. */
    public List<PuzzleSet> sets() {
        List<String> ids = BuiltIn.ALL.stream().map(BuiltIn::id).toList();
        return database.read(sql -> store.sets().stream()
                .sorted(Comparator.comparingInt(row -> row.builtIn() ? ids.indexOf(row.id()) : ids.size()))
                .map(this::load)
                .toList());
    }

    /** A number that changes whenever {@link #sets()} does, in this process or another. */
    public long revision() {
        return store.revision();
    }

    /** Adds a set of proved puzzles, unless the user has one with the same title and puzzles; returns the one stored. */
    public PuzzleSet add(PuzzleSet set) {
        return database.writeAndGet(sql -> store.sets().stream()
                .filter(row -> !row.builtIn() && row.title().equals(set.title()))
                .map(this::load)
                .filter(same -> same.puzzles().equals(set.puzzles()))
                .findFirst()
                .orElseGet(() -> save(set, 0)));
    }

    /** Checks a study for which {@link PuzzlePgn#yieldsSet} holds, and stores the puzzles whose claims are proved. */
    public Imported importSet(Study study, Values values) {
        Study claims = PuzzlePack.isPack(study) ? PuzzlePgn.withGoals(study, new Judge(values)) : study;
        SetCheck check = SetCheck.of(claims, values);
        List<String> before = store.sets().stream().map(SetRow::id).toList();
        Optional<PuzzleSet> set = Optional.of(check.proved())
                .filter(proved -> !proved.isEmpty())
                .map(proved -> add(PuzzleSet.of(study.title(), proved)));
        return new Imported(set, set.map(PuzzleSet::id).filter(before::contains).isPresent(), check.rejected());
    }

    /** Changes one of the user's sets as it now stands in the database. One that has gone meanwhile comes back. */
    public PuzzleSet edit(PuzzleSet set, UnaryOperator<PuzzleSet> change) {
        if (set.builtIn()) throw new IllegalArgumentException("a built-in set cannot be edited");
        return database.writeAndGet(sql -> {
            Optional<SetRow> row = store.sets().stream()
                    .filter(each -> each.id().equals(set.id()))
                    .findFirst();
            return save(
                    change.apply(row.map(this::load).orElse(set)),
                    row.map(SetRow::revision).orElse(0L) + 1);
        });
    }

    public void delete(PuzzleSet set) {
        store.delete(set.id());
    }

    /** The stored puzzles that are this position but for a symmetry or a swap of colours. */
    public List<Entry> twins(Position position) {
        String key = Images.key(position);
        List<Entry> twins = new ArrayList<>();
        for (PuzzleSet set : sets()) {
            for (int i = 0; i < set.puzzles().size(); i++) {
                Puzzle puzzle = set.puzzles().get(i);
                if (Images.key(puzzle.position()).equals(key)) twins.add(new Entry(set, i + 1, puzzle));
            }
        }
        return twins;
    }

    private PuzzleSet load(SetRow set) {
        List<Puzzle> puzzles = new ArrayList<>();
        for (PuzzleRow row : store.puzzles(set.id())) {
            Position position = Notation.position(row.position());
            List<Move> solution =
                    MovePath.parse(position.board(), row.solution()).moves();
            puzzles.add(new Puzzle(
                    position,
                    Goal.parse(row.goal()),
                    solution,
                    Theme.parseAll(row.themes()),
                    row.rating(),
                    row.title()));
        }
        return new PuzzleSet(set.id(), set.title(), set.builtIn(), puzzles);
    }

    private PuzzleSet save(PuzzleSet set, long revision) {
        List<PuzzleRow> rows = set.puzzles().stream()
                .map(puzzle -> new PuzzleRow(
                        puzzle.position().toString(),
                        puzzle.goal().toString(),
                        puzzle.solutionText(),
                        Theme.join(puzzle.themes()),
                        puzzle.rating(),
                        puzzle.title()))
                .toList();
        store.save(new SetRow(set.id(), set.title(), set.builtIn(), revision), rows);
        return set;
    }
}
