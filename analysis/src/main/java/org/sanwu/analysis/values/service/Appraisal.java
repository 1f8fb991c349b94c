package org.sanwu.analysis.values.service;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;

/**
 * All that is known of one position and its moves.
 *
 * @param moves every legal move, best first
 * @param bestLine empty unless a win or a loss is proved with its length
 */
public record Appraisal(Position position, Optional<Assessment> value, List<RatedMove> moves, List<Move> bestLine) {
    public Appraisal {
        moves = moves.stream()
                .sorted(RatedMove.BEST_FIRST.thenComparing(rated -> rated.move().toString()))
                .toList();
        bestLine = List.copyOf(bestLine);
    }

    /** What needs no search. */
    public static Appraisal of(Position position, ValueLookup source) {
        return new Appraisal(
                position,
                source.lookUp(position).map(Assessment.class::cast),
                source.moves(position),
                source.bestLine(position));
    }

    public static Appraisal of(Analysis analysis) {
        Map<Move, Assessment> worths = new HashMap<>();
        analysis.withMirrors().forEach(line -> worths.put(line.first(), line.assessment()));
        List<Move> line = analysis.lines().stream()
                .findFirst()
                .filter(best -> best.assessment() instanceof Proof proof
                        && proof.plies() == best.moves().size())
                .map(EngineLine::moves)
                .orElse(List.of());
        return new Appraisal(
                analysis.position(),
                Optional.of(analysis.assessment()),
                analysis.position().legalMoves().stream()
                        .map(move -> new RatedMove(move, Optional.ofNullable(worths.get(move))))
                        .toList(),
                line);
    }

    /** A move's worth to the side that makes it, if anything is known. */
    public Optional<Assessment> worth(Move move) {
        return moves.stream()
                .filter(rated -> rated.move().equals(move))
                .findFirst()
                .flatMap(RatedMove::worth);
    }

    /** Whether no search could add anything. */
    public boolean isExact() {
        return Stream.concat(Stream.of(value), moves.stream().map(RatedMove::worth))
                .allMatch(each -> each.filter(Assessment::isExact).isPresent());
    }

    /** The best of both, for the same position. */
    public Appraisal refinedBy(Appraisal later) {
        Map<Move, Optional<Assessment>> worths = new HashMap<>();
        moves.forEach(rated -> worths.put(rated.move(), rated.worth()));
        Optional<Assessment> best = refined(value, later.value);
        int plies = best.flatMap(Assessment::proof).map(Proof::plies).orElse(0);
        return new Appraisal(
                position,
                best,
                later.moves.stream()
                        .map(rated -> new RatedMove(
                                rated.move(),
                                refined(worths.getOrDefault(rated.move(), Optional.empty()), rated.worth())))
                        .toList(),
                bestLine.size() == plies ? bestLine : later.bestLine);
    }

    /**
     * With the scores of a search that went deeper into the best few moves. That search found the rest no better than
     * its last line, so their estimates sink together until they are below it.
     */
    public Appraisal following(Analysis deeper) {
        List<EngineLine> lines = deeper.withMirrors();
        if (lines.isEmpty()) return this;
        Set<Move> listed = lines.stream().map(EngineLine::first).collect(Collectors.toSet());
        int excess = lines.get(lines.size() - 1).assessment() instanceof Assessment.Estimate last
                ? moves.stream()
                        .filter(rated -> !listed.contains(rated.move()))
                        .flatMap(rated -> rated.worth().stream())
                        .mapToInt(worth ->
                                worth instanceof Assessment.Estimate guess ? guess.score() - last.score() + 1 : 0)
                        .reduce(0, Math::max)
                : 0;
        List<RatedMove> lowered = moves.stream()
                .map(rated -> new RatedMove(rated.move(), rated.worth().map(worth -> lowered(worth, excess))))
                .toList();
        return new Appraisal(position, value, lowered, bestLine).refinedBy(of(deeper));
    }

    private static Assessment lowered(Assessment worth, int by) {
        return worth instanceof Assessment.Estimate guess
                ? new Assessment.Estimate(guess.side(), guess.score() - by)
                : worth;
    }

    private static Optional<Assessment> refined(Optional<Assessment> first, Optional<Assessment> later) {
        return Stream.concat(first.stream(), later.stream()).reduce(Assessment::refinedBy);
    }
}
