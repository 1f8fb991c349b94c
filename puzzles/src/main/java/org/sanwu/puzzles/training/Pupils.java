package org.sanwu.puzzles.training;

import static org.sanwu.db.training.PupilStore.key;

import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.db.home.Database;
import org.sanwu.db.progress.ProgressStore;
import org.sanwu.db.training.PupilStore;

/** The pupils of the trainer, the lessons and the class, of whom there is always one. Every method goes to the database. */
public final class Pupils {
    private static final Pupil FIRST = new Pupil(PupilStore.FIRST, "");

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

    /** Everyone who has a name. */
    public List<Pupil> inClass() {
        return all().stream().filter(pupil -> !pupil.name().isEmpty()).toList();
    }

    /** Those whose name this is, in any letter case, width or spacing: one at most, unless a restore has joined two lists. */
    public List<Pupil> called(String name) {
        return inClass().stream()
                .filter(pupil -> key(pupil.name()).equals(key(name)))
                .toList();
    }

    /** Adds a pupil; throws a {@link TrainingFault}. */
    public Pupil add(String name) {
        return rename(new Pupil(UUID.randomUUID().toString(), ""), name);
    }

    /** Adds a pupil for each name, and returns why it left out any. */
    public List<Fault> addAll(List<String> names) {
        return database.writeAndGet(sql -> {
            List<Fault> refusals = new ArrayList<>();
            Set<String> listed = new HashSet<>();
            for (String name : names) {
                Optional<Fault> refusal = listed.add(key(name))
                        ? refusal(new Pupil("", tidy(name)))
                        : Optional.of(TrainingFault.NAME_TWICE.with(name));
                refusal.ifPresentOrElse(
                        refusals::add, () -> store.put(UUID.randomUUID().toString(), tidy(name)));
            }
            return refusals;
        });
    }

    /** Throws a {@link TrainingFault}. */
    public Pupil rename(Pupil pupil, String name) {
        Pupil named = new Pupil(pupil.id(), tidy(name));
        database.write(sql -> {
            Optional<Fault> refusal = refusal(named);
            if (refusal.isPresent()) throw new FaultException(List.of(refusal.get()));
            store.put(named.id(), named.name());
        });
        return named;
    }

    static String tidy(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[\\s\\p{Z}\\p{Cc}\\uFEFF\\u200B]+", " ")
                .strip();
    }

    private Optional<Fault> refusal(Pupil pupil) {
        String name = pupil.name();
        if (key(name).isEmpty()) return Optional.of(TrainingFault.NAME_EMPTY.with());
        if (name.length() > LONGEST_NAME)
            return Optional.of(TrainingFault.NAME_TOO_LONG.with(LONGEST_NAME, Typing.excerpt(name)));
        return called(name).stream()
                .filter(other -> !other.id().equals(pupil.id()))
                .findFirst()
                .map(other -> TrainingFault.NAME_TAKEN.with(other.name()));
    }

    /** Removes a pupil with every attempt, the homework and the progress in lessons. */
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
