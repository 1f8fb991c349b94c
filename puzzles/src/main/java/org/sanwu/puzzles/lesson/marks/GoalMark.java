package org.sanwu.puzzles.lesson.marks;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.puzzles.puzzle.Goal;

/** A goal as a question's mark {@code [%goal ...]} has it. */
final class GoalMark {

    /** A plain "win" asks for one move that keeps the win. */
    private static final String WIN_TO_THE_END = "win to the end";

    private static final Pattern NOTATION =
            Pattern.compile("([a-z]+)(?:\\s+(?:within|in|for)\\s+([1-9]\\d{0,2})(?:\\s+moves?)?)?");

    private GoalMark() {}

    static Optional<Goal> parse(String text) {
        if (Typing.fold(text).equals(WIN_TO_THE_END)) return Optional.of(Goal.WIN);
        Matcher match = NOTATION.matcher(Typing.fold(text));
        if (!match.matches()) return Optional.empty();
        if (match.group().equals("win")) return Optional.of(Goal.KEEP);
        int moves = match.group(2) == null ? 0 : Integer.parseInt(match.group(2));
        return Stream.of(Goal.Kind.values())
                .filter(kind -> kind != Goal.Kind.WIN && word(kind).equals(match.group(1)) && moves <= kind.mostMoves())
                .map(kind -> Goal.nearest(kind, moves))
                .findFirst();
    }

    /** Empty for the goal that a question has without the mark. */
    static String text(Goal goal) {
        Goal.Kind kind = goal.kind();
        if (kind == Goal.Kind.KEEP) return "";
        if (kind == Goal.Kind.WIN) return WIN_TO_THE_END;
        if (kind.mostMoves() == 0 || (goal.moves() == 1 && kind != Goal.Kind.WIN_IN)) return word(kind);
        return word(kind)
                + (kind == Goal.Kind.SAFE || kind == Goal.Kind.DRAW ? " for " : " within ")
                + goal.moves()
                + (goal.moves() == 1 ? " move" : " moves");
    }

    private static String word(Goal.Kind kind) {
        return switch (kind) {
            case WIN, WIN_IN -> "win";
            case KEEP -> "result";
            case QUICKEST, DRAW, TAKE, SAFE, GAIN, MARKED -> kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
