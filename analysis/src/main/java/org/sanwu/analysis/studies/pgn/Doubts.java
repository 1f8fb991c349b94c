package org.sanwu.analysis.studies.pgn;

import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.pgn.Token.Kind;

/** Warns where a game can be read, but its text shows signs that the author meant another. */
final class Doubts {
    private static final int LOOKED_AT = 40;

    /** With the line breaks of word processors, which end no comment. */
    private static final Pattern BREAK = Pattern.compile("[;；]|\\R");

    private final Source source;
    private final Layout layout;
    private final Consumer<Problem> warnings;
    private @Nullable GameText previous;
    private int previousNumber = Token.NONE;

    Doubts(Source source, Consumer<Problem> warnings) {
        this.source = source;
        this.warnings = warnings;
        layout = new Layout(source);
    }

    /** Takes the games in their order. */
    void check(GameText game) {
        boolean sound = game.malformed().isEmpty();
        if (sound && previous != null && startsUnclearly(game, previous))
            warn(game.start(), PgnFault.NEW_GAME_ASSUMED.with());
        previous = game;
        previousNumber = Token.NONE;
        if (!sound) return;
        checkNumbers(game);
        if (previousNumber == Token.NONE && game.tags().isEmpty()) checkParagraphs(game);
        checkResult(game);
        for (Token token : game.tokens()) {
            if (token.kind() == Kind.COMMENT) checkComment(game, token);
        }
    }

    private boolean startsUnclearly(GameText game, GameText before) {
        int breaks = layout.breaksBefore(game.start());
        if (!game.tags().isEmpty() || breaks > 1) return false;
        boolean numbered = game.tokens().stream().anyMatch(token -> isNumber(game, token));
        if (!numbered) return breaks == 0 || previousNumber != Token.NONE || before.endsInStarredMove();
        return !before.hasMarker()
                && (breaks == 0 || previousNumber == 1 || !before.tags().isEmpty());
    }

    private static boolean isNumber(GameText game, Token token) {
        return game.kind(token) == Kind.NUMBER;
    }

    /** A gap or a step back in the main line's numbers: moves are missing, or two games have run together. */
    private void checkNumbers(GameText game) {
        boolean setUp = game.tag(Tags.POSITION).or(() -> game.tag(Tags.FEN)).isPresent();
        boolean warned = false;
        int depth = 0;
        int moves = 0;
        for (Token token : game.tokens()) {
            if (token.kind() == Kind.OPEN) depth++;
            if (token.kind() == Kind.CLOSE) depth--;
            if (depth > 0) continue;
            if (isNumber(game, token)) {
                int number = token.value();
                boolean first = previousNumber == Token.NONE;
                boolean odd = first ? !setUp && number > moves + 1 : isJump(number - previousNumber, moves);
                if (odd && !warned)
                    warn(
                            token.start(),
                            first
                                    ? PgnFault.LATE_START.with(number)
                                    : PgnFault.NUMBER_JUMPS.with(previousNumber, number));
                warned |= odd;
                previousNumber = number;
                moves = 0;
            } else if (token.kind() == Kind.MOVE || token.kind() == Kind.PASS) {
                moves++;
            }
        }
    }

    static boolean isJump(int step, int movesBetween) {
        return step < 0 || step > Math.max(1, (movesBetween + 1) / 2);
    }

    /** With neither tags nor numbers, nothing tells a second game from a second paragraph. */
    private void checkParagraphs(GameText game) {
        int moves = 0;
        int end = game.start();
        for (Token token : game.tokens()) {
            if (token.kind() == Kind.MOVE
                    && source.slice(end, token.start())
                                    .chars()
                                    .filter(c -> c == '\n')
                                    .count()
                            > 1) {
                // A list with a move or a pair in each paragraph is only widely spaced.
                if (moves > 2) {
                    warn(token.start(), PgnFault.SAME_GAME_ASSUMED.with());
                    return;
                }
                moves = 0;
            }
            if (token.kind() == Kind.MOVE) moves++;
            end = token.end();
        }
    }

    private void checkResult(GameText game) {
        game.tag(Tags.RESULT)
                .filter(tag -> !game.result().equals("*") && !tag.value().equals(game.result()))
                .ifPresent(tag ->
                        warn(tag.start(), PgnFault.RESULTS_DIFFER.with(Typing.excerpt(tag.value()), game.result())));
    }

    /** Moves that a semicolon or a missing brace has turned into a comment. */
    private void checkComment(GameText game, Token comment) {
        int start = comment.start();
        String text = source.slice(start, comment.end());
        if (source.at(start - 1) == ';') {
            if (holdsMoves(game, text))
                warn(start - 1, PgnFault.MOVES_AFTER_SEMICOLON.with(source.quote(start, comment.end())));
            return;
        }
        int brace = text.lastIndexOf('{');
        if (brace >= 0
                && text.indexOf("&#125;", brace) < 0
                && Lines.endsWithMove(Typing.fold(text.substring(Math.max(0, brace - LOOKED_AT), brace))))
            warn(start - 1, PgnFault.BRACE_IN_COMMENT.with());
    }

    /** PGN allows any remark after a semicolon, so there one move is no sign. */
    private static boolean holdsMoves(GameText game, String comment) {
        return Lines.startsWithRunOf(game.isTagged() ? 2 : 1, Typing.fold(comment))
                || BREAK.splitAsStream(comment).map(Typing::fold).anyMatch(Lines::startsWithNumberedMove);
    }

    private void warn(int offset, Fault fault) {
        warnings.accept(source.warning(offset, fault));
    }
}
