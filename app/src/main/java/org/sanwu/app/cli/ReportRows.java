package org.sanwu.app.cli;

import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.values.Proof;
import org.sanwu.puzzles.composing.Report;
import org.sanwu.puzzles.composing.ReportEntry;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.puzzle.Puzzle;

/** A soundness report as {@code --tsv} rows: position, kind of finding, moves. */
record ReportRows(SanwuCommand command, Report report) {
    void print(List<String> twins) {
        Position position = report.position();
        String value = SanwuCommand.result(report.value().filter(this::fitsRow));
        command.row(position, value, report.puzzle().map(Puzzle::solutionText).orElse(""));
        report.objection().ifPresent(objection -> print(command, position, objection));
        for (ReportEntry finding : report.findings()) {
            String kind = finding.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
            command.row(position, kind, MovePath.of(finding.line()));
        }
        for (Point stone : report.spareStones()) command.row(position, "spare-stone", stone);
        for (String twin : twins) command.row(position, "twin", twin);
        if (!report.complete()) command.row(position, "incomplete", "");
    }

    /** A script may count on a solution or a length behind a result, which the book and the outcome tables lack. */
    private boolean fitsRow(Proof value) {
        return report.puzzle().isPresent()
                || (value.winner().isPresent() && value.value().isPresent())
                || command.values().inTables(report.position()).isPresent();
    }

    static void print(SanwuCommand command, Position position, Objection objection) {
        if (objection instanceof Objection.Refuted refuted)
            command.row(position, refuted.goalFails() ? "false-goal" : "false-solution", MovePath.of(refuted.line()));
        else command.row(position, "unverified", "");
    }
}
