package org.sanwu.puzzles.puzzle;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;

/** An idea that a solution shows. The more telling ones come first, and the first is the one that a hint names. */
public enum Theme {
    SACRIFICE,
    GREY_STONE_BLOCK,
    FORCED_TAKE,
    BLOCKADE,
    ZUGZWANG,
    RUNNING_MILL,
    OPEN_AND_CLOSE,
    DOUBLE_THREAT,
    TWO_STEP_LIMIT,
    CHOICE_OF_TAKE,
    ONLY_WIN,
    MAKE_PATTERN,
    BLOCK,
    FORCING_MOVES,
    QUIET_MOVE,
    LONG_DIAGONAL,
    FIVE_LINE,
    FOUR_DIAGONAL,
    THREE_DIAGONAL,
    SQUARE,
    DEFENCE,
    PLACING;

    /** The most that one puzzle has. */
    public static final int MOST = 3;

    /** Reads a name such as {@code quiet-move}; throws a {@link PuzzleFault}. */
    public static Theme parse(String text) {
        return named(text)
                .orElseThrow(() -> PuzzleFault.THEME.exception(Typing.excerpt(text), join(List.of(values()), ", ")));
    }

    /** Reads names joined by commas. One that this version does not know is left out. */
    public static Set<Theme> parseAll(String text) {
        return Arrays.stream(text.split(",", -1))
                .flatMap(name -> named(name).stream())
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Theme.class)));
    }

    /** The names joined by commas. */
    public static String join(Collection<Theme> themes) {
        return join(themes, ",");
    }

    private static String join(Collection<Theme> themes, String separator) {
        return themes.stream().map(Theme::toString).collect(Collectors.joining(separator));
    }

    private static Optional<Theme> named(String text) {
        String name = Typing.fold(text).replace(' ', '-').replace('_', '-');
        return Arrays.stream(values())
                .filter(theme -> theme.toString().equals(name))
                .findFirst();
    }

    /** The Wu Fu Qi pattern that the theme is named for, if it is. */
    public Optional<Pattern.Kind> pattern() {
        return Arrays.stream(Pattern.Kind.values())
                .filter(kind -> kind.name().equals(name()))
                .findFirst();
    }

    /** Whether the rules allow the idea at all. */
    public boolean occursIn(Rules rules) {
        boolean wufu = rules.game() == Game.WUFU;
        return switch (this) {
            case GREY_STONE_BLOCK -> rules.grey();
            case BLOCKADE -> !wufu;
            case TWO_STEP_LIMIT -> rules.reformBan() > 0;
            case FORCED_TAKE, LONG_DIAGONAL, FIVE_LINE, FOUR_DIAGONAL, THREE_DIAGONAL, SQUARE -> wufu;
            default -> true;
        };
    }

    /** The name in files and on the command line, such as {@code quiet-move}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
