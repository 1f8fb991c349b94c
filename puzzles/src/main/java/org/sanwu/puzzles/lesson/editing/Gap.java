package org.sanwu.puzzles.lesson.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * A place in a lesson's outline where something can be put. Both numbers count from 0.
 *
 * @param position how many of the section's positions stand before it; negative for the gap before the section itself
 */
public record Gap(int section, int position) {
    /** Between two sections, or with their number after the last. What is put here keeps its headings. */
    public static Gap before(int section) {
        return new Gap(section, -1);
    }

    /** Just after a position, under its heading. */
    public static Gap after(Study study, String chapterId) {
        for (Lesson.Section section : new Lesson(study).sections()) {
            int index = section.chapters().stream().map(Chapter::id).toList().indexOf(chapterId);
            if (index >= 0) return new Gap(section.number() - 1, index + 1);
        }
        throw new IllegalArgumentException("no chapter " + chapterId);
    }

    public boolean isInside() {
        return position >= 0;
    }

    /** The gap after the section that this one lies in. */
    public Gap afterSection() {
        return before(section + 1);
    }

    /** The study with these chapters here. They must be new to it. Under another heading, theirs become subheadings. */
    public Study insert(Study study, List<Chapter> added) {
        List<Heading> arriving = Heading.of(Study.of("", added));
        return fill(
                study,
                Heading.of(study),
                arriving,
                arriving.stream().flatMap(each -> each.dissolved().stream()).toList(),
                Set.of());
    }

    /** Puts headings between sections, or positions inside one, and takes those that are leaving from their old places. */
    Study fill(
            Study study, List<Heading> present, List<Heading> headings, List<Chapter> positions, Set<String> leaving) {
        Predicate<Chapter> stays = chapter -> !leaving.contains(chapter.id());
        List<Heading> all = new ArrayList<>();
        present.forEach(heading -> all.add(heading.keeping(stays)));
        if (isInside()) {
            List<Chapter> under = new ArrayList<>(all.get(section).positions());
            under.addAll(
                    (int) present.get(section).positions().stream()
                            .limit(position)
                            .filter(stays)
                            .count(),
                    positions);
            all.set(section, new Heading(all.get(section).title(), under));
        } else {
            all.addAll(section, headings);
        }
        return study.withChapters(all.stream().flatMap(Heading::written).toList());
    }
}
