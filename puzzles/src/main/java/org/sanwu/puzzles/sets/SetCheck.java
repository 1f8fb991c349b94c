package org.sanwu.puzzles.sets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.grading.Grader;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * The claims of the puzzles in a file, each proved or objected to.
 *
 * @param proved the puzzles that may be trained on, graded here where the file gives no solution, themes or rating
 */
public record SetCheck(List<Puzzle> proved, List<Rejection> rejected) {
    public SetCheck {
        proved = List.copyOf(proved);
        rejected = List.copyOf(rejected);
    }

    /** A puzzle that is left out, with its chapter's number from 1. */
    public record Rejection(int number, Chapter chapter, Objection objection) {}

    /** Checks every chapter that has a goal. */
    public static SetCheck of(Study study, Values values) {
        Judge judge = new Judge(values);
        List<Puzzle> proved = new ArrayList<>();
        List<Rejection> rejected = new ArrayList<>();
        int number = 0;
        for (Chapter chapter : study.chapters()) {
            values.monitor().progress((double) number++ / study.chapters().size());
            if (!PuzzlePgn.isPuzzle(chapter)) continue;
            Optional<Objection> objection;
            try {
                Puzzle claimed = PuzzlePgn.claimed(chapter);
                objection = Objection.to(judge, claimed.position(), claimed.goal(), claimed.solution());
                if (objection.isEmpty()) proved.add(completed(judge, claimed));
            } catch (FaultException e) {
                objection = Optional.of(Objection.unproved(e));
            }
            if (objection.isPresent()) rejected.add(new Rejection(number, chapter, objection.get()));
        }
        return new SetCheck(proved, rejected);
    }

    private static Puzzle completed(Judge judge, Puzzle claimed) {
        if (!claimed.solution().isEmpty() && !claimed.themes().isEmpty() && claimed.rating() > 0) return claimed;
        Puzzle graded = Grader.grade(judge, claimed.position(), claimed.goal());
        return new Puzzle(
                claimed.position(),
                claimed.goal(),
                claimed.solution().isEmpty() ? graded.solution() : claimed.solution(),
                claimed.themes().isEmpty() ? graded.themes() : claimed.themes(),
                claimed.rating() == 0 ? graded.rating() : claimed.rating(),
                claimed.title());
    }
}
