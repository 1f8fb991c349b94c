package org.sanwu.puzzles.lesson.check;

import java.util.List;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.LessonFault;

/** Where the check of one node's marks of one kind puts what it finds. */
record Remarks(Chapter chapter, Place place, LessonRemark.Subject subject, Values values, List<LessonRemark> into) {
    void wrong(Fault fault) {
        into.add(new LessonRemark(chapter, place, subject, fault, true));
    }

    /** Something cannot be verified because too little is known of this position. */
    void doubt(Position position, Object what) {
        unverified(values.missingTable(position)
                .map(table ->
                        LessonFault.NEEDS_TABLE.with(what, position.rules().toString(), table))
                .orElse(LessonFault.NO_PROOF.with(what)));
    }

    /** Runs a check. If a table or the search fails it, that one mark is unverified and the rest go on. */
    void verify(Position position, Object what, Runnable check) {
        try {
            check.run();
        } catch (FaultException e) {
            if (Judge.isUndecided(e)) doubt(position, what);
            else unverified(LessonFault.DAMAGED_TABLE.with(what, e.fault()));
        }
    }

    private void unverified(Fault fault) {
        into.add(new LessonRemark(chapter, place, subject, fault, false));
    }

    Remarks at(Place other) {
        return new Remarks(chapter, other, subject, values, into);
    }
}
