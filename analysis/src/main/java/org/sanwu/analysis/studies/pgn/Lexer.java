package org.sanwu.analysis.studies.pgn;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.pgn.Token.Kind;
import org.sanwu.analysis.studies.tree.Glyph;

/** Cuts move text into tokens. Every token takes up at least one character. */
record Lexer(Source source) {
    /** The signs that judge a position, and those that phones make of two verdict marks, with their glyphs. A sign comes before those that it starts with. */
    private static final List<Map.Entry<String, Integer>> SIGNS = List.of(
            entry("+/-", 16),
            entry("-/+", 17),
            entry("+/=", 14),
            entry("=/+", 15),
            entry("+--", 20),
            entry("--+", 21),
            entry("+-", 18),
            entry("-+", 19),
            entry("+=", 14),
            entry("=+", 15),
            entry("=", 10),
            entry("∞", 13),
            entry("⩲", 14),
            entry("⩱", 15),
            entry("±", 16),
            entry("∓", 17),
            entry("‼", Glyph.BRILLIANT.nag()),
            entry("⁇", Glyph.BLUNDER.nag()),
            entry("⁉", Glyph.INTERESTING.nag()),
            entry("⁈", Glyph.DUBIOUS.nag()),
            entry("□", Glyph.ONLY_MOVE.nag()),
            entry("⊙", Glyph.ZUGZWANG.nag()));

    private static final Set<String> NOISE =
            Set.of("white", "black", "win", "wins", "lose", "loses", "draw", "resign", "resigns", "txt", "p");

    /** Punctuation, and what chat programs and tables put around moves. */
    private static final String SEPARATORS = "_`|\".,、…";

    private static final int LOOKED_BACK = 400;

    /** Whether the character only keeps moves apart. In a game with tags a plain semicolon starts a comment. */
    boolean isSeparator(int at, boolean tagged) {
        char c = source.at(at);
        if (c == '*') return !isResultStar(at);
        if (c == ';') return !(tagged && source.raw(at) == ';') && movesFollow(at + 1);
        return SEPARATORS.indexOf(c) >= 0;
    }

    /** A star ends a game if it stands alone, or ends a line that has no other; any other is emphasis. */
    private boolean isResultStar(int at) {
        if (source.at(at + 1) > ' ' && "{[);".indexOf(source.at(at + 1)) < 0) return false;
        if (at == 0 || source.at(at - 1) <= ' ') return true;
        for (int i = at - 1; i >= Math.max(0, at - LOOKED_BACK) && source.at(i) != '\n'; i--) {
            if (source.at(i) == '*') return false;
        }
        return source.at(source.skipSpaces(at + 1)) == '\n';
    }

    /** Whether a numbered move comes next, or nothing but notation up to the next semicolon or the end of the line. */
    private boolean movesFollow(int from) {
        int at = source.skipSpaces(from);
        if (source.at(at) == '\n' || source.at(at) == ';' || Lines.startsWithNumberedMove(source.line(at))) return true;
        boolean moves = false;
        while (at < source.lineEnd(from) && source.at(at) != ';') {
            Token token = isSeparator(at, false) ? null : token(at, false);
            if (token != null) {
                Kind kind = token.kind();
                if (kind == Kind.UNKNOWN || kind == Kind.NOISE || kind == Kind.UNCLOSED_COMMENT) return false;
                moves |= token.isLettered() || kind == Kind.NUMBER || kind == Kind.RESULT || kind == Kind.PASS;
            }
            at = source.skipSpaces(token == null ? at + 1 : after(token, source));
        }
        return moves;
    }

    Token token(int at, boolean inVariation) {
        char c = source.at(at);
        Token token = switch (c) {
            case '{' -> comment(at);
            case ';' -> Token.of(Kind.COMMENT, at + 1, source.lineEnd(at));
            case '(' -> Objects.requireNonNullElse(Results.token(source, at), Token.of(Kind.OPEN, at, at + 1));
            case ')' -> Token.of(Kind.CLOSE, at, at + 1);
            case '*' -> Token.of(Kind.RESULT, at, at + 1);
            case '!', '?' -> verdict(at);
            case '$' -> digitsEnd(at + 1) > at + 1 ? glyph(at, digitsEnd(at + 1), number(at + 1)) : null;
            case 'x', '/', '-' -> take(at);
            default -> source.isDigit(at) ? numeric(at, inVariation) : move(at);
        };
        if (token == null) token = sign(at);
        if (token == null) token = Results.token(source, at);
        return token == null ? word(at) : token;
    }

    /** The offset at which to go on after the token. */
    static int after(Token token, Source source) {
        return token.kind() == Kind.COMMENT && source.raw(token.end()) != '\n' ? token.end() + 1 : token.end();
    }

    private Token comment(int at) {
        boolean wide = source.raw(at) != '{';
        int wideClose = Token.NONE;
        int tag = Token.NONE;
        int end = at + 1;
        for (; end < source.length(); end++) {
            char c = source.at(end);
            if (c == '}' && (wide || source.raw(end) == '}')) return Token.of(Kind.COMMENT, at + 1, end);
            if (tag != Token.NONE) {
                // A missing brace must not swallow the next game, which shows by opening a comment of its own.
                if (c == '{') break;
            } else if (c == '}' && wideClose == Token.NONE) {
                wideClose = end;
            } else if (c == '[' && source.startsLine(end) && Lines.isTag(source.line(end))) {
                tag = end;
            }
        }
        return wideClose == Token.NONE
                ? Token.of(Kind.UNCLOSED_COMMENT, at, tag == Token.NONE ? end : tag)
                : Token.of(Kind.COMMENT, at + 1, wideClose);
    }

    private @Nullable Token sign(int at) {
        for (Map.Entry<String, Integer> sign : SIGNS) {
            if (source.has(at, sign.getKey()))
                return glyph(at, at + sign.getKey().length(), sign.getValue());
        }
        return null;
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
        Token result = Results.token(source, at);
        if (result != null) return result;
        int end = digitsEnd(at);
        int stop = source.skipInvisible(end);
        char next = source.at(stop);
        if (next == '.' || next == '…' || next == '、' || next == ':' || (next == ')' && !inVariation))
            return new Token(Kind.NUMBER, at, stop + 1, Token.NONE, number(at));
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
            if (source.at(target) != '/' && sign(dash) == null) return null;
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
        int rank = source.skipInvisible(at + 1);
        int end = isLetter(at) && source.at(at) != 'x' && source.isDigit(rank) ? rank + 1 : digitsEnd(at);
        return source.isDigit(end) || (isLetter(end) && source.at(end) != 'x') ? at : end;
    }

    private int point(int at) {
        return isLetter(at) ? Token.lettered(source.at(at), source.at(source.skipInvisible(at + 1))) : number(at);
    }

    private Token word(int at) {
        int end = at + 1;
        while (source.at(end) > ' ' && "{}()[!?$;,.*_`|".indexOf(source.at(end)) < 0) end++;
        String word = Typing.fold(source.quote(at, end));
        return Token.of(word.equals("pass") ? Kind.PASS : NOISE.contains(word) ? Kind.NOISE : Kind.UNKNOWN, at, end);
    }

    private int number(int at) {
        int value = 0;
        for (int i = at; source.isDigit(i); i++) value = Math.min(999_999, value * 10 + source.at(i) - '0');
        return value;
    }

    private int digitsEnd(int at) {
        int end = at;
        while (source.isDigit(end)) end++;
        return end;
    }

    private boolean isLetter(int at) {
        char c = source.at(at);
        return c >= 'a' && c <= 'z';
    }
}
