package org.sanwu.puzzles.lesson.marks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.Turns;

/**
 * What an author states of the side to move: {@code [%claim win]}, {@code [%claim win 7]} or
 * {@code [%claim loss within 3 moves]}.
 *
 * @param precision how much it says of the length of a win or loss
 * @param length plies if that is exact, the winner's own turns if it is a bound, else 0
 */
public record Claim(Outcome outcome, Proof.Length precision, int length) {
    private static final String NAME = "claim";
    private static final Pattern NOTATION =
            Pattern.compile("(win|loss)(?:\\s+(\\d{1,4})|\\s+(?:with)?in\\s+([1-9]\\d{0,2})(?:\\s+moves?)?)?");

    public static Claim of(Outcome outcome) {
        return new Claim(outcome, Proof.Length.UNKNOWN, 0);
    }

    /** The claim that says all that is proved for the side to move. */
    public static Claim of(Proof proof) {
        if (proof.outcome() == Outcome.DRAW) return of(Outcome.DRAW);
        return new Claim(proof.outcome(), proof.length(), proof.isExact() ? proof.plies() : proof.moves());
    }

    /** The node's claims that can be read. */
    public static List<Claim> of(Annotations notes) {
        return notes.commands(NAME).stream()
                .flatMap(text -> parse(text).stream())
                .toList();
    }

    public static List<Fault> faults(Annotations notes) {
        return notes.commands(NAME).stream()
                .filter(text -> parse(text).isEmpty())
                .map(text -> LessonFault.UNREADABLE_CLAIM.with(Typing.excerpt(text)))
                .toList();
    }

    private static Optional<Claim> parse(String text) {
        String plain = Typing.fold(text);
        if (plain.equals("draw")) return Optional.of(of(Outcome.DRAW));
        Matcher match = NOTATION.matcher(plain);
        if (!match.matches()) return Optional.empty();
        Outcome outcome = match.group(1).equals("win") ? Outcome.WIN : Outcome.LOSS;
        if (match.group(2) != null)
            return Optional.of(new Claim(outcome, Proof.Length.EXACT, Integer.parseInt(match.group(2))));
        if (match.group(3) != null)
            return Optional.of(new Claim(outcome, Proof.Length.AT_MOST, Integer.parseInt(match.group(3))));
        return Optional.of(of(outcome));
    }

    public static Annotations removeFrom(Annotations notes) {
        return notes.withoutCommand(NAME);
    }

    public Annotations putInto(Annotations notes) {
        return notes.withCommand(NAME, toString());
    }

    /** What is claimed of a position, as if it were proved. */
    public Proof asProof(Position position) {
        Side winner = outcome == Outcome.WIN ? position.turn() : position.turn().other();
        return switch (precision) {
            case UNKNOWN -> Proof.of(position, outcome);
            case EXACT -> Proof.of(position, new Value(outcome, length));
            case AT_MOST -> Proof.atMost(position, new Value(outcome, Turns.plies(position, winner, length)));
        };
    }

    @Override
    public String toString() {
        return switch (precision) {
            case UNKNOWN -> outcome.toString();
            case EXACT -> outcome + " " + length;
            case AT_MOST -> outcome + " within " + length + (length == 1 ? " move" : " moves");
        };
    }
}
