package org.sanwu.db.games;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.values.Mirrors;

/** The explorer's answer, found by replaying every game on every image of its board. */
final class PlainReplay {
    private final Map<Position, Map<Chapter, Set<Move>>> seen = new HashMap<>();

    PlainReplay(List<Chapter> games) {
        for (Chapter game : games) {
            for (Symmetry turn : game.start().board().symmetries()) {
                Position at = game.start().transform(turn);
                for (Move move : game.root().mainLine()) {
                    movesOf(game, at).add(move.transform(turn));
                    at = at.playUnchecked(move.transform(turn));
                }
                movesOf(game, at);
            }
        }
    }

    private Set<Move> movesOf(Chapter game, Position at) {
        return seen.computeIfAbsent(at, unused -> new IdentityHashMap<>())
                .computeIfAbsent(game, unused -> new HashSet<>());
    }

    List<Chapter> games(Position position, Optional<Move> move) {
        return seen.getOrDefault(position, Map.of()).entrySet().stream()
                .filter(game -> move.map(game.getValue()::contains).orElse(true))
                .map(Map.Entry::getKey)
                .toList();
    }

    Opening explore(Position position) {
        return new Opening(
                position,
                score(games(position, Optional.empty())),
                position.legalMoves().stream()
                        .map(move -> new Opening.Played(move, score(games(position, Optional.of(move)))))
                        .filter(played -> played.score().games() > 0 && Mirrors.isFirst(position, played.move()))
                        .toList());
    }

    private static Score score(List<Chapter> games) {
        return new Score(
                games.size(),
                count(games, "1-0", Result.WHITE_WINS),
                count(games, "1/2-1/2", Result.DRAW),
                count(games, "0-1", Result.BLACK_WINS));
    }

    private static int count(List<Chapter> games, String tag, Result byRule) {
        return (int) games.stream()
                .filter(game -> game.header("Result").orElseThrow().equals("*")
                        ? game.top().end().position().result().equals(Optional.of(byRule))
                        : game.header("Result").orElseThrow().equals(tag))
                .count();
    }
}
