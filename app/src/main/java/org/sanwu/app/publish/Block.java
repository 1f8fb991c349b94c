package org.sanwu.app.publish;

import org.sanwu.analysis.tree.Place;
import org.sanwu.puzzles.lesson.Question;

/** One piece of a handout's text, in the order of reading. */
sealed interface Block {
    /**
     * A run of moves and what the author says after it. Any part may be empty.
     *
     * @param depth 0 in the main line, and one more in each variation
     * @param label what a question's variation is: a wrong move or a further answer
     */
    record Paragraph(int depth, String label, String moves, String comment, String claim) implements Block {}

    /** A diagram under a number such as {@code 3.2}. */
    record Picture(String number, Place place) implements Block {}

    /**
     * A question with its position.
     *
     * @param number counts through the whole lesson
     * @param lead what the author says before asking
     */
    record Ask(int number, Place place, Question question, Paragraph lead) implements Block {}

    /** The start of a section, or of a further position within it, which has no number. */
    record Heading(int number, String title) implements Block {}
}
