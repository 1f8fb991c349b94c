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
 * @param complete false if the main defences were too many to follow to their ends
 */
public record Report(
        Position position,
        Optional<Proof> value,
        Optional<Puzzle> puzzle,
        Optional<Objection> objection,
        List<ReportEntry> findings,
        List<Point> spareStones,
        boolean complete) {
    public Report {
        findings = List.copyOf(findings);
        spareStones = List.copyOf(spareStones);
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
