package org.sanwu.analysis.studies.pgn;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.pgn.Token.Kind;
import org.sanwu.analysis.studies.tree.Glyph;

/** Cuts move text into tokens. Every token takes up at least one character. */
final class Lexer {
    private static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", "1/2", "½-½", "*");
    private static final Set<String> NOISE =
            Set.of("white", "black", "win", "wins", "lose", "loses", "draw", "resign", "resigns", "txt", "p");
    private static final String SEPARATORS = ".,、…";

    private final Source source;

    Lexer(Source source) {
        this.source = source;
    }

    /** Whether the character only keeps moves apart. A semicolon does if nothing but moves follows it. */
    boolean isSeparator(int at) {
        char c = source.at(at);
        return SEPARATORS.indexOf(c) >= 0 || (c == ';' && Lines.isOnlyMoves(source.line(at + 1)));
    }

    Token token(int at, boolean inVariation) {
        char c = source.at(at);
        Token token = switch (c) {
            case '{' -> comment(at);
            case ';' -> Token.of(Kind.COMMENT, at + 1, source.lineEnd(at));
            case '(' -> Token.of(Kind.OPEN, at, at + 1);
            case ')' -> Token.of(Kind.CLOSE, at, at + 1);
            case '!', '?' -> verdict(at);
            case '□' -> glyph(at, at + 1, Glyph.ONLY_MOVE.nag());
            case '⊙' -> glyph(at, at + 1, Glyph.ZUGZWANG.nag());
            case '$' -> digitsEnd(at + 1) > at + 1 ? glyph(at, digitsEnd(at + 1), number(at + 1)) : null;
            case 'x', '/', '-' -> take(at);
            default -> isDigit(at) || c == '*' || c == '½' ? numeric(at, inVariation) : move(at);
        };
        return token == null ? word(at) : token;
    }

    /** The offset at which to go on after the token. */
    static int after(Token token, Source source) {
        return token.kind() == Kind.COMMENT && source.raw(token.end()) != '\n' ? token.end() + 1 : token.end();
    }

    private Token comment(int at) {
        boolean wide = source.raw(at) != '{';
        int wideClose = Token.NONE;
        int end = at + 1;
        for (; end < source.length(); end++) {
            if (source.at(end) == '}') {
                if (wide || source.raw(end) == '}') return Token.of(Kind.COMMENT, at + 1, end);
                if (wideClose == Token.NONE) wideClose = end;
            }
            // A missing brace must not swallow the next game.
            if (source.at(end) == '[' && source.startsLine(end) && Lines.isTag(source.line(end))) break;
        }
        return wideClose == Token.NONE
                ? Token.of(Kind.UNCLOSED_COMMENT, at, end)
                : Token.of(Kind.COMMENT, at + 1, wideClose);
    }

    private Token verdict(int at) {
        int end = at;
        while (source.at(end) == '!' || source.at(end) == '?') end++;
        int nag = Glyph.verdict(Typing.fold(source.slice(at, end)))
                .map(Glyph::nag)
                .orElse(Integer.MAX_VALUE);
        return glyph(at, end, nag);
    }

    private static Token glyph(int start, int end, int nag) {
        return new Token(nag > Glyph.GREATEST ? Kind.NOISE : Kind.GLYPH, start, end, Token.NONE, nag);
    }

    private @Nullable Token numeric(int at, boolean inVariation) {
        for (String result : RESULTS) {
            int end = at + result.length();
            if (source.has(at, result) && !isDigit(end)) return Token.of(Kind.RESULT, at, end);
        }
        int end = digitsEnd(at);
        if (end == at) return null;
        char next = source.at(end);
        if (next == '.' || next == '…' || next == '、' || next == ':' || (next == ')' && !inVariation))
            return new Token(Kind.NUMBER, at, end + 1, Token.NONE, number(at));
        return move(at);
    }

    private @Nullable Token move(int at) {
        int end = pointEnd(at);
        if (end == at) return null;
        int dash = source.skipSpaces(end);
        if (source.at(dash) == '-') {
            int target = source.skipSpaces(source.at(dash + 1) == '>' ? dash + 2 : dash + 1);
            int targetEnd = pointEnd(target);
            if (targetEnd > target) return new Token(Kind.MOVE, at, targetEnd, point(at), point(target));
            if (source.at(target) != '/') return null;
        }
        return new Token(Kind.MOVE, at, end, Token.NONE, point(at));
    }

    private @Nullable Token take(int at) {
        int sign = source.has(at, "-/x") ? at + 2 : source.has(at, "/x") ? at + 1 : at;
        if (source.at(sign) != 'x') return null;
        int stone = source.skipSpaces(sign + 1);
        int end = pointEnd(stone);
        return end == stone ? null : new Token(Kind.TAKE, at, end, Token.NONE, point(stone));
    }

    /** Where the point that starts here ends, which is here if there is none. */
    private int pointEnd(int at) {
        int end = isLetter(at) && source.at(at) != 'x' && isDigit(at + 1) ? at + 2 : digitsEnd(at);
        return isDigit(end) || (isLetter(end) && source.at(end) != 'x') ? at : end;
    }

    private int point(int at) {
        return isLetter(at) ? Token.lettered(source.at(at), source.at(at + 1)) : number(at);
    }

    private Token word(int at) {
        int end = at + 1;
        while (source.at(end) > ' ' && "{}()[!?$;,.".indexOf(source.at(end)) < 0) end++;
        String word = Typing.fold(source.quote(at, end));
        return Token.of(word.equals("pass") ? Kind.PASS : NOISE.contains(word) ? Kind.NOISE : Kind.UNKNOWN, at, end);
    }

    private int number(int at) {
        int value = 0;
        for (int i = at; isDigit(i); i++) value = Math.min(999_999, value * 10 + source.at(i) - '0');
        return value;
    }

    private int digitsEnd(int at) {
        int end = at;
        while (isDigit(end)) end++;
        return end;
    }

    private boolean isDigit(int at) {
        char c = source.at(at);
        return c >= '0' && c <= '9';
    }

    private boolean isLetter(int at) {
        char c = source.at(at);
        return c >= 'a' && c <= 'z';
    }
}
