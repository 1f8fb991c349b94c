package org.sanwu.puzzles.lesson.marks;

import org.sanwu.analysis.fault.Reason;
import org.sanwu.analysis.values.Proof;
import org.sanwu.puzzles.judging.Verdict;

/** What the lesson check reports. Each constant lists its details; a {@link Proof} is what the solver has proved. */
public enum LessonFault implements Reason {
    /** The text. */
    UNREADABLE_CLAIM,
    /** The text. */
    UNREADABLE_GOAL,
    /** The text. */
    UNREADABLE_VIEW,
    /** The word, the known words. */
    UNKNOWN_EXTRA,
    /** The claim, the worth. */
    FALSE_CLAIM,
    /** The claim. */
    NO_WIN_SO_QUICK,
    /** The glyph, the worth before the move, the worth after it. */
    PRAISED_MISTAKE,
    /** The glyph, the worth after the move. */
    BLAMED_GOOD_MOVE,
    /** The other moves that keep the result. */
    NOT_THE_ONLY_MOVE,
    /** The side. */
    NO_ZUGZWANG,
    QUESTION_AFTER_THE_END,
    NO_RIGHT_ANSWER,
    NO_WRONG_ANSWER,
    /** The {@link Verdict}, the right moves. */
    ANSWER_IS_WRONG,
    /** The worth before the move, the worth after it. */
    ANSWER_SPOILS_RESULT,
    WRONG_MOVE_IS_RIGHT,

    /** Not verified: what it is, the command's rules, the table. */
    NEEDS_TABLE,
    /** Not verified: what it is, the table's fault. */
    DAMAGED_TABLE,
    /** Not verified: what it is. */
    NO_PROOF
}
