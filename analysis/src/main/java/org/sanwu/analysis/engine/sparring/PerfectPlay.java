package org.sanwu.analysis.engine.sparring;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.analysis.values.service.Values;

/** Never gives up a result, makes progress toward a win, and sets the most traps when it cannot win. */
record PerfectPlay(Values values) {
    private static final SearchLimit ORDERING = SearchLimit.ofNodes(50_000);

    /** For the choice among moves that make the same progress. */
    private static final int TIE_DEPTH = 3;

    /** Early in placing, proving every reply to every move takes hours. */
    private static final Duration TRAP_TIME = Duration.ofSeconds(2);

    /** Nothing if the position's result cannot be known with the tables that there are. */
    Optional<Move> choose(PracticeGame game) {
        Position position = game.position();
        Optional<Proof> value = values.known().canSettle(position) ? settle(position) : values.lookUp(position);
        return value.flatMap(proof -> {
            if (proof.outcome() != Outcome.WIN)
                return trap(game, proof.outcome()).or(() -> keeping(position, proof));
            if (position.phase() == Phase.PLACE) return fromBook(position).or(() -> keeping(position, proof));
            if (values.inTables(position).isPresent())
                return values.moves(position).stream().map(RatedMove::move).findFirst();
            if (values.code(PackedPosition.of(position)) == ValueCode.UNKNOWN) return Optional.empty();
            List<Move> quickest = new Conversion(position, values.known(), values.monitor()).quickest();
            return new Engine(ValueLookup.NONE)
                    .rank(position, TIE_DEPTH, values.monitor()).stream()
                            .map(EngineLine::first)
                            .flatMap(move -> Mirrors.of(position, move).stream())
                            .filter(quickest::contains)
                            .findFirst();
        });
    }

    private Optional<Proof> settle(Position position) {
        return values.settle(position, SearchLimit.NONE.time());
    }

    /** Of all winning moves, only the book's own answer is sure to stay in the book. */
    private static Optional<Move> fromBook(Position position) {
        return Book.shipped(position.rules()).flatMap(book -> book.move(position));
    }

    /** The engine's order, in which the moves that the book knows to be good come first. */
    private Stream<Move> likeliest(Position position) {
        return Appraisal.of(new Engine(ValueLookup.NONE)
                        .analyse(position, ORDERING, Integer.MAX_VALUE, values.monitor(), each -> {}))
                .refinedBy(Appraisal.of(position, values))
                .moves()
                .stream()
                .map(RatedMove::move);
    }

    private Optional<Move> keeping(Position position, Proof value) {
        boolean provable = values.known().canSettle(position);
        return likeliest(position)
                .filter(move -> value.outcome() == Outcome.LOSS
                        || (provable
                                        ? settle(position.playUnchecked(move))
                                        : values.lookUp(position.playUnchecked(move)))
                                .filter(after -> !after.before(position).spoils(value))
                                .isPresent())
                .findFirst();
    }

    private Optional<Move> trap(PracticeGame game, Outcome outcome) {
        Values hurried = values.known().values(values.monitor().within(TRAP_TIME));
        boolean provable = values.known().canSettle(game.position());
        if (game.position().phase() == Phase.PLACE && !provable) return Optional.empty();
        try {
            return Traps.best(provable ? at -> hurried.settle(at, TRAP_TIME) : values, game, outcome);
        } catch (CancellationException outOfTime) {
            values.monitor().throwIfCancelled();
            return Optional.empty();
        }
    }
}
