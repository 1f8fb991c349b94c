package org.sanwu.puzzles.lesson.check;

import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;

/**
 * One remark of the lesson check.
 *
 * @param proved true for a mark that is wrong, false for one that could not be verified
 */
public record LessonRemark(Chapter chapter, Place place, Subject subject, Fault fault, boolean proved) {
    /** The kind of mark. */
    public enum Subject {
        DIAGRAM,
        CLAIM,
        GLYPH,
        QUESTION
    }

    public Address address() {
        return new Address(chapter.id(), place.path());
    }

    @Override
    public String toString() {
        return chapter.title() + " [" + place + "] " + fault;
    }
}
