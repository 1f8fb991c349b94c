package org.sanwu.puzzles.composing;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Proof;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * What a composer needs to know of a study.
 *
 * @param value for the side to move, if it is proved
 * @param puzzle the study with its solution, if its goal can be met
 * @param objection why the goal that was asked for cannot be met
 * @param spareStones each could be removed, alone, without changing the solution
 * @param duals the early ones first, and with those after the study's end, which are not among the findings
 * @param ends the solver's move with which the study is over, or {@link #WHOLE}
 * @param examined through which move every main defence was followed, or {@link #WHOLE}
 */
public record Report(
        Position position,
        Optional<Proof> value,
        Optional<Puzzle> puzzle,
        Optional<Objection> objection,
        List<ReportEntry> findings,
        List<Point> spareStones,
        List<Dual> duals,
        int ends,
        int examined) {
    /** To the end of the game. */
    public static final int WHOLE = Integer.MAX_VALUE;

    public Report {
        findings = List.copyOf(findings);
        spareStones = List.copyOf(spareStones);
        duals = List.copyOf(duals);
    }

    /** False if the main defences were too many to follow to the study's end. */
    public boolean complete() {
        return examined >= ends;
    }

    public List<ReportEntry> findings(ReportEntry.Kind kind) {
        return findings.stream().filter(finding -> finding.kind() == kind).toList();
    }

    /** Whether the goal is missed, or met in more than one way. */
    public boolean hasFlaw() {
        return objection.isPresent()
                || findings.stream().anyMatch(finding -> finding.kind().isFlaw());
    }
}
