package org.sanwu.app.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.ReportSection;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Twins;
import org.sanwu.puzzles.composing.Report;
import org.sanwu.puzzles.composing.Soundness;
import org.sanwu.puzzles.composing.Uniqueness;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.LessonCheck;
import org.sanwu.puzzles.lesson.check.LessonRemark;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.SetCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check")
final class CheckCommand extends SanwuCommand {
    @Parameters(paramLabel = "POSITION_OR_FILE")
    String subject = "";

    @Option(names = "--goal", paramLabel = "GOAL")
    @Nullable
    String goal;

    @Option(names = "--ends", paramLabel = "N")
    int ends = Report.WHOLE;

    @Option(names = "--all")
    boolean all;

    @Mixin
    RecordInput input = new RecordInput();

    @Override
    int run() {
        Goal claimed = goal == null ? null : Goal.parse(goal);
        if (ends != Report.WHOLE) CliFault.requireRange("--ends", ends, 1, Goal.MOST_MOVES);
        Optional<Path> file = file();
        if (file.isEmpty()) return eachPosition(subject, position -> checkPosition(position, claimed));
        if (claimed == null && ends == Report.WHOLE) return checkFile(file.get());
        tell(Text.of("composing.cli.goalWithFile"));
        return BAD_INPUT;
    }

    /** What is no file on the disk is taken for one all the same unless it looks like a position. */
    private Optional<Path> file() {
        String text = Typing.fold(subject);
        try {
            Path path = Path.of(subject);
            boolean position =
                    text.matches("(?s)(chengsan|wufu|morris)([ ,].*)?|.*/.* [wb] .*") && !text.endsWith(".pgn");
            return text.equals("-") || (position && !Files.isRegularFile(path)) ? Optional.empty() : Optional.of(path);
        } catch (InvalidPathException noFileName) {
            return Optional.empty();
        }
    }

    private int checkPosition(Position position, @Nullable Goal claimed) {
        Values values = values();
        Judge judge = new Judge(values);
        Report report = new Soundness(judge, position).report(claimed, ends);
        List<String> twins = Twins.inLibrary(folder(), position, null, monitor());
        if (tsv()) {
            new ReportRows(this, report).print(twins);
        } else {
            TextBoard.print(out(), position);
            for (ReportSection section : ReportSection.of(report, Uniqueness.of(judge, report), twins, all)) {
                out().println(section.heading());
                section.lines().forEach(line -> out().println("  " + line));
            }
        }
        if (report.value().flatMap(Proof::value).isEmpty())
            values.missingTable(position)
                    .ifPresent(table -> tell(Text.describe(
                            TableFault.NOT_SOLVED.with(position.rules().toString(), table))));
        return report.hasFlaw() ? FAILED : DONE;
    }

    private int checkFile(Path file) {
        Reading reading = input.read(this, file);
        Study study = reading.study().orElse(null);
        if (study == null) return BAD_INPUT;

        SetCheck puzzles = SetCheck.of(study, values());
        LessonCheck lesson = LessonCheck.of(study, values());
        if (tsv()) {
            for (Puzzle puzzle : puzzles.proved()) row(puzzle.position(), "proved", puzzle.solutionText());
        }
        for (SetCheck.Rejection rejection : puzzles.rejected()) {
            if (tsv()) ReportRows.print(this, rejection.chapter().start(), rejection.objection());
            else out().println(PuzzleWords.rejection(rejection));
        }
        Stream.concat(lesson.findings().stream(), lesson.unverified().stream())
                .forEach(finding -> print(study, finding));
        if (!tsv()) summarise(puzzles, lesson);
        if (!reading.isComplete()) return BAD_INPUT;
        return puzzles.rejected().isEmpty() && lesson.findings().isEmpty() ? DONE : FAILED;
    }

    private void print(Study study, LessonRemark finding) {
        Chapter chapter = finding.chapter();
        if (tsv()) {
            String kind =
                    finding.proved() ? "false-" + finding.subject().name().toLowerCase(Locale.ROOT) : "unverified";
            row(chapter.start(), kind, finding.place().path());
            return;
        }
        StringJoiner where = new StringJoiner(Text.of("common.comma"))
                .add(Text.of("composing.cli.chapter", Integer.toString(study.indexOf(chapter.id()) + 1)));
        if (!chapter.title().isEmpty()) where.add(chapter.title());
        if (!finding.place().isRoot()) where.add(finding.place().numberedMove());
        out().println(Text.of("composing.cli.finding", where, new Wording(Text.language()).finding(finding)));
    }

    private void summarise(SetCheck puzzles, LessonCheck lesson) {
        int claims = puzzles.proved().size() + puzzles.rejected().size();
        if (claims > 0)
            out().println(Text.of("composing.cli.puzzles", puzzles.proved().size(), claims));
        if (lesson.marks() > 0)
            out().println(Text.of(
                    "composing.cli.marks",
                    lesson.marks(),
                    lesson.findings().size(),
                    lesson.unverified().size()));
        if (claims + lesson.marks() == 0) out().println(Text.of("composing.cli.noClaims"));
    }
}
