package org.sanwu.puzzles.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The course files, read once. Reading replays every move and refuses an illegal one. */
final class CourseTexts {
    /** Shared with other tests, which may have solved larger tables into it. */
    static final TableStore STORE = SmallTables.STORE;

    private static final Map<Course, Study> ENGLISH = read(Locale.ENGLISH);
    private static final Map<Course, Study> CHINESE = read(Locale.SIMPLIFIED_CHINESE);
    private static final Set<String> WORDED = Set.of("diagram", "question", "hint", "otherwise");

    private CourseTexts() {}

    static Study english(Course course) {
        return ENGLISH.get(course);
    }

    static Study chinese(Course course) {
        return CHINESE.get(course);
    }

    static List<Study> both(Course course) {
        return List.of(english(course), chinese(course));
    }

    static List<Place> places(Study course) {
        return course.chapters().stream()
                .flatMap(chapter -> chapter.top().stream())
                .toList();
    }

    /** Everything that is translated, in reading order, with an empty text where a node has none. */
    static List<String> prose(Study course) {
        List<String> texts = new ArrayList<>(List.of(course.title(), new Lesson(course).description()));
        for (Chapter chapter : course.chapters()) {
            texts.add(chapter.title());
            for (Place place : chapter.top().walk()) {
                Annotations notes = place.annotations();
                texts.addAll(List.of(notes.before(), notes.after()));
                notes.commands().stream()
                        .filter(command -> WORDED.contains(command.name()))
                        .forEach(command -> texts.add(command.value()));
            }
        }
        return texts;
    }

    /** A node without its words. */
    static List<Object> skeleton(Place place) {
        Annotations notes = place.annotations();
        List<String> commands = notes.commands().stream()
                .map(command -> WORDED.contains(command.name()) ? command.name() : command.toString())
                .toList();
        return List.of(place.path(), place.position(), notes.glyphs(), notes.marks(), commands);
    }

    /** The different matches of a regular expression in a text. */
    static Set<String> found(String expression, String text) {
        return java.util.regex.Pattern.compile(expression)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static Map<Course, Study> read(Locale locale) {
        return Stream.of(Course.values()).collect(Collectors.toMap(course -> course, course -> course.load(locale)));
    }
}
