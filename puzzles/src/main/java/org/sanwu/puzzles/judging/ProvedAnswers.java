package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Resources;

/**
 * The verdicts on every move of the built-in puzzles that only the tables of a whole game can judge. A row has the
 * position, a move, its worth and the reply that refutes it, separated by tabs.
 */
public final class ProvedAnswers {
    private static final Map<String, List<String>> ROWS =
            shipped().stream().collect(Collectors.groupingBy(row -> row.substring(0, row.indexOf('\t'))));

    private ProvedAnswers() {}

    private record Answer(String move, Outcome worth, String reply) {}

    /** All rows that come with the program. */
    public static List<String> shipped() {
        return Resources.text(ProvedAnswers.class, "answers.tsv").lines().toList();
    }

    /** The best that any shipped answer is worth. */
    public static Optional<Outcome> result(Position position) {
        return answers(position).map(Answer::worth).max(Comparator.naturalOrder());
    }

    /** The shipped verdict on a move that is to keep the result. */
    static Optional<Verdict> of(Position position, Move move) {
        return answers(position)
                .filter(answer -> answer.move().equals(move.toString()))
                .findFirst()
                .map(answer -> {
                    Verdict.Kind fault = answer.worth() == Outcome.DRAW ? Verdict.Kind.DRAWS : Verdict.Kind.LOSES;
                    boolean keeps = result(position).equals(Optional.of(answer.worth()));
                    return new Verdict(
                            move,
                            keeps ? Verdict.Kind.RIGHT : fault,
                            Verdict.SOME_MOVES,
                            MovePath.parse(position.board(), answer.reply()).moves());
                });
    }

    private static Stream<Answer> answers(Position position) {
        return ROWS.getOrDefault(position.toString(), List.of()).stream()
                .map(row -> row.split("\t", -1))
                .map(cells -> new Answer(cells[1], Outcome.valueOf(cells[2].toUpperCase(Locale.ROOT)), cells[3]));
    }

    /** Proves the rows of a position that is won or drawn, without a look at the shipped ones; throws if a table is missing. */
    public static List<String> prove(Values values, Position position) {
        Side side = position.turn();
        Outcome result = outcome(values, position, side);
        List<String> rows = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            Position after = position.playUnchecked(move);
            Outcome worth = outcome(values, after, side);
            // After the first placements a proof takes minutes, so there the book's reply comes first.
            String reply = worth == result
                    ? ""
                    : StoneGoals.natural(after, side)
                            .sorted(Comparator.comparing(next -> Book.SHIPPED
                                    .outcome(after.playUnchecked(next))
                                    .isEmpty()))
                            .filter(next -> outcome(values, after.playUnchecked(next), side) == worth)
                            .findFirst()
                            .map(Move::toString)
                            .orElse("");
            rows.add(String.join("\t", position.toString(), move.toString(), worth.toString(), reply));
        }
        return rows;
    }

    private static Outcome outcome(Values values, Position position, Side side) {
        return ResultGoals.proved(values.settle(position, SearchLimit.NONE.time()))
                .outcomeFor(side);
    }
}
