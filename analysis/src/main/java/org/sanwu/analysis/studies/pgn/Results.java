package org.sanwu.analysis.studies.pgn;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.pgn.Token.Kind;

/** The ways in which people write a game's result, as a score or in words. */
final class Results {
    /** In the order of the pattern's groups. {@code 0-0} is a double forfeit. */
    private static final List<String> USUAL = List.of("1-0", "0-1", "1/2-1/2", "0-0");

    private static final int LONGEST = 40;
    private static final String TO = " *[-:] *";
    private static final String HALF = "(?:1/2|½|0[.,]5)";

    /** Words count only at the end of a line, for they may also begin a sentence. */
    private static final String LAST = "(?=[\\s.!*_`;)]*(?:$|\\{))";

    private static final Pattern RESULT = Pattern.compile("(?:(?:result|结果|結果) *:? *)?(?:"
            + "(1" + TO + "0|" + win("white", "白先", "black", "黑后後") + ")|"
            + "(0" + TO + "1|" + win("black", "黑后後", "white", "白先") + ")|"
            + "(" + HALF + TO + HALF + "|1/2|½|(?:drawn?|和[棋局]?|平局)" + LAST + ")|"
            + "(0" + TO + "0))(?![0-9])[.!;]?");

    private Results() {}

    private static String win(String winner, String winnerInChinese, String loser, String loserInChinese) {
        return "(?:" + winner + " (?:wins?|won)|" + loser + " (?:resigns?|resigned|loses?|lost)|"
                + "[" + winnerInChinese + "][方棋手]?(?:获胜|獲勝|[胜勝赢贏])|"
                + "[" + loserInChinese + "][方棋手]?(?:认输|認輸|[负負]))" + LAST;
    }

    /** The result that starts here, with any brackets around it. */
    static @Nullable Token token(Source source, int start) {
        int at = source.at(start) == '(' ? source.skipSpaces(start + 1) : start;
        // Nearly all that comes here is a move number.
        if (source.isDigit(at) && (source.isDigit(at + 1) || "01".indexOf(source.at(at)) < 0 || source.has(at, "1.")))
            return null;
        StringBuilder text = new StringBuilder();
        for (int i = at; i < at + LONGEST && source.at(i) != '\n'; i++) text.append(source.at(i));
        Matcher found = RESULT.matcher(text);
        if (!found.lookingAt()) return null;
        int end = at + found.end();
        if (at > start) {
            end = source.skipSpaces(end);
            if (source.at(end++) != ')') return null;
        }
        return new Token(Kind.RESULT, start, end, Token.NONE, index(found));
    }

    /** How PGN writes the result of a token. */
    static String usual(Token result) {
        return result.value() == Token.NONE ? "*" : USUAL.get(result.value());
    }

    /** How PGN writes the result that a tag holds, if it holds one. */
    static Optional<String> usual(String tag) {
        Matcher found = RESULT.matcher(Typing.fold(tag));
        return found.matches() ? Optional.of(USUAL.get(index(found))) : Optional.empty();
    }

    private static int index(Matcher found) {
        int index = 0;
        while (found.start(index + 1) < 0) index++;
        return index;
    }
}
