package org.sanwu.app.publish;

import java.util.Locale;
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
 * How a lesson is to be printed.
 *
 * @param photocopy diagrams and type in black and white only
 * @param language of the words that Sanwu adds, such as "Diagram"
 */
public record Edition(Copy copy, Paper paper, boolean photocopy, Language language) {
    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH");

    public enum Copy {
        /** Every answer follows its question. */
        TEACHER,
        /** The solutions come last. */
        PUPIL,
        /** The questions alone, six to a page, and then a page of answers. */
        WORKSHEET
    }

    public enum Paper {
        A4,
        LETTER;

        /** The size that is usual where the user lives. */
        public static Paper local() {
            return LETTER_COUNTRIES.contains(Locale.getDefault().getCountry()) ? LETTER : A4;
        }
    }

    DiagramPainter painter() {
        return new DiagramPainter(photocopy ? DiagramStyle.PHOTOCOPY : DiagramStyle.LIGHT, language);
    }

    /** The language that the lesson is written in, or else the user's if it has too little text to tell. */
    public static Language languageOf(Lesson lesson) {
        String text = lesson.title()
                + lesson.description()
                + lesson.sections().stream()
                        .flatMap(Lesson.Section::places)
                        .map(place -> place.annotations().after()
                                + Question.at(place).map(Question::prompt).orElse("")
                                + Figure.of(place.annotations())
                                        .map(Figure::caption)
                                        .orElse(""))
                        .collect(Collectors.joining());
        long chinese = text.codePoints().filter(Character::isIdeographic).count();
        long other = text.codePoints().filter(Character::isLetter).count() - chinese;
        // One character says about as much as four letters.
        if (4 * chinese + other < 40) return Text.language();
        return 4 * chinese > other ? Language.CHINESE : Language.ENGLISH;
    }
}
