package org.sanwu.analysis.endgames.features;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.tablebase.Tablebase;

/**
 * A hit as it is shown: turned so that the shapes of the query stand as drawn, with the move that makes it a hit.
 *
 * @param position as it is shown
 * @param turn what led to it from the position that the search gave
 * @param key a best move of the turned position; none where it would be one of several that only keep the result
 */
public record KeyedPosition(Position position, Symmetry turn, Optional<Move> key) {
    /** Reads the tables. Where the terms of the query disagree, the first has the first say. */
    public static KeyedPosition of(Position found, Condition asked, TableStore tables) {
        Features features = Features.of(found, tables);
        List<Symmetry> turns = found.board().symmetries();
        List<Move> keys = found.legalMoves().stream()
                .filter(move -> features.keepsValue(PackedMove.pack(move)))
                .toList();
        boolean telling = keys.size() == 1 || features.get(Field.DEPTH) != Field.ABSENT;
        for (Condition term : wanted(asked, true).toList()) {
            if (term instanceof ShapeTerm shape)
                turns = preferred(turns, turn -> shape.before(turn).test(features));
        }
        Symmetry turn = turns.get(0);
        for (Condition term : wanted(asked, true).toList()) {
            Move first = keys.isEmpty() ? Move.PASS : keys.get(0);
            Predicate<Move> meant = move -> isMeant(term, move, first, turn, features);
            telling |= keys.stream().anyMatch(meant);
            keys = preferred(keys, meant);
        }
        return new KeyedPosition(
                found.transform(turn),
                turn,
                telling ? keys.stream().findFirst().map(move -> move.transform(turn)) : Optional.empty());
    }

    /** The key and best play after it. That is found before turning, which would change the first of equal moves. */
    public List<Move> line(Tablebase tables) {
        if (key.isEmpty()) return List.of();
        Symmetry back = position.board().inverse(turn);
        Move first = key.get().transform(back);
        return Stream.concat(
                        Stream.of(first),
                        tables.bestLine(position.transform(back).playUnchecked(first)).stream())
                .map(move -> move.transform(turn))
                .toList();
    }

    private static boolean isMeant(Condition term, Move move, Move first, Symmetry turn, Features features) {
        long packed = PackedMove.pack(move);
        if (term instanceof FieldTerm kind && kind.field() == Field.KEY)
            return features.does(packed, 1 << kind.least());
        if (term instanceof ShapeTerm shape && shape.key() != null)
            return Lookahead.isWritten(PackedMove.pack(shape.key()), PackedMove.pack(move.transform(turn)));
        if (!(term instanceof Later later)) return false;
        return later.kind() == Later.Kind.LINE ? move.equals(first) : features.leadsTo(packed, later.inside());
    }

    private static <T> List<T> preferred(List<T> all, Predicate<T> better) {
        List<T> some = all.stream().filter(better).toList();
        return some.isEmpty() ? all : some;
    }

    private static Stream<Condition> wanted(Condition condition, boolean positive) {
        if (condition instanceof Condition.All all) return all.parts().stream().flatMap(part -> wanted(part, positive));
        if (condition instanceof Condition.Any any) return any.parts().stream().flatMap(part -> wanted(part, positive));
        if (condition instanceof Condition.Not not) return wanted(not.part(), !positive);
        return positive ? Stream.of(condition) : Stream.empty();
    }
}
