package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/** One run of the engine on one position: searches the root ever deeper, and says what each depth has proved. */
final class Deepening {
    private static final long LEAST_PROOF_NODES = 4096;

    private final Position root;
    private final int lineCount;
    private final SearchLimit limit;
    private final ValueLookup tables;
    private final Leaves known;
    private final Budget budget = new Budget();
    private final AlphaBeta search;
    private final List<Candidate> candidates = new ArrayList<>();
    private @Nullable Prover prover;

    /** A root move with its latest score, which is exact for those among the lines and else an upper bound. What the source knows of it stands in for a search. */
    private record Candidate(long move, PackedPosition child, boolean repeats, int lookedUp, int score) {}

    /** A move to one of the positions already {@code seen} is estimated as level at best. */
    Deepening(
            Position root, int lineCount, SearchLimit limit, ValueLookup tables, Weights weights, Set<Position> seen) {
        this.root = root;
        this.lineCount = lineCount;
        this.limit = limit;
        this.tables = tables;
        known = new Leaves(tables, budget);
        search = new AlphaBeta(root.rules(), known, weights, limit.memoryBits(), budget);
        MovePicker picker = new MovePicker(root.rules());
        picker.start(PackedPosition.of(root), Transpositions.NO_MOVE, limit.depth());
        for (long move = picker.playNext(); move != Transpositions.NO_MOVE; move = picker.playNext()) {
            PackedPosition child = new PackedPosition(root.rules());
            child.set(picker.child);
            Position after = child.toSetup().validate();
            int lookedUp = tables.lookUp(after)
                    .filter(proof -> proof.length() != Proof.Length.AT_MOST)
                    .map(proof -> Scores.of(proof.before(root)))
                    .orElse(Scores.UNKNOWN);
            candidates.add(new Candidate(move, child, seen.contains(after), lookedUp, 0));
        }
    }

    /** The first ply is always finished, so that there is a move to play. */
    Analysis run(Monitor monitor, Consumer<Analysis> listener) {
        long deadline = System.nanoTime() + limit.time().toNanos();
        Monitor stop = () -> monitor.cancelled() || System.nanoTime() - deadline >= 0;
        deepen(1);
        Analysis latest = report(1, stop);
        listener.accept(latest);
        for (int depth = 2; depth <= limit.depth() && !latest.isExact(); depth++) {
            budget.allow(stop, limit.nodes());
            try {
                budget.check();
                deepen(depth);
            } catch (CancellationException stopped) {
                return new Analysis(root, latest.assessment(), latest.lines(), latest.depth(), budget.nodes());
            }
            latest = report(depth, stop);
            listener.accept(latest);
        }
        return latest;
    }

    private void deepen(int depth) {
        List<Candidate> ranked = new ArrayList<>();
        for (Candidate candidate : candidates) {
            boolean full = ranked.size() >= lineCount;
            int floor = full ? ranked.get(lineCount - 1).score() : -Scores.INFINITE;
            int score = score(candidate, depth, floor);
            if (candidate.repeats() && !Scores.isDecisive(score)) score = Math.min(score, 0);
            int place = ranked.size();
            while (score > floor
                    && place > 0
                    && (place > lineCount || ranked.get(place - 1).score() < score)) place--;
            ranked.add(
                    place,
                    new Candidate(
                            candidate.move(), candidate.child(), candidate.repeats(), candidate.lookedUp(), score));
        }
        Collections.copy(candidates, ranked);
    }

    private int score(Candidate candidate, int depth, int floor) {
        int score = candidate.lookedUp();
        if (score == Scores.UNKNOWN) {
            score = floor == -Scores.INFINITE
                    ? Scores.INFINITE
                    : search.scoreMove(root.turn(), candidate.child(), depth, floor, floor + 1);
            if (score > floor) score = search.scoreMove(root.turn(), candidate.child(), depth, floor, Scores.INFINITE);
        }
        if (!Scores.lacksLength(score) || (score < 0 && score <= floor)) return score;
        int plies = prover().shortest(
                        candidate.child(), score > 0 ? root.turn() : root.turn().other(), depth - 1);
        return plies < 0 ? score : Integer.signum(score) * (Scores.WON - plies - 1);
    }

    private Analysis report(int depth, Monitor stop) {
        // Proofs of length and of draws may cost as much as the search has, and no more.
        budget.allow(stop, Math.min(limit.nodes(), 2 * budget.nodes() + LEAST_PROOF_NODES));
        List<Candidate> best = candidates.subList(0, Math.min(lineCount, candidates.size()));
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
        Optional<Proof> lookedUp = tables.lookUp(position);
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
                && (plies <= depth + 1 || proves(() -> !prover().wins(packed, winner, plies - 1)));
        return Scores.proof(position, searched, shortest);
    }

    private boolean proves(BooleanSupplier proof) {
        try {
            return proof.getAsBoolean();
        } catch (CancellationException tooDear) {
            return false;
        }
    }

    private Prover prover() {
        if (prover == null) prover = new Prover(root.rules(), known, Math.min(19, limit.memoryBits()), budget);
        return prover;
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
            if (move == Transpositions.NO_MOVE) {
                if (!proof.isExact()) return false;
                move = PackedMove.pack(prover().best(at.toSetup().validate(), winner, left));
            }
            line.add(PackedMove.unpack(at.board, move));
            at.play(move);
        }
        line.addAll(tables.bestLine(at.toSetup().validate()));
        return true;
    }
}
