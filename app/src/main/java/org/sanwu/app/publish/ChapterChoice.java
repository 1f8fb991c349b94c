package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * Which chapters of a lesson are exported, written as {@code 1-3,5}.
 *
 * @param numbers ascending; none stands for all
 */
public record ChapterChoice(List<Integer> numbers) {
    public static final ChapterChoice ALL = new ChapterChoice(List.of());

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(-(\\d{1,9})?)?");

    public ChapterChoice {
        numbers = numbers.stream().distinct().sorted().toList();
    }

    /** What the numbers count: the chapters, or the positions of a lesson that has one chapter, as a puzzle set has. */
    public static List<Lesson.Section> choices(Lesson lesson) {
        List<Lesson.Section> sections = lesson.sections();
        if (sections.size() > 1) return sections;
        List<Chapter> positions = lesson.study().chapters();
        return IntStream.range(0, positions.size())
                .mapToObj(i -> new Lesson.Section(i + 1, List.of(positions.get(i))))
                .toList();
    }

    /** Reads numbers and ranges, of which {@code 4-} runs to the end; throws a {@link PublishFault}. */
    public static ChapterChoice parse(String text, Lesson lesson) {
        int count = choices(lesson).size();
        Set<Integer> numbers = new HashSet<>();
        for (String part : Typing.fold(text).replaceAll("\\s*[-~]\\s*", "-").split("[\\s,;、]+", -1)) {
            if (part.isEmpty()) continue;
            Matcher range = RANGE.matcher(part);
            if (!range.matches()) throw PublishFault.UNREADABLE_CHAPTERS.exception(Typing.excerpt(text));
            int first = Integer.parseInt(range.group(1));
            int last =
                    range.group(3) != null ? Integer.parseInt(range.group(3)) : range.group(2) != null ? count : first;
            for (int end : new int[] {first, last}) {
                if (end < 1 || end > count) throw PublishFault.NO_SUCH_CHAPTER.exception(end, count);
            }
            if (last < first) throw PublishFault.UNREADABLE_CHAPTERS.exception(Typing.excerpt(text));
            IntStream.rangeClosed(first, last).forEach(numbers::add);
        }
        if (numbers.isEmpty()) throw PublishFault.UNREADABLE_CHAPTERS.exception(Typing.excerpt(text));
        return numbers.size() == count ? ALL : new ChapterChoice(List.copyOf(numbers));
    }

    public boolean has(int number) {
        return numbers.isEmpty() || numbers.contains(number);
    }

    /** The chosen chapters, under the numbers that they have in the whole lesson. */
    public List<Lesson.Section> of(Lesson lesson) {
        return choices(lesson).stream().filter(section -> has(section.number())).toList();
    }

    /** The study with only the chosen chapters. */
    public Study of(Study study) {
        Set<String> ids = of(Lesson.of(study)).stream()
                .flatMap(section -> section.chapters().stream())
                .map(Chapter::id)
                .collect(Collectors.toSet());
        return study.withChapters(study.chapters().stream()
                .filter(chapter -> ids.contains(chapter.id()))
                .toList());
    }

    @Override
    public String toString() {
        List<String> ranges = new ArrayList<>();
        for (int first : numbers) {
            if (numbers.contains(first - 1)) continue;
            int last = first;
            while (numbers.contains(last + 1)) last++;
            ranges.add(last == first ? String.valueOf(first) : first + "-" + last);
        }
        return String.join(",", ranges);
    }
}
