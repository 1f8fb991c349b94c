package org.sanwu.puzzles.homework;

import java.util.Optional;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.db.homework.Assignment;
import org.sanwu.puzzles.training.Pupil;

/** What became of one code. */
public sealed interface Receipt {
    /** It is in; {@code news} says whether it held any answer that was not in before. */
    record Counted(Pupil pupil, Assignment assignment, boolean news) implements Receipt {}

    /** The teacher has to say whose it is; {@code likely} is a guess. */
    record UnknownName(HandIn handIn, Optional<Pupil> likely) implements Receipt {}

    /** It cannot be counted; {@code whose} is the name in the code, or else the text before it. */
    record Refused(String whose, Fault fault) implements Receipt {}
}
