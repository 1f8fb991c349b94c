package org.sanwu.analysis.engine.review;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Assessment;

/**
 * What a review found. Its proofs give results without lengths.
 *
 * @param start the chapter's first position
 * @param values White's view of each node that was reviewed
 * @param oversights the threats ignored and takes missed, whether or not they were turning points
 * @param turningPoints in the order of the tree
 */
public record Review(
        Position start,
        Map<MovePath, Assessment> values,
        Map<MovePath, Diagnosis> oversights,
        List<TurningPoint> turningPoints) {
    public Review {
        values = Map.copyOf(values);
        oversights = Map.copyOf(oversights);
        turningPoints = List.copyOf(turningPoints);
    }

    /** One player's part in the main line. */
    public record Summary(
            Side side, List<TurningPoint> turningPoints, int allowedPatterns, int missedTakes, int stonesTaken) {}

    /** Whether there is nothing in it, as for a chapter that was never reviewed. */
    public boolean isEmpty() {
        return values.isEmpty();
    }

    public Summary summary(Chapter chapter, Side side) {
        List<Place> moves = chapter.top().stream()
                .filter(place -> place.isMainLine()
                        && !place.isRoot()
                        && place.mover() == side
                        && values.containsKey(place.path()))
                .toList();
        Set<MovePath> paths = moves.stream().map(Place::path).collect(Collectors.toSet());
        List<Cause> causes = paths.stream()
                .flatMap(path -> Stream.ofNullable(oversights.get(path)))
                .map(Diagnosis::cause)
                .toList();
        int allowed = (int) causes.stream().filter(Cause::allowsPattern).count();
        return new Summary(
                side,
                turningPoints.stream()
                        .filter(point -> paths.contains(point.path()))
                        .toList(),
                allowed,
                causes.size() - allowed,
                moves.stream().mapToInt(place -> place.move().takes().size()).sum());
    }
}
