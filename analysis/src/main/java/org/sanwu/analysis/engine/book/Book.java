package org.sanwu.analysis.engine.book;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.proving.PlacingKey;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;

/** The proved results of placing positions under one set of rules. Immutable; symmetric positions count as one. */
public final class Book implements Proofs {
    /** The books that come with the program, each answering for its own rules. */
    public static final Proofs SHIPPED = position -> shipped(position.rules()).flatMap(book -> book.outcome(position));

    private static final Map<Rules, Optional<Book>> LOADED = new ConcurrentHashMap<>();
    /** The last code is a loss that one of the winner's answers leads to, so that the book goes on from it. */
    private static final List<Outcome> OUTCOMES = List.of(Outcome.LOSS, Outcome.DRAW, Outcome.WIN, Outcome.LOSS);

    private static final int ANSWER = 3;
    private static final int ABSENT = -1;
    private static final int OUTCOME_BITS = 2;

    private final Rules rules;
    /** In rising order: a {@link PlacingKey}, and below it the outcome. */
    private final long[] entries;

    /** A position, as the one image that stands for all, and its result for the side to move. */
    public record Entry(Position position, Outcome outcome) {}

    Book(Rules rules, long[] entries) {
        this.rules = rules;
        this.entries = entries;
    }

    /** From results by {@link PlacingKey}, and the keys of the positions after the winner's answers. */
    static Book of(Rules rules, Map<Long, Outcome> results, Set<Long> answers) {
        return new Book(
                rules,
                results.entrySet().stream()
                        .mapToLong(result -> (result.getKey() << OUTCOME_BITS)
                                | (answers.contains(result.getKey()) ? ANSWER : OUTCOMES.indexOf(result.getValue())))
                        .sorted()
                        .toArray());
    }

    /** The book that comes with the program for just these rules. */
    public static Optional<Book> shipped(Rules rules) {
        return LOADED.computeIfAbsent(rules, BookFile::shipped);
    }

    public Rules rules() {
        return rules;
    }

    public int size() {
        return entries.length;
    }

    @Override
    public Optional<Outcome> outcome(Position position) {
        int code = code(position);
        return code == ABSENT ? Optional.empty() : Optional.of(OUTCOMES.get(code));
    }

    boolean followsAnswer(Position position) {
        return code(position) == ANSWER;
    }

    private int code(Position position) {
        if (!position.rules().equals(rules) || !PlacingProver.covers(position)) return ABSENT;
        long key = PlacingKey.of(position);
        int found = Arrays.binarySearch(entries, key << OUTCOME_BITS);
        int index = found < 0 ? -found - 1 : found;
        return index < entries.length && key(entries[index]) == key ? code(entries[index]) : ABSENT;
    }

    /** What a legal move is worth to the side that makes it, if the book holds the position after it. */
    public Optional<Outcome> outcome(Position position, Move move) {
        Position after = position.playUnchecked(move);
        return outcome(after).map(outcome -> after.turn() == position.turn() ? outcome : outcome.opposite());
    }

    /** A move that the book knows to keep a win or a draw: the winner's answer, if it holds one. */
    public Optional<Move> move(Position position) {
        Optional<Outcome> result = outcome(position).filter(outcome -> outcome != Outcome.LOSS);
        if (result.isEmpty()) return Optional.empty();
        return position.legalMoves().stream()
                .filter(move -> outcome(position, move).equals(result))
                .max(Comparator.comparing(move -> followsAnswer(position.playUnchecked(move))));
    }

    /** Every entry, from the empty board on. */
    public Stream<Entry> entries() {
        return Arrays.stream(entries)
                .mapToObj(entry -> new Entry(PlacingKey.position(key(entry), rules), OUTCOMES.get(code(entry))))
                .sorted(Comparator.comparingInt(entry -> placements(entry.position())));
    }

    /** How many stones have left the hands. */
    public static int placements(Position position) {
        Rules rules = position.rules();
        return rules.stones(Side.WHITE)
                + rules.stones(Side.BLACK)
                - position.hand(Side.WHITE)
                - position.hand(Side.BLACK);
    }

    long[] packed() {
        return entries;
    }

    private static long key(long entry) {
        return entry >>> OUTCOME_BITS;
    }

    private static int code(long entry) {
        return (int) entry & ((1 << OUTCOME_BITS) - 1);
    }
}
