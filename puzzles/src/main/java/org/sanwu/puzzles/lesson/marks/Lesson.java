package org.sanwu.puzzles.lesson.marks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;

/**
 * A study as its reader meets it. A chapter whose start is marked {@code [%continues]} is a further position under the
 * heading of the one before.
 */
public record Lesson(Study study) {
    private static final String CONTINUES = "continues";
    private static final String DESCRIPTION = "Description";
    private static final String NOTATION = "Notation";
    private static final String NONE = "none";
    private static final String BOOKMARK = "LessonBookmark";

    /** What stands under one heading. */
    public record Section(int number, List<Chapter> chapters) {
        public Section {
            chapters = List.copyOf(chapters);
        }

        public String title() {
            return chapters.get(0).title();
        }

        public Stream<Place> places() {
            return chapters.stream().flatMap(chapter -> chapter.top().stream());
        }
    }

    /** The study as a lesson, in which a chapter of a puzzle file asks its puzzle. */
    public static Lesson of(Study study) {
        return new Lesson(study.withChapters(
                study.chapters().stream().map(PuzzleChapters::asked).toList()));
    }

    public String title() {
        return study.title();
    }

    /** Markdown that opens the lesson, or empty. */
    public String description() {
        return study.header(DESCRIPTION).orElse("");
    }

    public Lesson withDescription(String text) {
        return with(DESCRIPTION, text);
    }

    /** Whether it is played for readers of notation. If not, the player points at the board and names no point. */
    public boolean usesNotation() {
        return study.header(NOTATION).filter(NONE::equalsIgnoreCase).isEmpty();
    }

    public Lesson withNotation(boolean used) {
        return with(NOTATION, used ? "" : NONE);
    }

    private Lesson with(String name, String text) {
        if (!text.isEmpty()) return new Lesson(study.withHeader(name, text));
        return new Lesson(study.withHeaders(study.headers().stream()
                .filter(header -> !header.name().equals(name))
                .toList()));
    }

    public List<Section> sections() {
        List<List<Chapter>> runs = new ArrayList<>();
        for (Chapter chapter : study.chapters()) {
            if (runs.isEmpty() || !continues(chapter)) runs.add(new ArrayList<>());
            runs.get(runs.size() - 1).add(chapter);
        }
        return IntStream.range(0, runs.size())
                .mapToObj(i -> new Section(i + 1, runs.get(i)))
                .toList();
    }

    /**
     * The number by which a pupil's bookmark knows the chapter. That is its index; but a chapter that a course has gained
     * since its release brings a number of its own in a tag, and is not counted, so that no stored bookmark shifts.
     */
    public int bookmarkNumber(Chapter chapter) {
        return ownNumber(chapter)
                .orElseGet(() -> counted().stream().map(Chapter::id).toList().indexOf(chapter.id()));
    }

    /** The chapter with this {@link #bookmarkNumber}, or the last if there is none. */
    public Chapter bookmarked(int number) {
        List<Chapter> all = study.chapters();
        return all.stream()
                .filter(chapter -> ownNumber(chapter).equals(Optional.of(number)))
                .findFirst()
                .or(() -> counted().stream().skip(number).findFirst())
                .orElse(all.get(all.size() - 1));
    }

    private List<Chapter> counted() {
        return study.chapters().stream()
                .filter(chapter -> ownNumber(chapter).isEmpty())
                .toList();
    }

    /** A copy under a new id, which no bookmark takes for the original. */
    public static Chapter copyOf(Chapter chapter) {
        return chapter.withId(Chapter.newId())
                .withHeaders(chapter.headers().stream()
                        .filter(header -> !header.name().equals(BOOKMARK))
                        .toList());
    }

    /** What follows a place as a chapter of its own, seen in the same way. */
    public static Chapter alone(Place place, boolean continues) {
        return BoardTurn.keep(setContinues(Chapter.of("", place.node()), continues), BoardTurn.of(place));
    }

    private static Optional<Integer> ownNumber(Chapter chapter) {
        return chapter.header(BOOKMARK)
                .filter(text -> text.matches("[0-9]{1,9}"))
                .map(Integer::valueOf);
    }

    /** Whether any node is a diagram or a question. */
    public boolean isMarked() {
        return sections().stream().flatMap(Section::places).anyMatch(Lesson::isIllustrated);
    }

    /** Whether the author has made the node a diagram or a question. */
    public static boolean isIllustrated(Place place) {
        return Figure.of(place.annotations()).isPresent() || Question.at(place).isPresent();
    }

    public static boolean continues(Chapter chapter) {
        return chapter.root().annotations().command(CONTINUES).isPresent();
    }

    public static Chapter setContinues(Chapter chapter, boolean continues) {
        return chapter.annotate(
                MovePath.ROOT, notes -> continues ? notes.withCommand(CONTINUES, "") : notes.withoutCommand(CONTINUES));
    }
}
