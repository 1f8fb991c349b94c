package org.sanwu.analysis.engine.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/** Judges moves with the same effort for every position, and searches each only once. It serves one thread. */
public final class Reviewer {
    /** About a twentieth of a second for each position outside the tables. */
    public static final SearchLimit USUAL = SearchLimit.ofNodes(400_000);

    /** Which moves of a chapter to go through. */
    public enum Scope {
        MAIN_LINE,
        WHOLE_TREE
    }

    private final Engine engine;
    private final SearchLimit limit;
    private final Monitor monitor;
    private final Map<Position, Analysis> analyses = new HashMap<>();

    /** Every method throws {@link CancellationException} once the monitor is cancelled. */
    public Reviewer(ValueLookup tables, SearchLimit limit, Monitor monitor) {
        engine = new Engine(tables);
        this.limit = limit;
        this.monitor = monitor;
    }

    public Review review(Chapter chapter, Scope scope) {
        List<Place> places = chapter.top().stream()
                .filter(place -> scope == Scope.WHOLE_TREE || place.isMainLine())
                .toList();
        Map<Position, Assessment> values = new HashMap<>();
        List<Review.MarkedMove> findings = new ArrayList<>();
        int done = 0;
        for (Place place : places) {
            values.put(place.position(), analyse(place.position()).assessment());
            if (!place.isRoot()) {
                lapse(analyse(place.parent().position()), place.move())
                        .ifPresent(lapse -> findings.add(new Review.MarkedMove(place.path(), lapse)));
            }
            monitor.progress((double) ++done / places.size());
        }
        return new Review(chapter.start(), values, findings);
    }

    /** How a legal move falls short of the best move of an analysis, if it clearly does. */
    public Optional<Lapse> lapse(Analysis analysis, Move move) {
        EngineLine best = analysis.lines().get(0);
        // A move that the analysis has scored keeps that score.
        Optional<EngineLine> listed = analysis.line(move);
        if (listed.isPresent()) return Lapse.between(best, listed.get());
        Optional<Lapse> lapse = Lapse.between(best, line(analysis.position(), move));
        if (lapse.isEmpty() || best.assessment().proof().isPresent()) return lapse;
        // The played move was searched a ply further, which may only have uncovered what was coming anyway.
        return Lapse.between(
                line(analysis.position(), best.first()), lapse.get().played());
    }

    private EngineLine line(Position position, Move move) {
        Analysis after = analyse(position.playUnchecked(move));
        List<Move> moves = new ArrayList<>(List.of(move));
        after.lines().stream().findFirst().ifPresent(line -> moves.addAll(line.moves()));
        return new EngineLine(moves, after.assessment().before(position));
    }

    private Analysis analyse(Position position) {
        return analyses.computeIfAbsent(position, unseen -> {
            Analysis analysis = engine.analyse(unseen, limit, monitor);
            monitor.throwIfCancelled();
            return analysis;
        });
    }
}
