package org.sanwu.analysis.engine.sparring;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

/** Chooses the computer's moves. Whenever it sees that it is lost, it defends longest. */
public final class Opponent {
    private static final SearchLimit EXPERT_LIMIT = SearchLimit.ofNodes(150_000);
    private static final SearchLimit MASTER_LIMIT = SearchLimit.ofTime(Duration.ofSeconds(1));

    /** Far beyond any estimate with its noise. */
    private static final double DECISIVE = 1e6;

    private final KnownValues known;
    private final Random random;

    public Opponent(KnownValues known, Random random) {
        this.known = known;
        this.random = random;
    }

    /** A move in an unfinished game; throws {@link CancellationException} if it is cancelled. */
    public Move choose(PracticeGame game, Strength strength, Monitor monitor) {
        Move move = switch (strength) {
            case BEGINNER, CASUAL, CLUB -> misjudge(game.position(), strength, monitor);
            case EXPERT -> search(game, ValueLookup.NONE, EXPERT_LIMIT, monitor);
            case MASTER -> master(game, monitor);
            case PERFECT -> new PerfectPlay(known.values(monitor)).choose(game).orElseGet(() -> master(game, monitor));
        };
        monitor.throwIfCancelled();
        return move;
    }

    private Move misjudge(Position position, Strength strength, Monitor monitor) {
        List<EngineLine> lines = new Engine(ValueLookup.NONE).rank(position, strength.depth, monitor);
        // One error for each placement or slide, or a take would be favoured by its many choices of stone.
        Map<Move, Double> errors = new HashMap<>();
        lines.forEach(
                line -> errors.computeIfAbsent(stem(line.first()), move -> random.nextGaussian() * strength.noise));
        return Collections.max(
                        lines,
                        Comparator.comparingDouble(
                                line -> worth(line.assessment(), errors.getOrDefault(stem(line.first()), 0.0))))
                .first();
    }

    private static Move stem(Move move) {
        return move.to() == null ? move : move.taking(List.of());
    }

    private static double worth(Assessment assessment, double error) {
        if (assessment instanceof Assessment.Estimate estimate) return estimate.score() + error;
        return assessment.advantage() * (DECISIVE - ((Proof) assessment).plies());
    }

    /** Searches a random image of the game, so that equal moves take turns. */
    private Move search(PracticeGame game, ValueLookup tables, SearchLimit limit, Monitor monitor) {
        Board board = game.position().board();
        Symmetry symmetry =
                board.symmetries().get(random.nextInt(board.symmetries().size()));
        List<Position> images = game.positions().stream()
                .map(position -> position.transform(symmetry))
                .toList();
        return new Engine(tables).choose(images, limit, monitor).transform(board.inverse(symmetry));
    }

    private Move master(PracticeGame game, Monitor monitor) {
        ValueLookup tables = known.withLengths();
        boolean drawn = tables.moves(game.position()).get(0).is(Outcome.DRAW);
        return (drawn ? Traps.best(tables, game, Outcome.DRAW) : Optional.<Move>empty())
                .orElseGet(() -> search(game, tables, MASTER_LIMIT, monitor));
    }
}
