package org.sanwu.puzzles.mining;

import java.util.List;
import java.util.Map;
import org.sanwu.analysis.rules.Move;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * What mining has found.
 *
 * @param games by {@link Puzzle#id()}, the moves from the empty board that reach those puzzles that come from real games
 */
public record Harvest(List<Puzzle> puzzles, Map<String, List<Move>> games) {
    public Harvest {
        puzzles = List.copyOf(puzzles);
        games = Map.copyOf(games);
    }
}
