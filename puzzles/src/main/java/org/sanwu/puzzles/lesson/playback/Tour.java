package org.sanwu.puzzles.lesson.playback;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.db.progress.Progress;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * Every node of a lesson in the order in which it is shown to a class. At a fork the variations come first, each
 * followed by a return to the fork, so that the main line is never left once it has gone on. After a question the
 * answer comes first: its variations are seen only by playing or choosing them.
 */
public final class Tour {
    private final Lesson lesson;
    private final List<Stop> stops = new ArrayList<>();
    private final Map<Address, Integer> firstVisits = new HashMap<>();
    private final Map<Address, Integer> numbers = new HashMap<>();
    private final List<Stop> questions;

    /**
     * One position on show.
     *
     * @param again whether it is a return to a fork
     * @param aside whether it lies in a variation of a question, which stepping passes over
     */
    public record Stop(Lesson.Section section, Chapter chapter, Place place, boolean again, boolean aside) {
        public Address address() {
            return new Address(chapter.id(), place.path());
        }

        /** Names a question by its position and answer, so that a pupil's record survives edits and translation. */
        public String questionId() {
            return place.position()
                    + (place.node().children().isEmpty()
                            ? ""
                            : ";" + place.child(0).move());
        }

        public Optional<Question> question() {
            return Question.at(place);
        }
    }

    public Tour(Lesson lesson) {
        this.lesson = lesson;
        for (Lesson.Section section : lesson.sections()) {
            for (Chapter chapter : section.chapters()) add(new Stop(section, chapter, chapter.top(), false, false));
        }
        questions = stops.stream()
                .filter(stop ->
                        !stop.again() && !stop.aside() && stop.question().isPresent())
                .toList();
        for (Stop question : questions) numbers.put(question.address(), numbers.size() + 1);
    }

    private void add(Stop start) {
        Deque<Stop> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Stop stop = waiting.pop();
            firstVisits.putIfAbsent(stop.address(), stops.size());
            stops.add(stop);
            List<Place> children = stop.again() ? List.of() : stop.place().children();
            if (children.isEmpty()) continue;
            boolean aside = stop.aside() || stop.question().isPresent();
            waiting.push(new Stop(stop.section(), stop.chapter(), children.get(0), false, stop.aside()));
            for (int i = children.size() - 1; i > 0; i--) {
                waiting.push(new Stop(stop.section(), stop.chapter(), stop.place(), true, aside));
                waiting.push(new Stop(stop.section(), stop.chapter(), children.get(i), false, aside));
            }
        }
    }

    public Lesson lesson() {
        return lesson;
    }

    public Stop stop(int index) {
        return stops.get(index);
    }

    public int size() {
        return stops.size();
    }

    /** Where a node is first shown, if the lesson has it. */
    public OptionalInt find(Address address) {
        Integer index = firstVisits.get(address);
        return index == null ? OptionalInt.empty() : OptionalInt.of(index);
    }

    /** Where a place in the same chapter as a stop is first shown. */
    public int find(Stop beside, Place place) {
        return find(new Address(beside.chapter().id(), place.path())).orElseThrow();
    }

    public Progress.Bookmark bookmark(Stop stop) {
        return new Progress.Bookmark(
                lesson.bookmarkNumber(stop.chapter()),
                stop.place().path().toString(),
                stop.place().position().toString());
    }

    /**
     * Where a bookmarked node is first shown: in another chapter if only there its moves still lead to its position. If it
     * is gone, the last one on the way to it that is left.
     */
    public int nearest(Progress.Bookmark bookmark) {
        Chapter numbered = lesson.bookmarked(bookmark.chapter());
        Chapter chapter = Stream.concat(Stream.of(numbered), lesson.study().chapters().stream())
                .filter(each -> reached(each, bookmark).position().toString().equals(bookmark.position()))
                .findFirst()
                .orElse(numbered);
        return find(new Address(chapter.id(), reached(chapter, bookmark).path()))
                .orElseThrow();
    }

    private static Place reached(Chapter chapter, Progress.Bookmark bookmark) {
        try {
            return chapter.nearest(MovePath.parse(chapter.start().board(), bookmark.moves()));
        } catch (FaultException anotherBoard) {
            return chapter.top();
        }
    }

    /** The stop that a step leads to; nothing at the end of the lesson. */
    public OptionalInt next(int index) {
        Stop stop = stops.get(index);
        if (stop.question().isPresent() && !stop.place().node().children().isEmpty())
            return OptionalInt.of(find(stop, stop.place().child(0)));
        if (index + 1 == stops.size()) return OptionalInt.empty();
        Stop following = stops.get(index + 1);
        return following.again() && following.question().isPresent()
                ? find(following.address())
                : OptionalInt.of(index + 1);
    }

    /** The stop that a step back leads to; nothing at the start of the lesson. */
    public OptionalInt previous(int index) {
        Stop stop = stops.get(index);
        Place parent = stop.place().parent();
        if (!stop.again() && !stop.place().isRoot() && Question.at(parent).isPresent())
            return OptionalInt.of(find(stop, parent));
        return index == 0 ? OptionalInt.empty() : OptionalInt.of(index - 1);
    }

    /**
     * Where a step leads from an answer to the question at this stop. After a right one it is to what the lesson still
     * has to say below the question, or else past it. After any other it is along that move's variation, if there is one.
     */
    public OptionalInt after(int question, Task.Step step) {
        Stop asked = stops.get(question);
        Task task = step.shown();
        Optional<Place> branch = task.written()
                .filter(place -> !place.path().startsWith(asked.place().child(0).path()))
                .filter(place -> Question.at(place).isPresent()
                        || !place.node().children().isEmpty());
        if (branch.isPresent()
                && (step.verdict().passes() || step.before().line().isRoot())) {
            int reached = find(asked, branch.get());
            return stops.get(reached).question().isPresent() ? OptionalInt.of(reached) : next(reached);
        }
        if (!step.verdict().passes()) return OptionalInt.empty();

        MovePath played = step.twin()
                .map(Place::path)
                .orElse(asked.place().path().then(task.line().moves()));
        // Bare moves show what a single move leads to, but add nothing to a line that the pupil has played.
        boolean worthShowing = task.line().length() == 1 && task.written().isPresent();
        OptionalInt firstUnseen = OptionalInt.empty();
        OptionalInt at = next(question);
        for (; isBelow(at, asked); at = next(at.getAsInt())) {
            Stop stop = stops.get(at.getAsInt());
            if (played.startsWith(stop.place().path()) && stop.question().isEmpty()) continue;
            if (firstUnseen.isEmpty()) firstUnseen = at;
            if (worthShowing
                    || !stop.place().annotations().withGlyphs(List.of()).isEmpty()) return firstUnseen;
        }
        return at;
    }

    /** The stop after a question that gives nothing of its answer away, unless a further question stands in that. */
    public OptionalInt skip(int question) {
        OptionalInt at = next(question);
        while (isBelow(at, stops.get(question))
                && stops.get(at.getAsInt()).question().isEmpty()) at = next(at.getAsInt());
        return at;
    }

    /** The nearest question of whose solution this stop is a part. */
    public OptionalInt questionAbove(int index) {
        Stop stop = stops.get(index);
        return Question.above(stop.place()).stream()
                .mapToInt(question -> find(stop, question))
                .findFirst();
    }

    /** Whether there is a stop, and it shows a move that follows on from the other's. */
    public boolean isBelow(OptionalInt index, Stop other) {
        if (index.isEmpty()) return false;
        Stop stop = stops.get(index.getAsInt());
        return stop.chapter().id().equals(other.chapter().id())
                && !stop.place().isRoot()
                && stop.place().parent().path().startsWith(other.place().path());
    }

    /** The questions that stepping through the lesson meets, in order. Homework names a task by its place here. */
    public List<Stop> questions() {
        return questions;
    }

    /** Counts the {@link #questions} from 1; 0 for any other stop. */
    public int number(Stop stop) {
        return numbers.getOrDefault(stop.address(), 0);
    }
}
