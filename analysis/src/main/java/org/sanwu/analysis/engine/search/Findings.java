package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.search.RootMoves.Candidate;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;

/** Says what a search's scores amount to, with their lines. It proves lengths and draws as far as its budget allows. */
final class Findings {
    private static final int MOST_MEMORY_BITS = 19;

    private final Position root;
    private final ValueLookup source;
    private final SearchLimit limit;
    private final AlphaBeta search;
    private final Budget budget;
    private final Leaves known;
    private @Nullable Prover prover;
    private @Nullable LongWins longWins;

    Findings(Position root, ValueLookup source, SearchLimit limit, AlphaBeta search, Budget budget) {
        this.root = root;
        this.source = source;
        this.limit = limit;
        this.search = search;
        this.budget = budget;
        known = new Leaves(source, budget);
    }

    Prover prover() {
        if (prover == null)
            prover = new Prover(root.rules(), known, Math.min(MOST_MEMORY_BITS, limit.memoryBits()), budget);
        return prover;
    }

    LongWins longWins(Side winner) {
        if (longWins == null || longWins.winner != winner)
            longWins = new LongWins(root.rules(), winner, known, limit.memoryBits(), budget);
        return longWins;
    }

    /** False also if the budget runs out. */
    static boolean proves(BooleanSupplier proof) {
        try {
            return proof.getAsBoolean();
        } catch (CancellationException tooDear) {
            return false;
        }
    }

    Analysis report(List<Candidate> best, int depth) {
        Assessment whole = assess(root, best.isEmpty() ? 0 : best.get(0).score(), depth);
        List<EngineLine> lines = new ArrayList<>();
        for (Candidate candidate : best) {
            boolean again = candidate.child().turn == root.turn();
            int score = Scores.earlier(again ? candidate.score() : -candidate.score(), -1);
            Assessment worth = assess(candidate.child().toSetup().validate(), score, depth - 1)
                    .before(root);
            lines.add(new EngineLine(line(candidate, worth, depth), worth));
        }
        return new Analysis(root, whole, lines, depth, budget.nodes());
    }

    /** What a score from a search of this depth amounts to, together with what the source knows. */
    private Assessment assess(Position position, int searched, int depth) {
        Optional<Proof> lookedUp = source.lookUp(position);
        if (lookedUp.isPresent() && lookedUp.get().isExact()) return lookedUp.get();
        Assessment found = assessSearch(position, searched, depth);
        return lookedUp.map(found::refinedBy).orElse(found);
    }

    private Assessment assessSearch(Position position, int searched, int depth) {
        PackedPosition packed = PackedPosition.of(position);
        if (!Scores.isDecisive(searched)) {
            boolean drawn = searched == 0
                    && proves(() ->
                            prover().holds(packed, Side.WHITE, depth) && prover().holds(packed, Side.BLACK, depth));
            return drawn ? Proof.of(position, Outcome.DRAW) : new Assessment.Estimate(position.turn(), searched);
        }
        int plies = Scores.plies(searched);
        Side winner = searched > 0 ? position.turn() : position.turn().other();
        boolean shortest = !Scores.lacksLength(searched)
                && ((limit.isThorough() && plies <= depth + 1)
                        || proves(() -> !prover().wins(packed, winner, plies - 1)));
        return Scores.proof(position, searched, shortest);
    }

    private List<Move> line(Candidate candidate, Assessment worth, int depth) {
        List<Move> line = new ArrayList<>(List.of(PackedMove.unpack(root.board(), candidate.move())));
        PackedPosition at = PackedPosition.of(root);
        at.play(candidate.move());
        if (worth instanceof Proof proof && proof.plies() > 0) {
            proves(() -> finish(line, at, proof.winner().orElseThrow(), proof));
            return line;
        }
        while (line.size() < depth) {
            long move = search.remembered(at, score -> true);
            if (move == Transpositions.NO_MOVE) break;
            line.add(PackedMove.unpack(at.board, move));
            at.play(move);
        }
        return line;
    }

    /**
     * Plays a proof out, and tells whether it got to the end. A later search may have overwritten a remembered move, so
     * one counts only with the very score of the proof.
     */
    private boolean finish(List<Move> line, PackedPosition at, Side winner, Proof proof) {
        while (known.score(at) == Scores.UNKNOWN || Scores.lacksLength(known.score(at))) {
            int left = proof.plies() - line.size();
            int expected = at.turn == winner ? Scores.WON - left : left - Scores.WON;
            long move = search.remembered(at, score -> score == expected);
            if (move == Transpositions.NO_MOVE && proof.isExact())
                move = PackedMove.pack(prover().best(at.toSetup().validate(), winner, left));
            if (move == Transpositions.NO_MOVE && longWins != null && longWins.winner == winner)
                move = longWins.next(at, left);
            if (move == Transpositions.NO_MOVE) return false;
            line.add(PackedMove.unpack(at.board, move));
            at.play(move);
        }
        line.addAll(source.bestLine(at.toSetup().validate()));
        return true;
    }
}
