package org.sanwu.app.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.composing.Dual;
import org.sanwu.puzzles.composing.Report;
import org.sanwu.puzzles.composing.ReportEntry;
import org.sanwu.puzzles.composing.Uniqueness;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.puzzle.Puzzle;

/** A part of a soundness report in words, for the window and the command line. The tone is null for a plain fact. */
public record ReportSection(
        String heading, List<String> lines, @Nullable Tone tone) {
    /** How many duals, and how many findings of any other kind, fit on one screen. */
    private static final int DUALS = 6;

    private static final int OTHERS = 3;

    /**
     * The value, the judgement, and then whatever was found.
     *
     * @param all whether to list everything, however long that is
     */
    public static List<ReportSection> of(Report report, Uniqueness uniqueness, List<String> twins, boolean all) {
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
        report.puzzle().ifPresent(puzzle -> sections.add(judgement(report, uniqueness, puzzle)));
        for (ReportEntry.Kind kind : ReportEntry.Kind.values()) {
            if (kind == ReportEntry.Kind.SECOND_SOLUTION) {
                addDuals(sections, position, uniqueness, all);
                continue;
            }
            List<String> lines = report.findings(kind).stream()
                    .map(finding -> PuzzleWords.finding(position, finding))
                    .toList();
            add(sections, Text.describe(kind), all ? lines : first(lines), kind.isFlaw() ? Tone.FAULT : null);
        }
        List<Point> spare = report.spareStones();
        add(sections, Text.of("composing.spare"), spare.isEmpty() ? List.of() : List.of(Text.describe(spare)), null);
        add(sections, Text.of("composing.twins"), all ? twins : first(twins), null);
        return sections;
    }

    private static ReportSection judgement(Report report, Uniqueness uniqueness, Puzzle puzzle) {
        StringJoiner facts = new StringJoiner(" · ").add(PuzzleWords.task(puzzle));
        facts.add(Text.of("composing.rating", Integer.toString(puzzle.rating())));
        if (!puzzle.themes().isEmpty()) facts.add(Text.describe(puzzle.themes()));
        List<String> lines = new ArrayList<>(List.of(facts.toString()));
        int main = uniqueness.mainThrough();
        if (main > uniqueness.through())
            lines.add(main == Report.WHOLE ? Text.of("composing.mainSound") : Text.of("composing.mainUnique", main));
        if (!report.complete()) lines.add(Text.of("composing.incomplete", report.examined()));
        if (uniqueness.through() == 0
                || !report.findings(ReportEntry.Kind.SHORTER_WIN).isEmpty())
            return new ReportSection(Text.of("composing.unsound"), lines, Tone.FAULT);
        if (uniqueness.through() != Report.WHOLE)
            return new ReportSection(
                    Text.of("composing.unique", uniqueness.through()),
                    lines,
                    uniqueness.real().isEmpty() ? Tone.UNKNOWN : Tone.ACCENT);
        if (report.ends() != Report.WHOLE)
            return new ReportSection(Text.of("composing.soundThrough", report.ends()), lines, Tone.WIN);
        return new ReportSection(
                report.hasFlaw() ? Text.of("composing.soundBut") : Text.of("composing.sound"), lines, Tone.WIN);
    }

    private static void addDuals(List<ReportSection> sections, Position position, Uniqueness uniqueness, boolean all) {
        List<Dual> real = uniqueness.real();
        int shown = all ? real.size() : Math.min(DUALS, real.size());
        List<String> tree = new ArrayList<>(DualTree.lines(position, real.subList(0, shown)));
        if (shown < real.size())
            tree.add(Text.of(
                    "composing.moreDuals", real.size() - shown, real.get(shown).number()));
        add(sections, Text.describe(ReportEntry.Kind.SECOND_SOLUTION), tree, Tone.FAULT);
        List<String> counts = uniqueness.harmless().entrySet().stream()
                .map(count -> Text.of("composing.count", count.getKey(), count.getValue()))
                .toList();
        add(sections, Text.of("composing.harmless"), counts, null);
    }

    private static List<String> first(List<String> lines) {
        if (lines.size() <= OTHERS + 1) return lines;
        return Stream.concat(lines.stream().limit(OTHERS), Stream.of(Text.of("composing.more", lines.size() - OTHERS)))
                .toList();
    }

    private static void add(List<ReportSection> sections, String heading, List<String> lines, @Nullable Tone tone) {
        if (!lines.isEmpty()) sections.add(new ReportSection(heading, lines, tone));
    }
}
