package org.sanwu.puzzles.lesson.marks;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Annotations;

/**
 * The mark that prints a node as a diagram: {@code [%diagram caption]}, with {@code [%show numbers patterns]}.
 *
 * @param caption Markdown, or empty
 */
public record Figure(String caption, Set<Extra> extras) {
    public static final Figure PLAIN = new Figure("", Set.of());

    private static final String DIAGRAM = "diagram";
    private static final String SHOW = "show";
    private static final Pattern GAP = Pattern.compile("[\\s,]+");

    /** How a diagram differs from the usual one, which has the stones, the last move and what the author drew. */
    public enum Extra {
        /** On each stone, the number of the move that placed it. */
        NUMBERS,
        PATTERNS,
        PROTECTION,
        /** Only the board: nothing says who is to move, what is in hand or who has won. */
        FREE;

        private String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Figure {
        extras = Set.copyOf(extras);
    }

    public static Optional<Figure> of(Annotations notes) {
        return notes.command(DIAGRAM).map(caption -> {
            List<String> words = words(notes);
            return new Figure(
                    caption,
                    Arrays.stream(Extra.values())
                            .filter(extra -> words.contains(extra.word()))
                            .collect(Collectors.toSet()));
        });
    }

    /** Whether the node is a picture of stones rather than a moment of a game. */
    public static boolean isFree(Annotations notes) {
        return of(notes).filter(figure -> figure.extras.contains(Extra.FREE)).isPresent();
    }

    /** Makes the node a free picture, or takes just that extra away. */
    public static Annotations setFree(Annotations notes, boolean free) {
        if (free == isFree(notes)) return notes;
        Figure figure = of(notes).orElse(PLAIN);
        Set<Extra> extras = new HashSet<>(figure.extras);
        if (!extras.remove(Extra.FREE)) extras.add(Extra.FREE);
        return new Figure(figure.caption, extras).putInto(notes);
    }

    /** The node's caption, or empty. */
    public static String captionOf(Annotations notes) {
        return of(notes).map(Figure::caption).orElse("");
    }

    public static Annotations removeFrom(Annotations notes) {
        return notes.withoutCommand(DIAGRAM).withoutCommand(SHOW);
    }

    public Annotations putInto(Annotations notes) {
        Annotations marked = notes.withCommand(DIAGRAM, caption);
        String words = extras.stream().sorted().map(Extra::word).collect(Collectors.joining(" "));
        return words.isEmpty() ? marked.withoutCommand(SHOW) : marked.withCommand(SHOW, words);
    }

    /** The words of the node's {@code show} marks that name no extra. */
    public static List<Fault> faults(Annotations notes) {
        List<String> known = Arrays.stream(Extra.values()).map(Extra::word).toList();
        return words(notes).stream()
                .filter(word -> !known.contains(word))
                .map(word -> LessonFault.UNKNOWN_EXTRA.with(Typing.excerpt(word), known))
                .toList();
    }

    private static List<String> words(Annotations notes) {
        return GAP.splitAsStream(Typing.fold(String.join(" ", notes.commands(SHOW))))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
