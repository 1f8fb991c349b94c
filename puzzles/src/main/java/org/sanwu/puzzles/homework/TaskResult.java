package org.sanwu.puzzles.homework;

/** How a pupil did at one task. */
public enum TaskResult {
    SOLVED,
    HINTED,
    /** The pupil made a mistake, whatever came after it. */
    MISSED,
    /** The pupil asked for the answer before any mistake. */
    SHOWN,
    /** Neither finished nor missed. */
    BEGUN,
    NOT_TRIED;

    public boolean isSolved() {
        return this == SOLVED || this == HINTED;
    }

    /** Whether the task was too hard for the pupil. */
    public boolean isMiss() {
        return this == MISSED || this == SHOWN;
    }
}
