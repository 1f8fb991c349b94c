package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.records.RecordFault;
import org.sanwu.analysis.studies.records.Sanmill;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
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

    @Option(names = "--game", paramLabel = "N")
    @Nullable
    Integer game;

    @Override
    int run() {
        Reading reading = input.read(this, file);
        if (!reading.question().isEmpty()) return BAD_INPUT;
        List<Study> studies =
                game == null || reading.studies().isEmpty() ? reading.studies() : only(game, reading.studies());
        List<Chapter> chapters =
                studies.stream().flatMap(study -> study.chapters().stream()).toList();
        if (last) {
            chapters.stream()
                    .map(chapter -> chapter.top().end().position())
                    .forEach(end -> row(sanmill ? Sanmill.fen(end) : end));
        } else if (sanmill) {
            List<String> games = chapters.stream().map(Sanmill::pgn).toList();
            if (games.size() > 1) throw RecordFault.SANMILL_READS_ONE_GAME.exception(games.size());
            games.forEach(out()::print);
        } else {
            out().print(Pgn.write(studies));
        }
        return reading.isComplete() ? DONE : BAD_INPUT;
    }

    private static List<Study> only(int number, List<Study> studies) {
        List<Study> games = studies.stream()
                .flatMap(study -> study.chapters().stream().map(chapter -> study.withChapters(List.of(chapter))))
                .toList();
        CliFault.requireRange("--game", number, 1, games.size());
        return List.of(games.get(number - 1));
    }
}
