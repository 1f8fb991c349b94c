package org.sanwu.analysis.engine.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;

/** Finds out about single positions for a review, each only once and all with the same effort. */
final class Examiner {
    /** What the prover may spend on a position. After one failure it is not asked about earlier ones. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private static final int CLOSER = 3;
    private static final int RANKING_DEPTH = 3;
    private static final int USUAL_PLIES = 5;
    private static final int MOST_PLIES_TO_THE_END = 15;

    /** A search, and the result if that or any other source has proved it. */
    record Look(Analysis searched, Optional<Proof> proof) {
        Assessment value() {
            return proof.isPresent() ? proof.get() : searched.assessment();
        }
    }

    private final Values values;
    private final SearchLimit limit;
    private final Map<Position, Look> looks = new HashMap<>();

    /** Results without lengths would make most moves look alike, so this search does without them. */
    private final Engine amongEquals;

    private int tooManyInHand = Integer.MAX_VALUE;

    Examiner(Values values, long nodes) {
        this.values = values;
        limit = SearchLimit.ofNodes(nodes);
        amongEquals = new Engine(values.known().withLengths());
    }

    Look look(Position position) {
        return looks.computeIfAbsent(position, unseen -> {
            Optional<Proof> known = settle(unseen);
            Analysis searched = known.isPresent()
                    ? amongEquals.analyse(unseen, limit, values.monitor())
                    : values.analyse(unseen, limit, 1, each -> {});
            values.monitor().throwIfCancelled();
            return new Look(searched, known.or(() -> searched.assessment().proof()));
        });
    }

    /** Whether a table gives the value with its length. */
    boolean isInTables(Position position) {
        return values.inTables(position).isPresent();
    }

    /** The best-looking move of an unproved position other than this one, valued by a search of what follows it. */
    Optional<EngineLine> rival(Position position, Move move, boolean closely) {
        List<Move> same = Mirrors.of(position, move);
        Analysis first = look(position).searched();
        Analysis choices = same.contains(first.lines().get(0).first()) ? search(position, 1, 2) : first;
        return choices.lines().stream()
                .map(EngineLine::first)
                .filter(other -> !same.contains(other))
                .findFirst()
                .map(other -> Lapse.line(position, other, after -> search(after, closely ? CLOSER : 1, 1)));
    }

    private Analysis search(Position position, int effort, int lines) {
        Analysis analysis = values.analyse(position, SearchLimit.ofNodes(effort * limit.nodes()), lines, each -> {});
        values.monitor().throwIfCancelled();
        return analysis;
    }

    /** The best line of an unfinished position. If its worth is a proof, every move of it keeps the result. */
    EngineLine best(Position position) {
        Look look = look(position);
        EngineLine natural = look.searched().lines().get(0);
        if (look.proof().isEmpty()) return natural;
        Proof proof = look.proof().get();
        if (natural.assessment() instanceof Proof own && own.outcome() == proof.outcome()) return natural;
        return keeping(position, natural.first(), proof.outcome())
                .map(move -> new EngineLine(List.of(move), proof))
                .orElse(natural);
    }

    private Optional<Move> keeping(Position position, Move natural, Outcome result) {
        Predicate<Optional<Proof>> keeps = after -> after.filter(proof -> proof.outcomeFor(position.turn()) == result)
                .isPresent();
        if (result == Outcome.LOSS || keeps.test(settle(position.playUnchecked(natural)))) return Optional.of(natural);
        List<Move> ranked = amongEquals.rank(position, RANKING_DEPTH, values.monitor()).stream()
                .map(EngineLine::first)
                .toList();
        return ranked.stream()
                .filter(move -> keeps.test(values.lookUp(position.playUnchecked(move))))
                .findFirst()
                .or(() -> ranked.stream()
                        .filter(move -> keeps.test(settle(position.playUnchecked(move))))
                        .findFirst());
    }

    /** The best-looking of the wanted moves that take. */
    Optional<Move> bestTake(Position position, Predicate<Move> wanted) {
        Predicate<Move> taking = wanted.and(move -> !move.takes().isEmpty());
        if (position.legalMoves().stream().noneMatch(taking)) return Optional.empty();
        return amongEquals.rank(position, RANKING_DEPTH, values.monitor()).stream()
                .map(EngineLine::first)
                .filter(taking)
                .findFirst();
    }

    /** The moves carried on with best play, for a few plies or to the end of the game if that is near. */
    List<Move> carryOn(Position position, List<Move> moves) {
        List<Move> line = new ArrayList<>(moves);
        Position end = MovePath.of(moves).end(position);
        while (line.size() < USUAL_PLIES && end.result().isEmpty()) {
            List<Move> next = best(end).moves();
            line.addAll(next);
            end = MovePath.of(next).end(end);
        }
        boolean whole = end.result().isPresent() && line.size() <= MOST_PLIES_TO_THE_END;
        return whole ? line : line.subList(0, USUAL_PLIES);
    }

    private Optional<Proof> settle(Position position) {
        Optional<Proof> known = values.lookUp(position);
        int inHand = position.hand(Side.WHITE) + position.hand(Side.BLACK);
        if (known.isPresent() || inHand >= tooManyInHand || !values.known().canSettle(position)) return known;
        Optional<Proof> proof = values.settle(position, PATIENCE);
        if (proof.isEmpty()) tooManyInHand = inHand;
        return proof;
    }
}
