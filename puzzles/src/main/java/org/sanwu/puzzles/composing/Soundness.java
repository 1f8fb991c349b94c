package org.sanwu.puzzles.composing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.grading.Grader;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.judging.Solution;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Examines a study. */
public record Soundness(Judge judge, Position position) {
    /** Besides those that outshine the key, this many of the best-looking mistakes count as tries. */
    private static final int TRIES = 3;

    /**
     * The report for a goal, or without one for the most that can be proved.
     *
     * @param ends the solver's move with which the study is over, or {@link Report#WHOLE}
     */
    public Report report(@Nullable Goal claimed, int ends) {
        Optional<Objection> objection =
                claimed == null ? Optional.empty() : Objection.to(judge, position, claimed, List.of());
        Optional<Goal> goal = claimed == null || objection.isPresent() ? judge.goalOf(position) : Optional.of(claimed);
        if (goal.isEmpty() || objection.isPresent())
            return new Report(
                    position,
                    value(goal),
                    Optional.empty(),
                    objection,
                    List.of(),
                    List.of(),
                    List.of(),
                    ends,
                    Report.WHOLE);

        Puzzle puzzle = Grader.grade(judge, position, goal.get());
        Duals duals = new Duals(judge, position, goal.get());
        List<ReportEntry> findings = new ArrayList<>(duals.found().stream()
                .filter(dual -> dual.number() <= ends)
                .map(Dual::entry)
                .toList());
        findings.addAll(firstMoves(goal.get()));
        findings.sort(Comparator.comparing(ReportEntry::kind)
                .thenComparingInt(finding -> finding.before().size())
                .thenComparingInt(ReportEntry::length));
        List<Point> spare = position.board().points().stream()
                .filter(point -> position.at(point) != Stone.NONE && isSpare(point, puzzle))
                .toList();
        return new Report(
                position,
                value(goal),
                Optional.of(puzzle),
                objection,
                findings,
                spare,
                duals.found(),
                ends,
                duals.examined());
    }

    /** By the tables, or else by a search for either side's win. */
    private Optional<Proof> value(Optional<Goal> won) {
        Values values = judge.values();
        Side mover = position.turn();
        Optional<Proof> win = won.isPresent() && won.get().isWin()
                ? values.anyWin(position, mover)
                : values.anyWin(position, mover.other());
        return win.or(() -> values.lookUp(position)).map(proof -> proof.seenBy(mover));
    }

    private List<ReportEntry> firstMoves(Goal goal) {
        List<ReportEntry> findings = new ArrayList<>();
        Set<String> ideas = new HashSet<>();
        int key = Glance.score(position, judge.bestSolutions(position, goal).get(0));
        int tries = 0;
        for (Move move : Glance.rank(position, position.legalMoves())) {
            if (!ideas.add(Duals.idea(position, move))) continue;
            Verdict verdict = judge.judge(position, goal, move);
            ReportEntry.Kind kind = null;
            if (verdict.isSlow()) kind = ReportEntry.Kind.SLOWER_WIN;
            else if (verdict.passes() && goal.kind() == Goal.Kind.WIN_IN && verdict.moves() < goal.moves())
                kind = ReportEntry.Kind.SHORTER_WIN;
            else if (verdict.isMistake() && (tries++ < TRIES || Glance.score(position, move) > key))
                kind = ReportEntry.Kind.TRY;
            if (kind != null)
                findings.add(
                        new ReportEntry(kind, List.of(), verdict.line(), verdict.isMistake() ? 0 : verdict.moves()));
        }
        return findings;
    }

    /** Without the stone the same first moves solve the study as quickly, and the main line still wins or holds. */
    private boolean isSpare(Point point, Puzzle puzzle) {
        Setup fewer = position.setup().with(point, Stone.NONE);
        if (!fewer.faults().isEmpty()) return false;
        Position thinner = fewer.validate();
        Position at = thinner;
        for (Move move : puzzle.solution()) {
            if (!at.isLegal(move)) return false;
            at = at.playUnchecked(move);
        }
        Goal goal = puzzle.goal();
        if (goal.equals(Goal.KEEP) && !outcome(thinner).equals(outcome(position))) return false;
        return (!goal.isWin() || at.result().isPresent())
                && Objection.to(judge, thinner, goal, puzzle.solution()).isEmpty()
                && judge.solutions(thinner, goal).equals(judge.solutions(position, goal))
                && Solution.line(judge, thinner, goal).size()
                        == puzzle.solution().size();
    }

    private Optional<Outcome> outcome(Position at) {
        return judge.values().prove(at).map(Proof::outcome);
    }
}
