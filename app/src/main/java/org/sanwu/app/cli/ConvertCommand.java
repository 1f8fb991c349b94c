package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.records.Sanmill;
import org.sanwu.analysis.studies.tree.Chapter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert")
final class ConvertCommand extends SanwuCommand {

    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    Path file = Path.of("");

    @Mixin
    RecordInput input = new RecordInput();

    @Option(names = "--final")
    boolean last;

    @Option(names = "--sanmill")
    boolean sanmill;

    @Override
    int run() {
        Reading reading = input.read(this, file);
        if (!reading.question().isEmpty()) return BAD_INPUT;
        Stream<Chapter> chapters = reading.studies().stream().flatMap(study -> study.chapters().stream());
        if (last) {
            chapters.map(chapter -> chapter.top().end().position())
                    .forEach(end -> row(sanmill ? Sanmill.fen(end) : end));
        } else {
            Stream<String> texts = sanmill
                    ? chapters.map(Sanmill::pgn)
                    : reading.studies().stream().map(Pgn::write);
            out().print(texts.collect(Collectors.joining("\n")));
        }
        return reading.isComplete() ? DONE : BAD_INPUT;
    }
}
