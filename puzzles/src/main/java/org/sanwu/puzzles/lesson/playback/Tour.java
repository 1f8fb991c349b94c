package org.sanwu.puzzles.lesson.playback;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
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

    /** Where a bookmarked node is first shown, or the last one on the way to it that is left. */
    public int nearest(int bookmarkNumber, String moves) {
        Chapter chapter = lesson.bookmarked(bookmarkNumber);
        MovePath path;
        try {
            path = chapter.nearest(MovePath.parse(chapter.start().board(), moves))
                    .path();
        } catch (FaultException anotherBoard) {
            path = MovePath.ROOT;
        }
        return find(new Address(chapter.id(), path)).orElseThrow();
    }

    /** The stop that a step leads to; nothing at the end of the lesson. */
    public OptionalInt next(int index) {
        Stop stop = stops.get(index);
        if (stop.question().isPresent() && !stop.place().node().children().isEmpty())
            return find(new Address(stop.chapter().id(), stop.place().child(0).path()));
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
            return find(new Address(stop.chapter().id(), parent.path()));
        return index == 0 ? OptionalInt.empty() : OptionalInt.of(index - 1);
    }

    /** The questions that stepping through the lesson meets, in order. */
    public List<Stop> questions() {
        return stops.stream()
                .filter(stop ->
                        !stop.again() && !stop.aside() && stop.question().isPresent())
                .toList();
    }
}
