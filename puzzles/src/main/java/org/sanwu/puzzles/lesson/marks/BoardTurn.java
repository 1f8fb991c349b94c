package org.sanwu.puzzles.lesson.marks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;

/**
 * How a chapter's board is seen, wherever it is shown: {@code [%view 90]} or {@code [%view mirror 180]} at its start.
 * The moves keep their coordinates. A view is the {@link Symmetry#index()} of a turn or a mirror, and 0 is upright.
 */
public final class BoardTurn {
    private static final String VIEW = "view";
    private static final int MIRRORED = 4;
    private static final Pattern NOTATION = Pattern.compile("(mirror)?[\\s,]*(?:(0|90|180|270)°?)?");

    private BoardTurn() {}

    /** The view of the chapter that holds the place. */
    public static int of(Place place) {
        Place root = place;
        while (!root.isRoot()) root = root.parent();
        return root.annotations().command(VIEW).flatMap(BoardTurn::parse).orElse(0);
    }

    public static Symmetry symmetry(Place place) {
        return place.position().board().symmetries().get(of(place));
    }

    public static Chapter keep(Chapter chapter, int view) {
        String words = (view >= MIRRORED ? "mirror " : "") + (view % MIRRORED == 0 ? "" : view % MIRRORED * 90);
        return chapter.annotate(
                MovePath.ROOT,
                notes -> view == 0 ? notes.withoutCommand(VIEW) : notes.withCommand(VIEW, words.strip()));
    }

    public static List<Fault> faults(Annotations notes) {
        return notes.commands(VIEW).stream()
                .filter(text -> parse(text).isEmpty())
                .map(text -> LessonFault.UNREADABLE_VIEW.with(Typing.excerpt(text)))
                .toList();
    }

    private static Optional<Integer> parse(String text) {
        Matcher match = NOTATION.matcher(Typing.fold(text));
        if (!match.matches()) return Optional.empty();
        int quarters = match.group(2) == null ? 0 : Integer.parseInt(match.group(2)) / 90;
        return Optional.of(quarters + (match.group(1) == null ? 0 : MIRRORED));
    }
}
