package org.sanwu.puzzles.lesson.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * A title apart from the positions under it. A record keeps the title in its first position, so that position's own
 * subheading is kept as the first line of its comment.
 *
 * @param positions each titled with its own subheading, if it has one
 */
record Heading(String title, List<Chapter> positions) {
    private static final String LEVEL = "#### ";
    private static final Pattern SUBHEADING = Pattern.compile(LEVEL + "([^\\n]+)(?:\\n\\n(.+))?", Pattern.DOTALL);

    static List<Heading> of(Study study) {
        return new Lesson(study).sections().stream().map(Heading::of).toList();
    }

    private static Heading of(Lesson.Section section) {
        List<Chapter> positions = new ArrayList<>(section.chapters());
        Chapter first = positions.get(0).withTitle("");
        Matcher kept = SUBHEADING.matcher(first.root().annotations().after());
        if (kept.matches())
            first = comment(first, Objects.requireNonNullElse(kept.group(2), ""))
                    .withTitle(kept.group(1));
        positions.set(0, first);
        return new Heading(section.title(), positions);
    }

    Heading keeping(Predicate<Chapter> wanted) {
        return new Heading(title, positions.stream().filter(wanted).toList());
    }

    /** The positions with the title as their subheading, for when the heading itself goes. */
    List<Chapter> dissolved() {
        List<Chapter> loose = new ArrayList<>(positions);
        if (!title.isBlank()) loose.set(0, titled());
        return loose;
    }

    /** As a study holds them. A heading without positions leaves nothing. */
    Stream<Chapter> written() {
        return IntStream.range(0, positions.size())
                .mapToObj(i -> Lesson.setContinues(i == 0 ? titled() : positions.get(i), i > 0));
    }

    private Chapter titled() {
        Chapter first = positions.get(0);
        if (first.title().isBlank()) return first.withTitle(title);
        String text = first.root().annotations().after();
        return comment(first, LEVEL + first.title() + (text.isEmpty() ? "" : "\n\n" + text))
                .withTitle(title);
    }

    private static Chapter comment(Chapter chapter, String text) {
        return chapter.annotate(MovePath.ROOT, notes -> notes.withAfter(text));
    }
}
