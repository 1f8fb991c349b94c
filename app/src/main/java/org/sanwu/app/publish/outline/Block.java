package org.sanwu.app.publish.outline;

import java.util.List;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.text.Tone;
import org.sanwu.puzzles.lesson.marks.Figure;

/** One piece of an {@link Outline}, in the order of reading. Running text is XHTML, as {@link Markdown} makes it. */
public sealed interface Block {
    /** A title, whose number is a chapter's, or 0 where none is to be shown. */
    record Heading(Level level, int number, String title) implements Block {
        public enum Level {
            CHAPTER,
            /** A further position within a chapter. */
            PART,
            /** The follow-up questions or the solutions, which start a page. */
            APPENDIX,
            /** A page of a worksheet, with room for the pupil's name. */
            SHEET
        }

        /** Whether the contents list it. */
        public boolean isListed() {
            return level == Level.CHAPTER || level == Level.APPENDIX;
        }

        public String numberedTitle() {
            return number == 0 ? title : number + "  " + title;
        }
    }

    /**
     * Moves with what the author says of them.
     *
     * @param depth 0 in the main line, and one more in each variation
     */
    record Paragraph(int depth, String markup) implements Block {
        /** Whether it is the answer that opens a solution. */
        public boolean opensSolution() {
            return markup.startsWith("<p class=\"solved\">");
        }
    }

    /**
     * A diagram with the text that speaks of it. On paper it stands in a {@link Row}, and else it is a slide.
     *
     * @param label such as "Diagram 3.2" or "Question 4"; empty for a diagram that the author did not ask for
     */
    record Panel(Kind kind, String label, Place place, Diagram diagram, String caption, List<Paragraph> text)
            implements Block {
        public enum Kind {
            PICTURE,
            /** A picture that is printed only where a row has room for it. Elsewhere its text stands alone. */
            FILLER,
            QUESTION,
            ANSWER
        }

        public Panel {
            text = List.copyOf(text);
        }

        static Panel of(Kind kind, String label, Place place, List<Paragraph> text) {
            return new Panel(
                    kind,
                    label,
                    place,
                    Illustrations.of(place),
                    Markdown.html(Figure.captionOf(place.annotations())),
                    text);
        }

        Panel withText(List<Paragraph> other) {
            return new Panel(kind, label, place, diagram, caption, other);
        }

        Panel withLabel(String other) {
            return new Panel(kind, other, place, diagram, caption, text);
        }

        /** With the moves that lead on to a later place drawn on the diagram, a placement with its number. */
        Panel goingOnTo(Place later) {
            Hints hints = Hints.NONE;
            for (Place at = later; at.path().length() > place.path().length(); at = at.parent()) {
                Move move = at.move();
                Point to = move.to();
                hints = hints.move(move, Tone.ACCENT);
                if (to != null && move.from() == null)
                    hints = hints.label(to, String.valueOf(at.moveNumber()), Tone.ACCENT);
            }
            return new Panel(kind, label, place, diagram.withHints(hints), caption, text);
        }

        /** The caption as it is printed, after a picture's label. A question's label opens its text. */
        public String labelledCaption() {
            return kind == Kind.PICTURE ? Paragraphs.runIn(Paragraphs.tag(label), caption) : caption;
        }
    }

    /** What the speaker's notes say of the slide before it. */
    record Notes(List<Paragraph> text) implements Block {
        public Notes {
            text = List.copyOf(text);
        }
    }

    /**
     * Panels side by side, each with its text below it; in a single column, one panel with its text beside it.
     *
     * @param diagramWidth in millimetres
     */
    record Row(List<Panel> panels, int columns, double diagramWidth) implements Block {
        public Row {
            panels = List.copyOf(panels);
        }
    }
}
