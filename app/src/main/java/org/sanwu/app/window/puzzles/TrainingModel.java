package org.sanwu.app.window.puzzles;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.Action;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzleSet;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;
import org.sanwu.puzzles.training.PuzzleAttempt;

/** What the Puzzles page knows of the database, for the event thread. Changes are made in order, in the background. */
final class TrainingModel {
    private static final String RATINGS = "puzzles.ratings";

    private final DataFolder folder;
    private final Settings settings;
    private final Lane lane;
    private final List<Consumer<Roll>> listeners = new ArrayList<>();
    private final List<Consumer<Roll>> waiting = new ArrayList<>();
    private @Nullable Roll roll;

    /** The database at one moment, and whether the teacher lets ratings be seen. */
    record Roll(
            List<Pupil> pupils,
            Pupil pupil,
            Logbook history,
            List<PuzzleSet> sets,
            long revision,
            boolean showsRatings) {
        Optional<PuzzleSet> set(String id) {
            return sets.stream().filter(set -> set.id().equals(id)).findFirst();
        }

        /** Where each puzzle is, by its id; of several sets that hold it, the last. */
        Map<String, PuzzleLibrary.Entry> places() {
            Map<String, PuzzleLibrary.Entry> places = new HashMap<>();
            for (PuzzleSet set : sets) {
                int number = 0;
                for (Puzzle puzzle : set.puzzles())
                    places.put(puzzle.id(), new PuzzleLibrary.Entry(set, ++number, puzzle));
            }
            return places;
        }
    }

    TrainingModel(Workbench workbench) {
        folder = workbench.folder();
        settings = workbench.settings();
        lane = workbench.jobs().inOrder();
    }

    /** Hides or shows the ratings of all pupils, which are kept either way. */
    Action ratingsSwitch() {
        return Actions.toggle(Text.of("trainer.showRatings"), null, null, settings.get(RATINGS, true), shown -> {
            settings.put(RATINGS, shown);
            refresh();
        });
    }

    /** The listener hears whenever the roll has changed. */
    void addListener(Consumer<Roll> listener) {
        listeners.add(listener);
    }

    /** Runs the action now, or as soon as the database has been read. */
    void with(Consumer<Roll> action) {
        if (roll != null) action.accept(roll);
        else waiting.add(action);
    }

    /** Looks for what other pages and processes have changed. */
    Job<Roll> refresh() {
        return change(unused -> {});
    }

    boolean isBusy() {
        return lane.isBusy();
    }

    Job<Roll> changePupils(Consumer<Pupils> change) {
        return change(home -> change.accept(new Pupils(home.database())));
    }

    Job<Roll> changeSets(Consumer<PuzzleLibrary> change) {
        return change(home -> change.accept(PuzzleLibrary.of(home)));
    }

    /** Where one go at a puzzle is marked. The first grade is rated; a later one can only turn a miss into a correction. */
    Consumer<Grade> markSheet(Pupil pupil, Puzzle puzzle) {
        AtomicReference<@Nullable PuzzleAttempt> saved = new AtomicReference<>();
        return grade -> changePupils(pupils -> {
            PuzzleAttempt first = saved.get();
            if (first != null && grade != Grade.CORRECTED) return;
            PuzzleAttempt attempt =
                    first == null ? pupils.history(pupil).attempt(puzzle, grade, Instant.now()) : first.corrected();
            pupils.save(pupil, attempt);
            saved.set(attempt);
        });
    }

    private Job<Roll> change(Consumer<DataFolder> change) {
        Roll known = roll;
        return lane.run(monitor -> {
                    change.accept(folder);
                    return read(known);
                })
                .onDone(this::adopt);
    }

    private Roll read(@Nullable Roll known) {
        PuzzleLibrary library = PuzzleLibrary.of(folder);
        Pupils pupils = new Pupils(folder.database());
        Pupil pupil = pupils.current();
        long revision = library.revision();
        List<PuzzleSet> sets = known != null && known.revision() == revision ? known.sets() : library.sets();
        return new Roll(pupils.all(), pupil, pupils.history(pupil), sets, revision, settings.get(RATINGS, true));
    }

    private void adopt(Roll fresh) {
        if (fresh.equals(roll)) return;
        roll = fresh;
        listeners.forEach(listener -> listener.accept(fresh));
        waiting.forEach(action -> action.accept(fresh));
        waiting.clear();
    }
}
