package org.sanwu.app.window.lessons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.progress.Progress;
import org.sanwu.db.progress.ProgressStore;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** The lessons that can be played: the built-in courses and the studies that have teaching marks. Read it from a job. */
public final class LessonList {
    private final DataFolder folder;
    private final Map<Course, Tour> courses = new EnumMap<>(Course.class);
    /** By the study's key. A study without marks is remembered too, so that it is not read again. */
    private final Map<String, Known> studies = new HashMap<>();

    private long revision;

    private record Known(long revision, Optional<Tour> tour) {}

    /**
     * One lesson with a pupil's record in it.
     *
     * @param id names it in that record
     * @param study its number in the library; nothing for a course
     */
    record Book(String id, OptionalLong study, Tour tour, Progress progress) {
        Lesson lesson() {
            return tour.lesson();
        }

        /** Where the pupil left off. */
        Playback resume() {
            return new Playback(tour, progress.bookmark().map(tour::nearest).orElse(0), progress);
        }
    }

    record Contents(List<Pupil> pupils, Pupil pupil, List<Book> courses, List<Book> own) {}

    LessonList(DataFolder folder) {
        this.folder = folder;
    }

    /** The user's lessons, the latest first, and then the courses. */
    public static List<Lesson> all(DataFolder folder, Monitor monitor) {
        Contents read = new LessonList(folder).read(monitor);
        return Stream.concat(read.own().stream(), read.courses().stream())
                .map(Book::lesson)
                .toList();
    }

    /** The pupils and the courses, which are quick to read however large the library is. */
    Contents courses() {
        Pupils pupils = new Pupils(folder.database());
        Pupil pupil = pupils.current();
        ProgressStore records = new ProgressStore(folder.database());
        List<Book> builtIn = new ArrayList<>();
        for (Course course : Course.values()) {
            Tour tour = courses.computeIfAbsent(
                    course,
                    unused -> new Tour(Lesson.of(course.load(Text.language().locale()))));
            builtIn.add(new Book(course.id(), OptionalLong.empty(), tour, records.of(pupil.id(), course.id())));
        }
        return new Contents(pupils.all(), pupil, builtIn, List.of());
    }

    /** Whether a study has changed since the list was read, in this process or another. */
    boolean isStale() {
        return StudyLibrary.of(folder).revision() != revision;
    }

    Contents read(Monitor monitor) {
        revision = StudyLibrary.of(folder).revision();
        Contents first = courses();
        ProgressStore records = new ProgressStore(folder.database());
        Pupil pupil = first.pupil();
        List<Book> own = new ArrayList<>();
        List<StudyEntry> entries = new ArrayList<>(StudyLibrary.of(folder).list());
        entries.sort(Comparator.comparing(StudyEntry::changed).reversed());
        for (StudyEntry entry : entries) {
            monitor.throwIfCancelled();
            tour(entry)
                    .ifPresent(tour -> own.add(new Book(
                            entry.key(), OptionalLong.of(entry.id()), tour, records.of(pupil.id(), entry.key()))));
        }
        return new Contents(first.pupils(), pupil, first.courses(), own);
    }

    private Optional<Tour> tour(StudyEntry entry) {
        Known known = studies.get(entry.key());
        if (known == null || known.revision() != entry.revision()) {
            StoredStudy stored = StudyLibrary.of(folder).load(entry.id());
            known = new Known(
                    stored.revision(),
                    Optional.of(Lesson.of(stored.study()))
                            .filter(Lesson::isMarked)
                            .map(Tour::new));
            studies.put(entry.key(), known);
        }
        return known.tour();
    }
}
