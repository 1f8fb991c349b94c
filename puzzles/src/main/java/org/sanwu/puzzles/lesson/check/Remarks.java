package org.sanwu.puzzles.lesson.check;

import java.util.List;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;

/** Where the check of one node's marks of one kind puts what it finds. */
record Remarks(Chapter chapter, Place place, LessonRemark.Subject subject, Referee referee, List<LessonRemark> into) {
    void wrong(Fault fault) {
        into.add(new LessonRemark(chapter, place, subject, fault, true));
    }

    /** Something cannot be verified because too little is known of this position. */
    void doubt(Position position, Object what) {
        into.add(new LessonRemark(chapter, place, subject, referee.doubt(position, what), false));
    }

    Remarks at(Place other) {
        return new Remarks(chapter, other, subject, referee, into);
    }
}
