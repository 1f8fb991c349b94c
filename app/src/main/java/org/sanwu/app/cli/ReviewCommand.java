package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.review.Review;
import org.sanwu.analysis.engine.review.Reviewer;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.ReviewWords;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "review")
final class ReviewCommand extends SanwuCommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    Path file = Path.of("");

    @Mixin
    RecordInput input = new RecordInput();

    @Option(names = "--pgn")
    boolean pgn;

    @Option(names = "--no-tables")
    boolean noTables;

    private final ReviewWords words = new ReviewWords(Text.language());

    @Override
    int run() {
        Reading reading = input.read(this, file);
        if (!reading.question().isEmpty()) return BAD_INPUT;
        List<Study> reviewed = new ArrayList<>();
        int game = 0;
        for (Study study : reading.studies()) {
            List<Chapter> chapters = new ArrayList<>();
            for (Chapter chapter : study.chapters()) chapters.add(review(++game, chapter));
            reviewed.add(study.withChapters(chapters));
        }
        if (pgn) out().print(Pgn.write(reviewed));
        return reading.isComplete() ? DONE : BAD_INPUT;
    }

    private Chapter review(int game, Chapter chapter) {
        monitor()
                .stage(Text.of("review.heading", game, oneLine(chapter.title())).strip());
        Values values = noTables ? KnownValues.none().values(monitor()) : values();
        Review review = new Reviewer(values).review(chapter, Reviewer.Scope.MAIN_LINE);
        if (pgn) return words.keep(review, chapter);
        if (tsv()) review.turningPoints().forEach(point -> row(game, point));
        else print(game, chapter, review);
        out().flush();
        return chapter;
    }

    private void row(int game, TurningPoint point) {
        Lapse lapse = point.lapse();
        row(
                game,
                point.path().length(),
                point.played(),
                lapse.glyph().symbol(),
                lapse.isProved() ? "proved" : "estimate",
                point.better());
    }

    private void print(int game, Chapter chapter, Review review) {
        if (game > 1) out().println();
        out().println(Text.of("review.heading", game, oneLine(chapter.title())).strip());
        for (Side side : Side.values()) {
            out().println("  " + oneLine(words.player(chapter, side)));
            out().println("    " + words.summary(review.summary(chapter, side)));
        }
        if (review.turningPoints().isEmpty()) out().println("\n" + Text.of("review.clean"));
        for (TurningPoint point : review.turningPoints()) {
            Lapse lapse = point.lapse();
            String basis = lapse.isProved() ? Text.of("review.proved") : Text.of("review.estimate");
            out().println("\n" + chapter.at(point.path()).numberedMove()
                    + lapse.glyph().symbol() + "  (" + basis + ")");
            out().println("    " + words.mistake(point));
            if (!point.refutation().isEmpty())
                out().println("    " + Text.of("review.refutation", EngineWords.moves(point.refutation())));
            out().println("    "
                    + Text.of("review.better", EngineWords.moves(lapse.better().moves())));
        }
    }
}
