package org.sanwu.analysis.engine;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * What the engine has found.
 *
 * @param depth every win within this many plies has been seen
 * @param lines best first; none if the game is over
 */
public record Analysis(Position position, Assessment assessment, List<EngineLine> lines, int depth, long nodes) {
    public Analysis {
        lines = List.copyOf(lines);
    }

    public Optional<Move> best() {
        return lines.stream().findFirst().map(EngineLine::first);
    }
}
