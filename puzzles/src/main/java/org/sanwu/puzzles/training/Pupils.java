package org.sanwu.puzzles.training;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.sanwu.db.home.Database;
import org.sanwu.db.progress.ProgressStore;
import org.sanwu.db.training.PupilStore;

/** The profiles on this computer, of which there is always one. Every method goes to the database. */
public final class Pupils {
    /** The same on every computer, so that a restored backup joins it and does not stand beside it. */
    private static final Pupil FIRST = new Pupil("first", "");

    private static final int LONGEST_NAME = 40;

    private final Database database;
    private final PupilStore store;

    public Pupils(Database database) {
        this.database = database;
        store = new PupilStore(database);
    }

    /** Everyone, by name. */
    public List<Pupil> all() {
        return byRecency().stream()
                .sorted(Comparator.comparing(Pupil::name, Collator.getInstance(Locale.CHINESE)))
                .toList();
    }

    /** The one chosen last. */
    public Pupil current() {
        return byRecency().get(0);
    }

    public void choose(Pupil pupil) {
        store.choose(pupil.id(), pupil.name());
    }

    /** Adds and chooses a pupil; throws a {@link TrainingFault}. */
    public Pupil add(String name) {
        return rename(new Pupil(UUID.randomUUID().toString(), ""), name);
    }

    /** Renames and chooses a pupil; throws a {@link TrainingFault}. */
    public Pupil rename(Pupil pupil, String name) {
        Pupil named = new Pupil(
                pupil.id(), name.replaceAll("[\\s\\p{Z}\\p{Cc}]+", " ").strip());
        if (named.name().isEmpty()) throw TrainingFault.NAME_EMPTY.exception();
        if (named.name().length() > LONGEST_NAME) throw TrainingFault.NAME_TOO_LONG.exception(LONGEST_NAME);
        database.write(sql -> {
            for (Pupil other : byRecency()) {
                if (!other.id().equals(named.id()) && other.name().equalsIgnoreCase(named.name()))
                    throw TrainingFault.NAME_TAKEN.exception(other.name());
            }
            choose(named);
        });
        return named;
    }

    /** Removes a pupil with every attempt, and the progress in lessons. */
    public void delete(Pupil pupil) {
        database.write(sql -> {
            store.delete(pupil.id());
            new ProgressStore(database).forget(pupil.id());
        });
    }

    public Logbook history(Pupil pupil) {
        return new Logbook(
                store.attempts(pupil.id()).stream().map(PuzzleAttempt::of).toList());
    }

    /** Stores an attempt, or the new grade of one that is stored. */
    public void save(Pupil pupil, PuzzleAttempt attempt) {
        store.save(pupil.id(), attempt.row());
    }

    private List<Pupil> byRecency() {
        Map<String, String> names = store.names();
        if (names.isEmpty()) {
            choose(FIRST);
            return List.of(FIRST);
        }
        return names.entrySet().stream()
                .map(entry -> new Pupil(entry.getKey(), entry.getValue()))
                .toList();
    }
}
