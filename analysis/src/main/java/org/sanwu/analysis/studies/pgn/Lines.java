package org.sanwu.analysis.studies.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells by its start what a line of plain lower-case text is meant to be, even one with a mistake in it. */
final class Lines {
    private static final String MOVE = "(?<![a-z0-9])(x?[a-g][1-7](?![a-wyz0-9])|pass\\b)";
    private static final String EMPHASIS = "[\\s*_`|\"]*+";
    private static final String NUMBER = EMPHASIS + "[0-9]+" + EMPHASIS + "[.)、:]";
    private static final Pattern TAG = Pattern.compile("\\[\\s*[\\p{L}\\p{N}_+#=:-]+\\s*\"");
    private static final Pattern BROKEN_TAG =
            Pattern.compile("\\[.*\"|\\[\\s*(rules|position|fen|variant)\\b|(rules|position|fen|variant)\\s*\"");
    private static final Pattern POSITION =
            Pattern.compile("(chengsan|wufu|morris)[^/]*\\s[wbx.]+/|\\S+\\s+[wbx.]+/[wbx.]+/|(fen:?\\s*)?[o0@*x]{4,}/");
    private static final Pattern MOVES = Pattern.compile("[(\\s*_`|\"]*+([0-9]+\\s*[.)、:]*" + EMPHASIS + ")?(\\{|"
            + MOVE + ")|[01]\\s*\\.([0-9x.\\s*/-]*$|\\s*[0-9]{1,2}\\s+[0-9])|\\*$|\\$[0-9]");
    private static final Pattern ANY_MOVE = Pattern.compile("^[0-9]+\\s*\\.|" + MOVE);
    private static final Pattern FIRST_MOVE = Pattern.compile(EMPHASIS + "[01]\\s*[.、](?!\\.)");
    private static final Pattern NUMBERED = Pattern.compile(NUMBER);
    private static final Pattern NUMBERED_MOVE = Pattern.compile(NUMBER + "\\.*" + EMPHASIS + MOVE);
    private static final Pattern NEXT_MOVE = Pattern.compile("\\G[\\s,;、!?*]*+" + MOVE + "([-x][a-g][1-7])*+");
    private static final Pattern LAST_MOVE = Pattern.compile("\\s" + MOVE + "[\\s!?0-9.]*$");
    private static final Pattern POINT = Pattern.compile(MOVE);
    private static final Pattern SECOND_NUMBER = Pattern.compile("[0-9]+[^\\p{L}0-9]+[0-9]");

    /** Two Chinese characters count as one word. */
    private static final Pattern WORD = Pattern.compile(
            "\\p{IsHan}{1,2}" + "|(?<![\\p{L}0-9&&\\P{IsHan}])(?!(?:pass|txt|p|x)\\b)[\\p{L}&&\\P{IsHan}]++(?![0-9])");

    private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern DECORATION = Pattern.compile("^--$|[-=*]{3}|[^\\s().,、!?*□⊙±∓⩲⩱∞+=/|-]");

    private Lines() {}

    static boolean isTag(String line) {
        return TAG.matcher(line).lookingAt();
    }

    static boolean isBrokenTag(String line) {
        return BROKEN_TAG.matcher(line).lookingAt();
    }

    /** One of our positions or a FEN. */
    static boolean isPosition(String line) {
        return line.indexOf('/') > 0 && POSITION.matcher(line).lookingAt();
    }

    static boolean startsWithMoves(String line) {
        return MOVES.matcher(line).lookingAt();
    }

    static boolean startsWithNumber(String line) {
        return NUMBERED.matcher(line).lookingAt();
    }

    static boolean startsWithNumberedMove(String line) {
        return NUMBERED_MOVE.matcher(line).lookingAt();
    }

    /** Whether it starts with so many moves, with no word between them. */
    static boolean startsWithRunOf(int moves, String line) {
        Matcher next = NEXT_MOVE.matcher(line);
        for (int i = 0; i < moves; i++) {
            if (!next.find()) return false;
        }
        return true;
    }

    static boolean endsWithMove(String line) {
        return LAST_MOVE.matcher(line).find();
    }

    static boolean mentionsMove(String line) {
        return ANY_MOVE.matcher(line).find();
    }

    static boolean opensGame(String line) {
        return isTag(line) || isPosition(line) || FIRST_MOVE.matcher(line).lookingAt();
    }

    /**
     * Whether it is a sentence, a rule or a code fence, rather than moves with a slip or a remark among them.
     *
     * @param setApart whether a blank line or other prose stands before it, which makes that likelier
     */
    static boolean isProse(String line, boolean setApart) {
        if (line.contains("{") || line.contains("}") || isBrokenTag(line) || isPosition(line)) return false;
        String text = line.split(";", 2)[0];
        if (!LETTER_OR_DIGIT.matcher(text).find())
            return DECORATION.matcher(text).find();
        if (startsWithNumber(text) || Character.isDigit(text.charAt(0)))
            return setApart
                    && !POINT.matcher(text).find()
                    && !SECOND_NUMBER.matcher(text).lookingAt()
                    && WORD.matcher(text).results().count() > 1;
        long words = WORD.matcher(text).results().count();
        long moves = POINT.matcher(text).results().count();
        if (setApart && text.endsWith("?") && !startsWithMoves(text)) return words > 0;
        if (setApart || moves == 0) return words > moves;
        return words > moves + 1 && !startsWithMoves(text);
    }
}
