package org.sanwu.analysis.engine.book;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.engine.proving.PlacingKey;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;

/** What can be checked without the tables: that the books hold what they promise, and never contradict themselves. */
class ShippedBookTest {
    private static Book book(String rules) {
        return Book.shipped(Notation.rules(rules)).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "chengsan,full-board=first-loses"})
    void theWinnerHasAnAnswerToEveryDefenceAsFarAsTheEighthPlacement(String rules) {
        Book book = book(rules);
        assertAnswered(book, book.rules().start(), new HashSet<>());
    }

    /** The empty board, 4 classes of first moves and 46 of replies. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"chengsan|2|51", "chengsan,full-board=first-loses|1|5", "chengsan,full-board=draw|1|5"})
    void holdsEveryPositionOfTheFirstPlacements(String rules, int placements, int classes) {
        assertThat(book(rules).entries().filter(entry -> Book.placements(entry.position()) <= placements))
                .hasSize(classes);
    }

    private static void assertAnswered(Book book, Position position, Set<Long> seen) {
        if (!seen.add(PlacingKey.of(position))) return;
        Outcome outcome = book.outcome(position).orElseThrow(() -> new AssertionError(position + " is missing"));
        List<Move> moves = List.of();
        if (outcome == Outcome.WIN) moves = List.of(book.move(position).orElseThrow());
        else if (Book.placements(position) < BookMaker.ANSWERED) moves = position.legalMoves();
        for (Move move : moves) {
            assertThat(book.outcome(position, move)).contains(outcome).isNotEqualTo(Optional.of(Outcome.DRAW));
            assertAnswered(book, position.playUnchecked(move), seen);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "chengsan,full-board=first-loses"})
    void noMoveIsBetterThanItsPositionAndOneIsAsGood(String rules) {
        Book book = book(rules);
        book.entries().filter(entry -> Book.placements(entry.position()) <= 6).forEach(entry -> {
            List<Outcome> moves = entry.position().legalMoves().stream()
                    .map(move -> book.outcome(entry.position(), move).orElse(null))
                    .toList();
            assertThat(moves).allMatch(move -> move == null || move.compareTo(entry.outcome()) <= 0);
            if (!moves.contains(null)) assertThat(moves).contains(entry.outcome());
        });
    }
}
