package org.sanwu.app.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.composing.Report;
import org.sanwu.puzzles.composing.ReportEntry;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.puzzle.Puzzle;

/** A part of a soundness report in words, for the window and the command line. The tone is null for a plain fact. */
public record ReportSection(
        String heading, List<String> lines, @Nullable Tone tone) {
    /** The value, the judgement, and then whatever was found. */
    public static List<ReportSection> of(Report report, List<String> twins) {
        Position position = report.position();
        List<ReportSection> sections = new ArrayList<>();
        List<String> solution = report.puzzle().stream()
                .map(puzzle -> PuzzleWords.line(position, puzzle.solution()))
                .toList();
        sections.add(new ReportSection(PuzzleWords.value(report), solution, null));
        report.objection()
                .ifPresent(objection -> sections.add(new ReportSection(
                        objection instanceof Objection.Refuted
                                ? Text.of("composing.false")
                                : Text.of("composing.unproved"),
                        List.of(PuzzleWords.objection(position, objection)),
                        Tone.FAULT)));
        report.puzzle().ifPresent(puzzle -> sections.add(judgement(report, puzzle)));
        for (ReportEntry.Kind kind : ReportEntry.Kind.values()) {
            List<String> lines = report.findings(kind).stream()
                    .map(finding -> PuzzleWords.finding(position, finding))
                    .toList();
            add(sections, Text.describe(kind), lines, kind.isFlaw() ? Tone.FAULT : null);
        }
        List<Point> spare = report.spareStones();
        add(sections, Text.of("composing.spare"), spare.isEmpty() ? List.of() : List.of(Text.describe(spare)), null);
        add(sections, Text.of("composing.twins"), twins, null);
        return sections;
    }

    private static ReportSection judgement(Report report, Puzzle puzzle) {
        List<String> lines = new ArrayList<>(List.of(PuzzleWords.task(puzzle.side(), puzzle.goal())));
        lines.add(Text.of("composing.rating", Integer.toString(puzzle.rating())));
        if (!puzzle.themes().isEmpty()) lines.add(Text.describe(puzzle.themes()));
        if (report.hasFlaw()) {
            boolean cooked = report.findings().stream()
                    .anyMatch(finding ->
                            finding.kind().isFlaw() && finding.before().isEmpty());
            if (!report.complete()) lines.add(Text.of("composing.incomplete"));
            return new ReportSection(
                    cooked ? Text.of("composing.unsound") : Text.of("composing.duals"), lines, Tone.FAULT);
        }
        return report.complete()
                ? new ReportSection(Text.of("composing.sound"), lines, Tone.WIN)
                : new ReportSection(Text.of("composing.incomplete"), lines, Tone.UNKNOWN);
    }

    private static void add(List<ReportSection> sections, String heading, List<String> lines, @Nullable Tone tone) {
        if (!lines.isEmpty()) sections.add(new ReportSection(heading, lines, tone));
    }
}
