package org.sanwu.analysis.engine.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.values.LengthTables;
import org.sanwu.analysis.work.Monitor;

class ReviewerTest {
    private static final Rules RULES = Game.CHENGSAN.rules();
    private static final SearchLimit QUICK = SearchLimit.ofNodes(20_000);

    private final TableStore tables = SmallTables.of(RULES);
    private final Reviewer reviewer = new Reviewer(new LengthTables(tables), QUICK, Monitor.NONE);

    private static Chapter randomGame(Position start, int plies, Random random) {
        TreeBuilder builder = new TreeBuilder(start);
        for (int ply = 0; ply < plies && builder.position().result().isEmpty(); ply++) {
            List<Move> moves = builder.position().legalMoves();
            builder.play(moves.get(random.nextInt(moves.size())));
        }
        return Chapter.of("", builder.build());
    }

    private Outcome outcome(Probe probe) {
        return probe.known().orElseThrow().outcome();
    }

    @Test
    void marksExactlyTheMovesThatChangeTheResultAndAddsOneThatKeepsIt() {
        Random random = new Random(1);
        SmallTables.positions(RULES, Outcome.WIN).limit(10).forEach(start -> {
            Chapter game = randomGame(start, 20, random);
            Chapter marked = reviewer.review(game, Reviewer.Scope.MAIN_LINE).applyTo(game);
            assertThat(marked.root().mainLine()).isEqualTo(game.root().mainLine());
            for (Place place = marked.top().end(); !place.isRoot(); place = place.parent()) {
                Position before = place.parent().position();
                boolean changed = outcome(tables.probe(before, place.move())) != outcome(tables.probe(before));
                assertThat(place.annotations().glyphs()).isEqualTo(changed ? List.of(Glyph.BLUNDER) : List.of());
                assertThat(place.parent().children()).hasSize(changed ? 2 : 1);
                if (changed)
                    assertThat(tables.probe(before, place.parent().child(1).move()))
                            .isEqualTo(tables.probe(before));
            }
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

        assertThat(reviewer.review(chapter, Reviewer.Scope.MAIN_LINE).findings())
                .isEmpty();
        Review review = reviewer.review(chapter, Reviewer.Scope.WHOLE_TREE);
        assertThat(review.findings()).map(Review.MarkedMove::path).containsExactly(path);
        assertThat(review.applyTo(chapter).at(path).annotations()).isEqualTo(notes);
        assertThat(review.applyTo(chapter.delete(path))).isEqualTo(chapter.delete(path));
    }

    @Test
    void anEstimateNeverGivesTheGlyphOfAProof() {
        Chapter game = randomGame(RULES.start(), 12, new Random(2));
        Review review = reviewer.review(game, Reviewer.Scope.MAIN_LINE);
        assertThat(review.values()).hasSize(13);
        assertThat(review.findings())
                .isNotEmpty()
                .allMatch(finding -> finding.lapse().glyph().equals(Glyph.DUBIOUS));
    }

    @Test
    void canBeCancelled() {
        Chapter game = randomGame(RULES.start(), 12, new Random(2));
        assertThatThrownBy(() -> new Reviewer(new LengthTables(tables), QUICK, () -> true)
                        .review(game, Reviewer.Scope.MAIN_LINE))
                .isInstanceOf(CancellationException.class);
    }
}
