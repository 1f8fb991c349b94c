package org.sanwu.app.text;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.review.KeptReview;
import org.sanwu.analysis.engine.review.Review;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;

/** A review in sentences that a child can read. */
public record ReviewWords(Language language) {
    /** A smaller fall in the chance of winning is not given in figures. */
    private static final double VISIBLE_FALL = 0.04;

    private static final String PARAGRAPH = "\n\n";

    /** What went wrong, what it cost, and what was better. */
    public String explanation(TurningPoint point) {
        String better = new MoveWords(language).of(point.position(), point.better());
        return language.text("review.explanation", mistake(point), better);
    }

    /** What went wrong and what it cost, without naming the better move. */
    public String mistake(TurningPoint point) {
        return language.sentences(cause(point), cost(point));
    }

    /** Such as "Black did not block c2, so White made a square." */
    public String cause(TurningPoint point) {
        Side side = point.side();
        int moves = point.diagnosis().moves();
        return switch (point.diagnosis().cause()) {
            case MISSED_WIN -> language.text("review.missedWin", side);
            case MISSED_TAKE, NOT_BLOCKED, NOT_STOPPED, LEFT_OPEN ->
                point.pattern().map(pattern -> ofPattern(point, pattern)).orElseGet(() -> other(point));
            case WRONG_TAKE -> language.text("review.wrongTake", side);
            case LOSES_STONE -> language.text("review.losesStone", side, side.other(), moves);
            case MISSED_STONE -> language.text("review.missedStone", side, moves);
            case SLOW_DECLINE -> language.text("review.slow", side, moves);
            case OTHER -> other(point);
        };
    }

    private String ofPattern(TurningPoint point, Pattern pattern) {
        Side side = point.side();
        Point where = Objects.requireNonNull(point.forming().orElseThrow().to());
        String result = point.diagnosis().punished()
                ? language.text("review.made", side.other(), pattern.kind())
                : language.text("review.couldMake", side.other(), pattern.kind());
        return switch (point.diagnosis().cause()) {
            case NOT_BLOCKED -> language.text("review.notBlocked", side, where, result);
            case NOT_STOPPED -> language.text("review.notStopped", side, where, result);
            case LEFT_OPEN -> language.text("review.leftOpen", side, where, result);
            default -> language.text("review.missedTake", side, where, pattern.kind());
        };
    }

    private String other(TurningPoint point) {
        Position after = point.position().playUnchecked(point.played());
        if (point.refutation().isEmpty() || after.turn() == point.side())
            return language.text("review.stronger", point.side());
        String answer = new MoveWords(language).of(after, point.refutation().get(0));
        return language.text("review.strongAnswer", after.turn(), answer);
    }

    private String cost(TurningPoint point) {
        Side side = point.side();
        Assessment before = point.lapse().better().assessment();
        Assessment after = point.lapse().played().assessment();
        if (before instanceof Proof was && after instanceof Proof now) {
            if (now.spoils(was)) return language.text("review.spoilt", side, game(was), game(now));
            return language.text("review.sameResult", side, game(now));
        }
        if (before.chance() - after.chance() >= VISIBLE_FALL)
            return language.text("review.fell", side, chance(before), chance(after));
        return after.chance() > 0.5
                ? language.text("review.stillAhead", side)
                : language.text("review.furtherBehind", side);
    }

    private String game(Proof proof) {
        return switch (proof.outcome()) {
            case WIN -> language.text("review.win");
            case DRAW -> language.text("review.draw");
            case LOSS -> language.text("review.loss");
        };
    }

    private String chance(Assessment value) {
        return value instanceof Proof proof
                ? game(proof)
                : language.text("review.about", new ValueWords(language).label(value));
    }

    /** A nudge for someone who tries the position again. */
    public String hint(TurningPoint point) {
        return switch (point.diagnosis().cause()) {
            case MISSED_WIN -> language.text("review.hint.win");
            case MISSED_TAKE, MISSED_STONE -> language.text("review.hint.take");
            case WRONG_TAKE -> language.text("review.hint.which", point.side().other());
            case NOT_BLOCKED, NOT_STOPPED, LEFT_OPEN, LOSES_STONE ->
                language.text("review.hint.threat", point.side().other());
            case SLOW_DECLINE, OTHER -> {
                Point from = point.better().from();
                yield from == null ? "" : language.text("review.hint.stone", from);
            }
        };
    }

    /** The side, with the player's name if the record has one. */
    public String player(Chapter chapter, Side side) {
        return chapter.header(side == Side.WHITE ? "White" : "Black")
                .filter(name -> !name.isBlank() && !name.equals("?") && !name.equals(language.describe(side)))
                .map(name -> language.text("review.player", side, name))
                .orElse(language.describe(side));
    }

    public String summary(Review.Summary summary) {
        return language.text(
                "review.summary",
                summary.turningPoints().size(),
                summary.allowedPatterns(),
                summary.missedTakes(),
                summary.stonesTaken());
    }

    /** The chapter with the review kept in it, and each explanation in its comment in the place of an earlier one. */
    public Chapter keep(Review review, Chapter chapter) {
        if (!chapter.start().equals(review.start())) return chapter;
        Chapter kept = KeptReview.write(review, chapter);
        for (TurningPoint old : KeptReview.read(chapter).turningPoints()) {
            if (review.values().containsKey(old.path())) kept = kept.annotate(old.path(), notes -> without(notes, old));
        }
        for (TurningPoint point : review.turningPoints()) {
            Annotations words = Annotations.NONE.withAfter(explanation(point));
            if (kept.find(point.path()).isPresent()) kept = kept.annotate(point.path(), notes -> notes.merge(words));
        }
        return kept;
    }

    private static Annotations without(Annotations notes, TurningPoint point) {
        List<String> ours = Stream.of(Language.values())
                .map(each -> new ReviewWords(each).explanation(point))
                .toList();
        return notes.withAfter(Stream.of(notes.after().split(PARAGRAPH, -1))
                .filter(paragraph -> !ours.contains(paragraph))
                .collect(Collectors.joining(PARAGRAPH)));
    }
}
