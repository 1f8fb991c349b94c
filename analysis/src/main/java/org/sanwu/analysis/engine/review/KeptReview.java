package org.sanwu.analysis.engine.review;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;

/**
 * A review as part of its chapter, and so of its PGN. Each node has {@code [%value]}, from White's side: stones such as
 * {@code -1.25} for an estimate, or a proved result such as {@code 1-0}. A turning point has {@code [%better VALUE
 * MOVES]} and {@code [%played VALUE MOVES]}, and it or an oversight has {@code [%cause]}. What cannot be read is passed
 * over.
 */
public final class KeptReview {
    private static final String VALUE = "value";
    private static final String BETTER = "better";
    private static final String PLAYED = "played";
    private static final String CAUSE = "cause";
    private static final String PUNISHED = " punished";
    private static final Pattern STONES = Pattern.compile("[-+]?[0-9]{1,3}\\.[0-9]{2}");
    private static final Pattern DIAGNOSIS = Pattern.compile("([a-z-]+)(?: ([0-9]{1,4}))?(" + PUNISHED + ")?");
    private static final Map<Outcome, String> RESULTS =
            Map.of(Outcome.WIN, "1-0", Outcome.DRAW, "1/2-1/2", Outcome.LOSS, "0-1");

    private KeptReview() {}

    /** The review that a chapter holds, which may be {@link Review#isEmpty() empty}. */
    public static Review read(Chapter chapter) {
        Map<MovePath, Assessment> values = new HashMap<>();
        Map<MovePath, Diagnosis> oversights = new HashMap<>();
        List<TurningPoint> points = new ArrayList<>();
        for (Place place : chapter.top().walk()) {
            Annotations notes = place.annotations();
            notes.command(VALUE).flatMap(KeptReview::value).ifPresent(value -> values.put(place.path(), value));
            Optional<Diagnosis> diagnosis = notes.command(CAUSE).flatMap(KeptReview::diagnosis);
            if (place.isRoot() || diagnosis.isEmpty()) continue;
            if (diagnosis.get().cause().isOversight()) oversights.put(place.path(), diagnosis.get());
            Position position = place.parent().position();
            Optional<EngineLine> better = notes.command(BETTER).flatMap(text -> line(text, position));
            Optional<EngineLine> played = notes.command(PLAYED)
                    .flatMap(text -> line(text, position))
                    .filter(line -> line.first().equals(place.move()));
            if (better.isPresent() && played.isPresent())
                points.add(new TurningPoint(
                        place.path(), position, new Lapse(better.get(), played.get()), diagnosis.get()));
        }
        return new Review(chapter.start(), values, oversights, points);
    }

    /**
     * Puts the review in the place of any earlier one of the same moves, with glyphs and the better lines. The author's
     * own verdicts stay. The chapter may have been edited since; moves that have gone are passed over.
     */
    public static Chapter write(Review review, Chapter chapter) {
        if (!chapter.start().equals(review.start())) return chapter;
        Chapter marked = chapter;
        for (TurningPoint old : read(chapter).turningPoints()) {
            Glyph glyph = old.lapse().glyph();
            if (review.values().containsKey(old.path()))
                marked = marked.annotate(
                        old.path(), notes -> notes.glyphs().contains(glyph) ? notes.toggle(glyph) : notes);
        }
        for (Place place : chapter.top().walk()) {
            Assessment value = review.values().get(place.path());
            Diagnosis oversight = review.oversights().get(place.path());
            if (value != null) marked = marked.annotate(place.path(), notes -> valued(notes, value, oversight));
        }
        for (TurningPoint point : review.turningPoints()) {
            if (chapter.find(point.path()).isEmpty()) continue;
            marked = marked.annotate(point.path(), notes -> named(notes, point))
                    .addLine(point.path().parent(), point.lapse().better().moves());
        }
        return marked;
    }

    private static Annotations valued(Annotations notes, Assessment value, @Nullable Diagnosis oversight) {
        Annotations bare = notes.withoutCommand(CAUSE).withoutCommand(BETTER).withoutCommand(PLAYED);
        Annotations valued = bare.withCommand(VALUE, text(value));
        return oversight == null ? valued : valued.withCommand(CAUSE, text(oversight));
    }

    private static Annotations named(Annotations notes, TurningPoint point) {
        Lapse lapse = point.lapse();
        return (notes.glyphs().stream().anyMatch(Glyph::isVerdict) ? notes : notes.with(lapse.glyph()))
                .withCommand(CAUSE, text(point.diagnosis()))
                .withCommand(BETTER, text(lapse.better()))
                .withCommand(PLAYED, text(lapse.played()));
    }

    private static String text(Assessment value) {
        return value.seenBy(Side.WHITE) instanceof Assessment.Estimate estimate
                ? BigDecimal.valueOf(estimate.score(), 2).toPlainString()
                : Objects.requireNonNull(RESULTS.get(((Proof) value).outcomeFor(Side.WHITE)));
    }

    private static Optional<Assessment> value(String text) {
        if (STONES.matcher(text).matches())
            return Optional.of(new Assessment.Estimate(Side.WHITE, Integer.parseInt(text.replace(".", ""))));
        return Stream.of(Outcome.values())
                .filter(outcome -> text.equals(RESULTS.get(outcome)))
                .findFirst()
                .map(outcome -> Proof.of(Side.WHITE, outcome));
    }

    private static String text(EngineLine line) {
        return text(line.assessment()) + " " + MovePath.of(line.moves());
    }

    private static Optional<EngineLine> line(String text, Position position) {
        String[] parts = text.strip().split("\\s+", 2);
        if (parts.length < 2) return Optional.empty();
        try {
            List<Move> moves = MovePath.parse(position.board(), parts[1]).moves();
            Position at = position;
            for (Move move : moves) at = at.play(move);
            return value(parts[0]).map(value -> new EngineLine(moves, value.seenBy(position.turn())));
        } catch (FaultException notFromHere) {
            return Optional.empty();
        }
    }

    private static String text(Diagnosis diagnosis) {
        return word(diagnosis.cause())
                + (diagnosis.moves() == 0 ? "" : " " + diagnosis.moves())
                + (diagnosis.punished() ? PUNISHED : "");
    }

    private static Optional<Diagnosis> diagnosis(String text) {
        Matcher match = DIAGNOSIS.matcher(text.replaceAll("\\s+", " "));
        if (!match.matches()) return Optional.empty();
        int moves = match.group(2) == null ? 0 : Integer.parseInt(match.group(2));
        return Stream.of(Cause.values())
                .filter(cause -> word(cause).equals(match.group(1)))
                .findFirst()
                .map(cause -> new Diagnosis(cause, moves, match.group(3) != null));
    }

    private static String word(Cause cause) {
        return cause.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
