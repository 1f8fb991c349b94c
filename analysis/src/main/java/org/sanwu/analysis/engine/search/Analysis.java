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

/**
 * What the engine has found.
 *
 * @param depth in plies; if the limit named one, every win within it has been seen
 * @param lines best first, and one for moves that are symmetric twins; none if the game is over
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
    public List<EngineLine> withTwins() {
        Map<Move, EngineLine> all = new LinkedHashMap<>();
        List<Symmetry> symmetries = symmetries(position);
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

    /** The line that begins with this move, if it or a twin is among the lines. */
    public Optional<EngineLine> line(Move move) {
        return withTwins().stream().filter(line -> line.first().equals(move)).findFirst();
    }

    /** Those that leave a position as it is, the identity first. */
    static List<Symmetry> symmetries(Position position) {
        return position.board().symmetries().stream()
                .filter(symmetry -> position.transform(symmetry).equals(position))
                .toList();
    }

    public Optional<Move> best() {
        return lines.stream().findFirst().map(EngineLine::first);
    }
}
