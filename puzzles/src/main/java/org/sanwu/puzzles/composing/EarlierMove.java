package org.sanwu.puzzles.composing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;

/**
 * A move that could have led to a position, of which a study's introduction is made.
 *
 * @param before the position in which it was played
 * @param value of that position, if it is proved
 */
public record EarlierMove(Position before, Move move, Optional<Proof> value, Merit merit) {
    /** How the move compares with the others there, the most useful first. Mirror images count as one. */
    public enum Merit {
        /** No other move keeps the win or the draw. */
        ONLY,
        /** No other move wins as quickly, or defends as long. */
        BEST,
        /** Another move is as good. */
        EQUAL,
        /** Another move wins more quickly, or defends longer. */
        WEAKER,
        /** It gives away a win or a draw. */
        MISTAKE,
        UNKNOWN
    }

    /** All of them, the most useful first. They need not be reachable from the start of a game. */
    public static List<EarlierMove> of(Values values, Position position) {
        values.prove(position);
        return Retractions.of(position).stream()
                .map(retraction -> rated(values, retraction.before(), retraction.move()))
                .sorted(Comparator.comparing(EarlierMove::merit)
                        .thenComparingInt(earlier -> earlier.move().takes().size())
                        .thenComparing(earlier -> earlier.move().toString()))
                .toList();
    }

    /** The takes are too many to search, but one that leads to a win was played in a won position. */
    private static EarlierMove rated(Values values, Position before, Move move) {
        Optional<Proof> worth = values.lookUp(before, move);
        Optional<Proof> value = (move.takes().isEmpty() ? values.prove(before) : values.lookUp(before))
                .or(() -> worth.filter(proof -> proof.outcome() == Outcome.WIN)
                        .map(win -> Proof.of(before, Outcome.WIN)));
        return new EarlierMove(
                before,
                move,
                value,
                value.isPresent() && worth.isPresent()
                        ? compare(values, before, move, worth.get(), value.get())
                        : Merit.UNKNOWN);
    }

    private static Merit compare(Values values, Position before, Move move, Proof worth, Proof value) {
        if (worth.spoils(value)) return Merit.MISTAKE;
        List<Move> mirrors = Mirrors.of(before, move);
        List<Optional<Proof>> others = before.legalMoves().stream()
                .filter(other -> !mirrors.contains(other))
                .map(other -> values.lookUp(before, other))
                .toList();
        if (others.contains(Optional.<Proof>empty())) return Merit.UNKNOWN;
        List<Proof> rivals = others.stream()
                .flatMap(Optional::stream)
                .filter(proof -> !proof.spoils(value))
                .toList();
        if (rivals.isEmpty()) return value.outcome() == Outcome.LOSS ? Merit.BEST : Merit.ONLY;
        // Without lengths, all moves that keep the result are alike.
        if (!value.isExact() || !worth.isExact()) return Merit.EQUAL;
        if (worth.plies() != value.plies()) return Merit.WEAKER;
        return rivals.stream().anyMatch(proof -> !proof.isExact() || proof.plies() == worth.plies())
                ? Merit.EQUAL
                : Merit.BEST;
    }

    /** The chapter with this move put before its start. */
    public Chapter introduce(Chapter chapter) {
        MovePath first = MovePath.ROOT.then(move);
        return chapter.withRoot(Node.root(before))
                .add(MovePath.ROOT, move)
                .paste(first, chapter.root())
                .annotate(first, none -> chapter.root().annotations());
    }
}
