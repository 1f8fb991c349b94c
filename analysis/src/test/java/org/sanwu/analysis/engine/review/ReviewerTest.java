package org.sanwu.analysis.engine.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

class ReviewerTest {
    private static final Rules RULES = Game.CHENGSAN.rules();
    private static final long QUICK = 10_000;

    private final TableStore tables = SmallTables.of(RULES);
    private final Reviewer reviewer = new Reviewer(SmallTables.values(), QUICK);

    private static Chapter randomGame(Position start, int plies, Random random) {
        TreeBuilder builder = new TreeBuilder(start);
        for (int ply = 0; ply < plies && builder.position().result().isEmpty(); ply++) {
            List<Move> moves = builder.position().legalMoves();
            builder.play(moves.get(random.nextInt(moves.size())));
        }
        return Chapter.of("", builder.build());
    }

    private static Chapter game(Game game, String moves) {
        return Chapter.of("", game.rules().start())
                .addLine(
                        MovePath.ROOT,
                        MovePath.parse(game.rules().board(), moves).moves());
    }

    private Outcome outcome(Probe probe) {
        return probe.known().orElseThrow().outcome();
    }

    @Test
    void namesTheLastMovesThatChangeTheResultWithLinesThatProveIt() {
        Random random = new Random(1);
        SmallTables.positions(RULES, Outcome.WIN).limit(10).forEach(start -> {
            Chapter game = randomGame(start, 20, random);
            List<MovePath> changing = game.top().stream()
                    .skip(1)
                    .filter(place -> outcome(tables.probe(place.parent().position(), place.move()))
                            != outcome(tables.probe(place.parent().position())))
                    .map(Place::path)
                    .toList();
            Review review = reviewer.review(game, Reviewer.Scope.MAIN_LINE);
            assertThat(review.turningPoints())
                    .map(TurningPoint::path)
                    .isEqualTo(changing.subList(
                            Math.max(0, changing.size() - Reviewer.MOST_TURNING_POINTS), changing.size()));
            Chapter marked = KeptReview.write(review, game);
            assertThat(marked.root().mainLine()).isEqualTo(game.root().mainLine());
            for (TurningPoint point : review.turningPoints()) {
                assertThat(marked.at(point.path()).annotations().glyphs()).containsExactly(Glyph.BLUNDER);
                assertThat(outcome(tables.probe(point.position(), point.better())))
                        .isEqualTo(outcome(tables.probe(point.position())));
                Position after = point.position().play(point.played());
                point.refutation().stream()
                        .limit(1)
                        .forEach(reply -> assertThat(outcome(tables.probe(after, reply)))
                                .isEqualTo(outcome(tables.probe(after))));
            }
        });
    }

    @Test
    void namesIgnoredThreatsAndMissedTakes() {
        Chapter game = game(Game.CHENGSAN, "a7 b2 d7 f4 a1 c3 g7xc3 d3 a4xd3");
        Review review = new Reviewer(SmallTables.noValues(), QUICK).review(game, Reviewer.Scope.MAIN_LINE);
        Map<Integer, Diagnosis> byPly = review.turningPoints().stream()
                .collect(Collectors.toMap(point -> point.path().length(), TurningPoint::diagnosis));
        assertThat(byPly)
                .containsEntry(4, new Diagnosis(Cause.NOT_BLOCKED, 0, false))
                .containsEntry(5, Diagnosis.of(Cause.MISSED_TAKE))
                .containsEntry(6, new Diagnosis(Cause.NOT_BLOCKED, 0, true));
        assertThat(review.summary(game, Side.WHITE).stonesTaken()).isEqualTo(2);
        assertThat(review.summary(game, Side.BLACK).allowedPatterns()).isGreaterThanOrEqualTo(2);
    }

    /** White can also keep the take at b3 in hand, and make a second threat first. */
    @Test
    void aTakeIsNamedBeforeASubtlerMove() {
        Chapter game = game(Game.WUFU, "c3 b4 c2 d4 b2 a5 e1");
        assertThat(new Reviewer(SmallTables.noValues(), QUICK)
                        .review(game, Reviewer.Scope.MAIN_LINE)
                        .turningPoints())
                .map(point -> point.diagnosis().cause())
                .endsWith(Cause.NOT_BLOCKED, Cause.MISSED_TAKE);
    }

    @Test
    void aKeptReviewSurvivesPgnAndTheNextOneTakesItsPlace() throws IOException {
        Chapter game = randomGame(Game.WUFU.rules().start(), 16, new Random(3));
        Review review = reviewer.review(game, Reviewer.Scope.MAIN_LINE);
        Chapter kept = KeptReview.write(review, game);
        assertThat(review.turningPoints()).hasSizeBetween(2, Reviewer.MOST_TURNING_POINTS);
        assertThat(KeptReview.read(reread(kept))).isEqualTo(review);

        Review clean = new Review(game.start(), review.values(), Map.of(), List.of());
        Chapter again = KeptReview.write(clean, kept);
        assertThat(KeptReview.read(again)).isEqualTo(clean);
        assertThat(again.top().stream())
                .allMatch(place -> place.annotations().glyphs().isEmpty());

        MovePath first = review.turningPoints().get(0).path();
        Chapter garbled = kept.annotate(first, notes -> notes.withCommand("better", "1-0 a1 a1"));
        assertThat(KeptReview.read(garbled).turningPoints())
                .isEqualTo(
                        review.turningPoints().subList(1, review.turningPoints().size()));
    }

    private static Chapter reread(Chapter chapter) throws IOException {
        RecordFile file = RecordFile.read(
                "game.pgn", new ByteArrayInputStream(Pgn.write(chapter).getBytes(StandardCharsets.UTF_8)));
        return Records.read(file, null, Monitor.NONE)
                .studies()
                .get(0)
                .chapters()
                .get(0);
    }

    @Test
    void aRunOfSmallFallsIsNamedAtItsWorstMove() {
        List<JudgedMove> line = new ArrayList<>();
        int white = 0;
        for (Place place : randomGame(RULES.start(), 12, new Random(2)).top().stream()
                .skip(1)
                .toList()) {
            Assessment before = new Assessment.Estimate(Side.WHITE, white).seenBy(place.mover());
            if (place.mover() == Side.BLACK) white += place.moveNumber() == 3 ? 22 : 12;
            Assessment after = new Assessment.Estimate(Side.WHITE, white).seenBy(place.mover());
            List<Move> move = List.of(place.move());
            line.add(new JudgedMove(
                    place,
                    before,
                    new Lapse(new EngineLine(move, before), new EngineLine(move, after)),
                    Diagnosis.of(Cause.OTHER),
                    false));
        }
        assertThat(Shortlist.of(line, position -> false)).singleElement().satisfies(move -> {
            assertThat(move.place().path().length()).isEqualTo(6);
            assertThat(move.diagnosis()).isEqualTo(new Diagnosis(Cause.SLOW_DECLINE, 4, false));
        });
    }

    @Test
    void leavesCommentsAndVerdictsAloneAndReachesVariationsOnlyWhenAsked() {
        Position start = SmallTables.positions(RULES, Outcome.WIN)
                .filter(position -> {
                    List<Outcome> outcomes = tables.moves(position).stream()
                            .map(rated -> outcome(rated.probe()))
                            .toList();
                    return Collections.frequency(outcomes, Outcome.WIN) > 1 && outcomes.contains(Outcome.DRAW);
                })
                .findFirst()
                .orElseThrow();
        List<MoveValue> moves = tables.moves(start);
        Move worst = moves.get(moves.size() - 1).move();
        MovePath path = MovePath.ROOT.then(worst);
        Annotations notes = Annotations.NONE.withAfter("My idea").with(Glyph.INTERESTING);
        Chapter chapter = Chapter.of("", start)
                .add(MovePath.ROOT, moves.get(1).move())
                .add(MovePath.ROOT, worst)
                .annotate(path, old -> notes);

        assertThat(reviewer.review(chapter, Reviewer.Scope.MAIN_LINE).turningPoints())
                .isEmpty();
        Review review = reviewer.review(chapter, Reviewer.Scope.WHOLE_TREE);
        assertThat(review.turningPoints()).map(TurningPoint::path).containsExactly(path);
        assertThat(KeptReview.write(review, chapter).at(path).annotations().withCommands(List.of()))
                .isEqualTo(notes);
        assertThat(KeptReview.write(review, chapter.delete(path)).root().size()).isEqualTo(2);
    }

    @Test
    void anEstimateNeverGivesTheGlyphOfAProof() {
        Chapter game = randomGame(RULES.start(), 12, new Random(2));
        Review review = new Reviewer(SmallTables.noValues(), QUICK).review(game, Reviewer.Scope.MAIN_LINE);
        assertThat(review.values()).hasSize(13);
        assertThat(review.turningPoints())
                .isNotEmpty()
                .allMatch(finding -> finding.lapse().glyph().equals(Glyph.DUBIOUS));
    }

    @Test
    void canBeCancelled() {
        Chapter game = randomGame(RULES.start(), 12, new Random(2));
        assertThatThrownBy(() -> new Reviewer(KnownValues.none().values(() -> true), QUICK)
                        .review(game, Reviewer.Scope.MAIN_LINE))
                .isInstanceOf(CancellationException.class);
    }
}
