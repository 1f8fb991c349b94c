package org.sanwu.puzzles.lesson.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.lesson.marks.Figure;

/**
 * Where a lesson's claims, glyphs and answers disagree with the solver, and which of them it cannot verify.
 *
 * @param marks how many claims, judging glyphs and questions were examined
 */
public record LessonCheck(List<LessonRemark> findings, List<LessonRemark> unverified, int marks) {
    public LessonCheck {
        findings = List.copyOf(findings);
        unverified = List.copyOf(unverified);
    }

    public static LessonCheck of(Study study, Values values) {
        Monitor monitor = values.monitor();
        Judge judge = new Judge(values);
        int nodes = study.chapters().stream()
                .mapToInt(chapter -> chapter.root().size())
                .sum();
        List<LessonRemark> all = new ArrayList<>();
        int marks = 0;
        int seen = 0;
        for (Chapter chapter : study.chapters()) {
            for (Place place : chapter.top().walk()) {
                monitor.throwIfCancelled();
                Annotations notes = place.annotations();
                Function<LessonRemark.Subject, Remarks> on =
                        subject -> new Remarks(chapter, place, subject, values, all);
                Figure.faults(notes).forEach(on.apply(LessonRemark.Subject.DIAGRAM)::wrong);
                BoardTurn.faults(notes).forEach(on.apply(LessonRemark.Subject.DIAGRAM)::wrong);
                marks += new ClaimCheck(place, values, on.apply(LessonRemark.Subject.CLAIM)).run();
                marks += new GlyphCheck(place, values, on.apply(LessonRemark.Subject.GLYPH)).run();
                marks += new QuestionCheck(place, judge, on.apply(LessonRemark.Subject.QUESTION)).run();
                monitor.progress((double) ++seen / nodes);
            }
        }
        return new LessonCheck(
                all.stream().filter(LessonRemark::proved).toList(),
                all.stream().filter(finding -> !finding.proved()).toList(),
                marks);
    }
}
