package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;

/** The first moves of a search, best first. Moves that a symmetry of the position maps onto each other count once. */
final class RootMoves {
    /**
     * One first move.
     *
     * @param repeats whether it leads to a position of the game so far, and is thus estimated as level at best
     * @param lookedUp what the source knows of it, which stands in for a search; or {@link Scores#UNKNOWN}
     * @param score exact among the lines, and else an upper bound
     */
    record Candidate(long move, PackedPosition child, boolean repeats, int lookedUp, int score) {
        Candidate scored(int newScore) {
            return new Candidate(
                    move,
                    child,
                    repeats,
                    lookedUp,
                    repeats && !Scores.isDecisive(newScore) ? Math.min(newScore, 0) : newScore);
        }
    }

    /** Gives a move's score, which need only be an upper bound unless it beats the floor. */
    @FunctionalInterface
    interface Scorer {
        int score(Candidate candidate, int floor);
    }

    private final List<Candidate> candidates;
    private final int lineCount;

    private RootMoves(List<Candidate> candidates, int lineCount) {
        this.candidates = new ArrayList<>(candidates);
        this.lineCount = Math.min(lineCount, candidates.size());
    }

    static RootMoves of(Position root, int lineCount, ValueLookup source, Set<Position> seen) {

        List<Candidate> candidates = new ArrayList<>();
        for (Move move : root.legalMoves()) {
            if (!Mirrors.isFirst(root, move)) continue;
            Position after = root.playUnchecked(move);
            int lookedUp = source.lookUp(after)
                    .filter(proof -> proof.length() != Proof.Length.AT_MOST)
                    .map(proof -> Scores.of(proof.before(root)))
                    .orElse(Scores.UNKNOWN);
            candidates.add(
                    new Candidate(PackedMove.pack(move), PackedPosition.of(after), seen.contains(after), lookedUp, 0));
        }
        return new RootMoves(candidates, lineCount);
    }

    RootMoves copy() {
        return new RootMoves(candidates, lineCount);
    }

    List<Candidate> all() {
        return List.copyOf(candidates);
    }

    /** The best few, whose scores are exact. */
    List<Candidate> lines() {
        return List.copyOf(candidates.subList(0, lineCount));
    }

    /** Scores every move anew. If that is cut short, the first is still the best as far as is known. */
    void rescore(Scorer scorer) {
        for (int next = 0; next < candidates.size(); next++) {
            int floor = next >= lineCount ? candidates.get(lineCount - 1).score() : -Scores.INFINITE;
            Candidate scored = candidates.get(next).scored(scorer.score(candidates.get(next), floor));
            int place = next;
            while (scored.score() > floor
                    && place > 0
                    && (place > lineCount || candidates.get(place - 1).score() < scored.score())) place--;
            candidates.remove(next);
            candidates.add(place, scored);
        }
    }
}
