package org.sanwu.app.publish;

import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.lesson.marks.Question;

/** One piece of a handout's text, in the order of reading. */
sealed interface Block {
    /**
     * Moves with what the author says of them.
     *
     * @param depth 0 in the main line, and one more in each variation
     */
    record Paragraph(int depth, String markup) implements Block {}

    /** A diagram under a number such as {@code 3.2}. */
    record Picture(String number, Place place) implements Block {}

    /**
     * A question with its position.
     *
     * @param number counts through the whole lesson
     * @param lead what the author says before asking
     */
    record Ask(int number, Place place, Question question, Paragraph lead) implements Block {}

    /** The start of a section, or of a further position within it, which has no number and may have no title. */
    record Heading(int number, String title) implements Block {}
}
