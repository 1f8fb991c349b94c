package org.sanwu.analysis.engine.search;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Mirrors;

/**
 * What the engine has found.
 *
 * @param depth in plies; if the limit named one, every win within it has been seen
 * @param lines best first, and one for moves that mirror each other; none if the game is over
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

    /** The lines, each followed by its images that begin with other moves. */
    public List<EngineLine> withMirrors() {
        Map<Move, EngineLine> all = new LinkedHashMap<>();
        List<Symmetry> symmetries = Mirrors.symmetries(position);
        for (EngineLine line : lines) {
            for (Symmetry symmetry : symmetries) {
                EngineLine image = new EngineLine(
                        line.moves().stream()
                                .map(move -> move.transform(symmetry))
                                .toList(),
                        line.assessment());
                all.putIfAbsent(image.first(), image);
            }
        }
        return List.copyOf(all.values());
    }

    /** The line that begins with this move, if it or a mirror image is among the lines. */
    public Optional<EngineLine> line(Move move) {
        return withMirrors().stream().filter(line -> line.first().equals(move)).findFirst();
    }

    public Optional<Move> best() {
        return lines.stream().findFirst().map(EngineLine::first);
    }
}
