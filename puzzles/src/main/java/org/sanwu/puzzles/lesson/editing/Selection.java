package org.sanwu.puzzles.lesson.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * Some positions of a study, and what can be done to them together. A heading stays with the positions that remain
 * under it, so no edit lets them slip into the section before.
 *
 * @param ids of at least one of the study's chapters
 * @param asSections whether they were chosen by their headings, and so move between sections rather than into one
 */
public record Selection(Study study, Set<String> ids, boolean asSections) {
    public Selection {
        ids = Set.copyOf(ids);
    }

    /** Whether nothing would be left without them. */
    public boolean isAll() {
        return study.chapters().stream().allMatch(this::has);
    }

    /** The sections that are selected with all their positions. */
    public List<Lesson.Section> wholeSections() {
        return new Lesson(study)
                .sections().stream()
                        .filter(section -> section.chapters().stream().allMatch(this::has))
                        .toList();
    }

    /** Copies under new ids. Sections keep their headings, and positions are marked to continue under any other. */
    public List<Chapter> copies() {
        Stream<Chapter> chosen = asSections
                ? chosen().stream().flatMap(Heading::written)
                : chosen().stream()
                        .flatMap(heading -> heading.positions().stream())
                        .map(position -> Lesson.setContinues(position, true));
        return chosen.map(Lesson::copyOf).toList();
    }

    /** The gap after the last of them, of their own kind. */
    public Gap following() {
        Gap inside = Gap.after(study, last().id());
        return asSections ? inside.afterSection() : inside;
    }

    /** The study without them; they must not be {@link #isAll all}. */
    public Study removed() {
        return Gap.before(0).fill(study, Heading.of(study), List.of(), List.of(), ids);
    }

    /** A heading that loses its last position goes along with it as a subheading. */
    public Study movedTo(Gap gap) {
        List<Heading> present = Heading.of(study);
        List<Chapter> positions = new ArrayList<>();
        for (int i = 0; i < present.size(); i++) {
            Heading moving = present.get(i).keeping(this::has);
            boolean emptied =
                    moving.positions().size() == present.get(i).positions().size() && i != gap.section();
            positions.addAll(emptied ? moving.dissolved() : moving.positions());
        }
        return gap.fill(study, present, chosen(), positions, ids);
    }

    /** The gap one step up, if there is one. From the top of a section, positions go to the end of the one before. */
    public Optional<Gap> above() {
        Gap first = Gap.after(study, first().id());
        if (!asSections && first.position() > 1) return Optional.of(new Gap(first.section(), first.position() - 2));
        int before = first.section() - 1;
        if (before < 0) return Optional.empty();
        return Optional.of(asSections ? Gap.before(before) : new Gap(before, sizes().get(before)));
    }

    public Optional<Gap> below() {
        Gap last = Gap.after(study, last().id());
        List<Integer> sizes = sizes();
        if (!asSections && last.position() < sizes.get(last.section()))
            return Optional.of(new Gap(last.section(), last.position() + 1));
        int next = last.section() + 1;
        if (next == sizes.size()) return Optional.empty();
        return Optional.of(asSections ? Gap.before(next + 1) : new Gap(next, 0));
    }

    public Chapter first() {
        return study.chapters().stream().filter(this::has).findFirst().orElseThrow();
    }

    private Chapter last() {
        return study.chapters().stream()
                .filter(this::has)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    private List<Integer> sizes() {
        return new Lesson(study)
                .sections().stream().map(section -> section.chapters().size()).toList();
    }

    private List<Heading> chosen() {
        return Heading.of(study).stream()
                .map(heading -> heading.keeping(this::has))
                .toList();
    }

    private boolean has(Chapter chapter) {
        return ids.contains(chapter.id());
    }
}
