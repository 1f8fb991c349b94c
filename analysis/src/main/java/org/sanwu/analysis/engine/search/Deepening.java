package org.sanwu.analysis.engine.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.engine.search.RootMoves.Candidate;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * One run of the engine on one position: searches the root ever deeper, and between depths tries for proofs. Further
 * threads search the same moves, and help only by what they leave in the shared memory.
 */
final class Deepening {
    private static final long LEAST_PROOF_NODES = 4096;

    /** From these estimates on, {@link LongWins} gets a little of the time, and most of it. */
    private static final int CLEAR_LEAD = 3 * Evaluator.STONE;

    private static final int GREAT_LEAD = 6 * Evaluator.STONE;

    private final Position root;
    private final SearchLimit limit;
    private final ValueLookup source;
    private final boolean seeksLongWins;
    private final RootMoves moves;
    private final Transpositions memory;
    private final Budget budget = new Budget();
    private final AlphaBeta search;
    private final Findings findings;
    private final LongAdder helpersNodes = new LongAdder();

    /** The scores that {@link LongWins} has proved, by move. */
    private final Map<Long, Integer> proved = new HashMap<>();

    private volatile int depth = 1;
    private volatile boolean over;
    private long searchedNodes;
    private Analysis latest;

    /**
     * Searches the first ply, so that there is always a move to play.
     *
     * @param seen the game so far if a move is to be played. Then no long win is sought, since a new one at every move
     *     need not get nearer the end.
     */
    Deepening(Position root, int lineCount, SearchLimit limit, ValueLookup source, Set<Position> seen) {
        this.root = root;
        this.limit = limit;
        this.source = source;
        seeksLongWins = seen.isEmpty() && !limit.isThorough();
        moves = RootMoves.of(root, lineCount, source, seen);
        memory = new Transpositions(limit.memoryBits());
        search = newSearch(budget);
        findings = new Findings(root, source, limit, search, budget);
        moves.rescore(this::score);
        budget.allow(Monitor.NONE, LEAST_PROOF_NODES);
        latest = findings.report(moves.lines(), depth);
    }

    /** The best move so far, which may come from a depth that was not finished. */
    Move best() {
        return PackedMove.unpack(root.board(), moves.lines().get(0).move());
    }

    /** The last finished depth. The listener hears of each on the caller's thread. */
    Analysis run(Monitor monitor, Consumer<Analysis> listener) {
        listener.accept(latest);
        if (latest.isExact()) return latest;
        Monitor stop = monitor.within(limit.time());
        RootMoves first = moves.copy();
        try (Crew crew = new Crew(limit.threads(), Monitor.NONE)) {
            crew.forEach(crew.size(), (worker, item) -> {
                if (over) return;
                if (worker == 0) lead(stop, listener);
                else help(first.copy(), worker % 2);
            });
        }
        // On a busy machine, helpers with little to search can take every item before this thread gets to one.
        if (!over) lead(stop, listener);
        return new Analysis(
                root, latest.assessment(), latest.lines(), latest.depth(), budget.nodes() + helpersNodes.sum());
    }

    private void lead(Monitor stop, Consumer<Analysis> listener) {
        try {
            while (latest.depth() < limit.depth() && !latest.isExact() && deepen(stop)) {
                if (seeksLongWins) seekLongWins(stop);
                allow(stop, searchedNodes);
                latest = findings.report(moves.lines(), depth);
                listener.accept(latest);
            }
        } finally {
            over = true;
        }
    }

    private boolean deepen(Monitor stop) {
        long before = budget.nodes();
        depth = latest.depth() + 1;
        budget.allow(stop, limit.nodes());
        try {
            budget.check();
            moves.rescore(this::score);
        } catch (CancellationException stopped) {
            return false;
        }
        searchedNodes += budget.nodes() - before;
        return true;
    }

    /** Keeps some plies ahead of the leading thread. */
    private void help(RootMoves own, int ahead) {
        Budget spent = new Budget();
        spent.allow(() -> over, Long.MAX_VALUE);
        AlphaBeta helper = newSearch(spent);
        try {
            for (int next = 2; next <= limit.depth() && !over; next = Math.max(next + 1, depth + ahead)) {
                int plies = next;
                own.rescore((candidate, floor) -> searched(helper, candidate, plies, floor));
            }
        } catch (CancellationException stopped) {
            assert over;
        }
        helpersNodes.add(spent.nodes());
    }

    private AlphaBeta newSearch(Budget spent) {
        return new AlphaBeta(root.rules(), source, Evaluator.of(root.rules()), memory, limit.isThorough(), spent);
    }

    private int searched(AlphaBeta searcher, Candidate candidate, int plies, int floor) {
        return candidate.lookedUp() == Scores.UNKNOWN
                ? searcher.scoreMove(root.turn(), candidate.child(), plies, floor)
                : candidate.lookedUp();
    }

    private int score(Candidate candidate, int floor) {
        int score = withProof(candidate, searched(search, candidate, depth, floor));
        if (!Scores.lacksLength(score) || (score < 0 && score <= floor)) return score;
        int plies = findings.prover()
                .shortest(
                        candidate.child(), score > 0 ? root.turn() : root.turn().other(), depth - 1);
        return plies < 0 ? score : Integer.signum(score) * (Scores.WON - plies - 1);
    }

    /** Of a searched and a proved score, the one that ends the game sooner. */
    private int withProof(Candidate candidate, int searched) {
        int proof = proved.getOrDefault(candidate.move(), 0);
        return proof == 0 || Integer.signum(proof) * searched > Math.abs(proof) ? searched : proof;
    }

    /** Lets work on proofs go on for so many more nodes. */
    private void allow(Monitor stop, long nodes) {
        budget.allow(stop, Math.min(limit.nodes(), budget.nodes() + nodes + LEAST_PROOF_NODES));
    }

    private void seekLongWins(Monitor stop) {
        int sign = Integer.signum(moves.lines().get(0).score());
        List<Candidate> open = moves.lines().stream()
                .filter(line -> sign * line.score() >= CLEAR_LEAD && !Scores.isDecisive(line.score()))
                .toList();
        if (open.isEmpty()) return;
        allow(stop, Math.abs(open.get(0).score()) >= GREAT_LEAD ? searchedNodes : searchedNodes / 6);
        LongWins wins = findings.longWins(sign > 0 ? root.turn() : root.turn().other());
        Map<Long, Integer> found = new HashMap<>();
        Findings.proves(() -> {
            if (wins.prove(PackedPosition.of(root)) == LongWins.UNPROVED) return false;
            for (Candidate candidate : moves.all()) found.put(candidate.move(), wins.recall(candidate.child()));
            for (Candidate candidate : sign > 0 ? open : moves.all())
                found.put(candidate.move(), wins.prove(candidate.child()));
            return true;
        });
        // A loss is shown for all moves or none, or a move with only an upper bound would come first.
        if (sign < 0 && found.containsValue(LongWins.UNPROVED)) return;
        found.forEach((move, plies) -> {
            if (plies != LongWins.UNPROVED) proved.put(move, sign * Math.max(Scores.SOME_WIN, Scores.WON - plies - 1));
        });
        moves.rescore((candidate, floor) -> withProof(candidate, candidate.score()));
    }
}
