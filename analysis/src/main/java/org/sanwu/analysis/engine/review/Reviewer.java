package org.sanwu.analysis.engine.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;

/**
 * Finds the turning points of games. It serves one thread, and throws {@link CancellationException} once the monitor of
 * its values is cancelled.
 */
public final class Reviewer {
    /** For the main line, and again for each variation. */
    public static final int MOST_TURNING_POINTS = 5;

    private static final long USUAL_NODES = 50_000;

    /** How much of the played move's fall another move may share and still count as a good one. */
    private static final double TOLERANCE = 0.35;

    /** Which moves of a chapter to go through. */
    public enum Scope {
        MAIN_LINE,
        WHOLE_TREE
    }

    private final Values values;
    private final long nodes;
    private final Examiner examiner;

    public Reviewer(Values values) {
        this(values, USUAL_NODES);
    }

    /** With so many nodes for the first look at each position. */
    public Reviewer(Values values, long nodes) {
        this.values = values;
        this.nodes = nodes;
        examiner = new Examiner(values, nodes);
    }

    public Review review(Chapter chapter, Scope scope) {
        List<List<Place>> lines = lines(chapter, scope);
        double plies = lines.stream().mapToInt(List::size).sum();
        Map<MovePath, Assessment> curve = new HashMap<>();
        Map<MovePath, Diagnosis> oversights = new HashMap<>();
        List<TurningPoint> points = new ArrayList<>();
        int done = 0;
        for (List<Place> line : lines) {
            List<JudgedMove> judged =
                    new Hindsight(examiner).judge(line, values.monitor().part(done / plies, line.size() / plies));
            done += line.size();
            for (JudgedMove move : judged) {
                Place place = move.place();
                curve.putIfAbsent(place.parent().path(), plain(move.before(), Side.WHITE));
                if (move.oversight()) oversights.put(place.path(), move.diagnosis());
            }
            JudgedMove last = judged.get(judged.size() - 1);
            curve.put(last.place().path(), plain(last.lapse().played().assessment(), Side.WHITE));
            for (JudgedMove move : Shortlist.of(judged, examiner::isInTables)) points.add(explain(move));
        }
        for (TurningPoint point : points) {
            if (point.diagnosis().cause().isOversight()) oversights.put(point.path(), point.diagnosis());
        }
        return new Review(chapter.start(), curve, oversights, points);
    }

    /** The main line, and then each variation from its first move. */
    private static List<List<Place>> lines(Chapter chapter, Scope scope) {
        return chapter.top().stream()
                .filter(place -> place.index() > 0
                        ? scope == Scope.WHOLE_TREE
                        : place.path().length() == 1)
                .map(first -> Stream.iterate(
                                Optional.of(first),
                                Optional::isPresent,
                                place -> place.orElseThrow().children().stream().findFirst())
                        .map(Optional::orElseThrow)
                        .toList())
                .toList();
    }

    private TurningPoint explain(JudgedMove move) {
        Position position = move.place().parent().position();
        Cause cause = move.diagnosis().cause();
        Optional<Causes.Found> forced = cause == Cause.OTHER || cause == Cause.SLOW_DECLINE
                ? Causes.byForce(position, move.lapse(), values.monitor())
                : Optional.empty();
        Lapse lapse = forced.map(Causes.Found::lapse).orElse(move.lapse());
        Cause named = forced.map(found -> found.diagnosis().cause()).orElse(cause);
        return new TurningPoint(
                move.place().path(),
                position,
                new Lapse(
                        shown(position, lapse.better(), named == Cause.MISSED_STONE),
                        shown(position, lapse.played(), named == Cause.LOSES_STONE)),
                forced.map(Causes.Found::diagnosis).orElse(move.diagnosis()));
    }

    private EngineLine shown(Position position, EngineLine line, boolean complete) {
        return new EngineLine(
                complete ? line.moves() : examiner.carryOn(position, line.moves()),
                plain(line.assessment(), position.turn()));
    }

    private static Assessment plain(Assessment value, Side viewer) {
        return value instanceof Proof proof ? Proof.of(viewer, proof.outcomeFor(viewer)) : value.seenBy(viewer);
    }

    /** The better move of a turning point, and then the others that a search finds about as good. */
    public List<Move> goodMoves(TurningPoint point) {
        Position position = point.position();
        List<EngineLine> lines = values.analyse(position, SearchLimit.ofNodes(8 * nodes), Integer.MAX_VALUE, each -> {})
                .withMirrors();
        values.monitor().throwIfCancelled();
        Map<Move, Double> standings =
                lines.stream().collect(Collectors.toMap(EngineLine::first, line -> Standing.of(line.assessment())));
        double better = standings.getOrDefault(point.better(), 1.0);
        double played = standings.getOrDefault(point.played(), 0.0);
        double least = better - TOLERANCE * Math.max(0, better - played);
        Stream<Move> others = lines.stream()
                .filter(line -> Standing.of(line.assessment()) >= least && Standing.of(line.assessment()) > played)
                .map(EngineLine::first);
        return Stream.concat(Stream.of(point.better()), others).distinct().toList();
    }
}
