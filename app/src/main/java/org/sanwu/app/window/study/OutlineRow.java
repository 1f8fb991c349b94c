package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.lesson.editing.Gap;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * One line of the outline.
 *
 * @param position its place in the section, from 0
 */
record OutlineRow(Kind kind, Lesson.Section section, int position) {
    enum Kind {
        /** A chapter of a study in which each has one position. */
        PLAIN,
        /** A heading whose positions follow it. */
        OPEN,
        FOLDED,
        POSITION
    }

    /** The rows of a study. A heading is open if any of its positions is among those given. */
    static List<OutlineRow> of(Study study, Set<String> unfolded) {
        List<Lesson.Section> sections = new Lesson(study).sections();
        boolean nested = sections.size() < study.chapters().size();
        List<OutlineRow> rows = new ArrayList<>();
        for (Lesson.Section section : sections) {
            boolean open =
                    nested && section.chapters().stream().map(Chapter::id).anyMatch(unfolded::contains);
            rows.add(new OutlineRow(open ? Kind.OPEN : nested ? Kind.FOLDED : Kind.PLAIN, section, 0));
            for (int i = 0; open && i < section.chapters().size(); i++)
                rows.add(new OutlineRow(Kind.POSITION, section, i));
        }
        return rows;
    }

    /** The chapter's own title, or else its players or its game. */
    static String title(Chapter chapter) {
        if (!chapter.title().isBlank()) return chapter.title();
        List<String> players = Stream.of("White", "Black")
                .flatMap(side -> chapter.header(side).stream())
                .filter(name -> !name.isBlank() && !name.equals("?"))
                .toList();
        if (players.size() == 2) return String.join(" – ", players);
        String game = Text.describe(chapter.rules().game());
        return chapter.start().phase() == Phase.PLACE ? game : game + " " + Material.of(chapter.start());
    }

    /** What a click on it opens. */
    Chapter chapter() {
        return section.chapters().get(position);
    }

    /** The positions that it stands for. */
    List<String> ids() {
        return kind == Kind.POSITION
                ? List.of(chapter().id())
                : section.chapters().stream().map(Chapter::id).toList();
    }

    boolean isHeading() {
        return kind == Kind.OPEN || kind == Kind.FOLDED;
    }

    /** Tells it from the other rows through edits, moves and folding. */
    String key() {
        return (isHeading() ? "#" : "") + chapter().id();
    }

    /** Where positions go that are dropped just below it. */
    Gap gapBelow() {
        int before = kind == Kind.OPEN
                ? 0
                : kind == Kind.POSITION ? position + 1 : section.chapters().size();
        return new Gap(section.number() - 1, before);
    }
}
