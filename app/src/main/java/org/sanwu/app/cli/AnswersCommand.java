package org.sanwu.app.cli;

import java.nio.file.Path;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.judging.ProvedAnswers;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.sets.PuzzlePgn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "answers")
final class AnswersCommand extends SanwuCommand {
    @Parameters(paramLabel = "FILE")
    Path file = Path.of("");

    @Mixin
    RecordInput input = new RecordInput();

    @Override
    int run() {
        Reading reading = input.read(this, file);
        Study study = reading.study().orElse(null);
        if (study == null) return BAD_INPUT;
        Values values = values();
        for (Chapter chapter : study.chapters()) {
            if (chapter.start().phase() == Phase.PLACE
                    && PuzzlePgn.isPuzzle(chapter)
                    && PuzzlePgn.claimed(chapter).goal().equals(Goal.KEEP))
                ProvedAnswers.prove(values, chapter.start()).forEach(line -> out().print(line + "\n"));
        }
        return reading.isComplete() ? DONE : BAD_INPUT;
    }
}
