package org.sanwu.analysis.engine.search;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Assessment;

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

    /** Whether everything in it is proved with its true length, so that a deeper search would change nothing. */
    public boolean isExact() {
        return Stream.concat(Stream.of(assessment), lines.stream().map(EngineLine::assessment))
                .allMatch(Assessment::isExact);
    }

    public Optional<Move> best() {
        return lines.stream().findFirst().map(EngineLine::first);
    }
}
