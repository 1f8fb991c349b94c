package org.sanwu.analysis.studies.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.RandomGames;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Mirrors;

class GameTreeTest {
    private static final String GAMES = """
            [White "A"] [Black "B"] [Rules "morris"] 1. d2 {middle} d6 (1... f4) 2. a1 1-0
            [White "C"] [Black "D"] [Rules "morris"] 1. a1 d1 0-1
            [White "E"] [Black "F"] [Rules "morris"] 1. g7! {corner g7} d7 2. g4 *
            [White "G"] [Black "H"] [Rules "wufu"] 1. c3 *
            """;

    private static List<String> merged(int lastMove, boolean turning, int leastGames) {
        GameTree tree = new GameTree(lastMove, turning);
        Pgn.read(GAMES).chapters().forEach(tree::add);
        return tree.trees(leastGames).stream()
                .map(root -> Pgn.writeMoves(root).replaceAll("\\s+", " ").strip())
                .toList();
    }

    @Test
    void turnsGamesOntoOneAnotherAndPutsTheMostPlayedMoveFirst() {
        assertThat(merged(99, true, 1))
                .containsExactly(
                        "1. a1! (1. d2 {middle} 1... d6 (1... f4) 2. a1 {A – B, 1–0}) 1... d1 {C – D, 0–1} 2. a4 {E – F}",
                        "1. c3 {G – H}");
        assertThat(merged(99, false, 1).get(0)).contains("(1. g7! {corner g7} 1... d7 2. g4 {E – F})");
        assertThat(merged(1, true, 2).get(0)).isEqualTo("1. a1! d1 {C – D, 0–1 E – F}");
    }

    @Test
    void everyRandomGameIsInTheTreeOnceUnderSomeSymmetry() {
        for (Game game : Game.values()) {
            RandomGames random = new RandomGames(1);
            List<Chapter> games = Stream.generate(() -> random.game(game.rules().start(), 30, 3))
                    .limit(40)
                    .toList();
            GameTree tree = new GameTree(99, true);
            games.forEach(tree::add);
            Chapter merged = Chapter.of("", tree.trees(1).get(0));
            for (Chapter each : games) {
                List<Move> line = each.root().mainLine();
                Position end = each.top().end().position();
                assertThat(merged.top().stream())
                        .anyMatch(place -> place.path().length() == line.size()
                                && place.annotations()
                                        .after()
                                        .contains(PlayedGame.of(each).citation())
                                && end.board().symmetries().stream()
                                        .map(end::transform)
                                        .anyMatch(place.position()::equals));
            }
            for (Place place : merged.top().walk()) {
                assertThat(place.children())
                        .extracting(child -> Mirrors.of(place.position(), child.move()))
                        .doesNotHaveDuplicates();
            }
        }
    }
}
