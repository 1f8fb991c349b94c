package org.sanwu.app.publish;

import java.util.Set;
import java.util.stream.Collectors;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * What of a lesson is published, for whom, and how it looks.
 *
 * @param language of the words that Sanwu adds, such as "Diagram"
 */
public record Edition(Copy copy, ChapterChoice chapters, Set<Choice> choices, PageLayout layout, Language language) {
    public Edition {
        choices = Set.copyOf(choices);
    }

    public enum Copy {
        /** Every answer follows its question. */
        TEACHER,
        /** The solutions come last. */
        PUPIL,
        /** The questions alone, and then the solutions. */
        WORKSHEET
    }

    public enum Choice {
        NO_SOLUTIONS,
        NO_HINTS,
        LARGE_TYPE,
        /** Diagrams and type in black and white only. */
        PHOTOCOPY
    }

    public boolean has(Choice choice) {
        return choices.contains(choice);
    }

    /** The copy that it is in effect: without solutions it is no teacher's. */
    public Copy readers() {
        return copy == Copy.TEACHER && has(Choice.NO_SOLUTIONS) ? Copy.PUPIL : copy;
    }

    public boolean answersAtOnce() {
        return readers() == Copy.TEACHER;
    }

    /** Of running text on paper, in points. */
    public double typeSize() {
        return has(Choice.LARGE_TYPE) ? 14 : 10.5;
    }

    public DiagramPainter painter() {
        return new DiagramPainter(has(Choice.PHOTOCOPY) ? DiagramStyle.PHOTOCOPY : DiagramStyle.LIGHT, language);
    }

    /** The language that the lesson is written in, or else the user's if it has too little text to tell. */
    public static Language languageOf(Lesson lesson) {
        String text = lesson.title()
                + lesson.description()
                + lesson.sections().stream()
                        .flatMap(Lesson.Section::places)
                        .map(place -> place.annotations().after()
                                + Question.at(place).map(Question::prompt).orElse("")
                                + Figure.captionOf(place.annotations()))
                        .collect(Collectors.joining());
        long chinese = text.codePoints().filter(Character::isIdeographic).count();
        long other = text.codePoints().filter(Character::isLetter).count() - chinese;
        // One character says about as much as four letters.
        if (4 * chinese + other < 40) return Text.language();
        return 4 * chinese > other ? Language.CHINESE : Language.ENGLISH;
    }
}
