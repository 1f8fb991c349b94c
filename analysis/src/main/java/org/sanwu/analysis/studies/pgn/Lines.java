package org.sanwu.analysis.studies.pgn;

import java.util.regex.Pattern;

/** Tells by its start what a line of plain lower-case text is meant to be, even one with a mistake in it. */
final class Lines {
    private static final String MOVE = "(?<![a-z0-9])(x?[a-g][1-7](?![a-wyz0-9])|pass\\b)";
    private static final Pattern TAG = Pattern.compile("\\[\\s*[\\p{L}\\p{N}_+#=:-]+\\s*\"");
    private static final Pattern BROKEN_TAG =
            Pattern.compile("\\[.*\"|\\[\\s*(rules|position|fen|variant)\\b|(rules|position|fen|variant)\\s*\"");
    private static final Pattern POSITION =
            Pattern.compile("(chengsan|wufu|morris)[^/]*\\s[wbx.]+/|\\S+\\s+[wbx.]+/[wbx.]+/|(fen:?\\s*)?[o0@*x]{4,}/");
    private static final Pattern MOVES = Pattern.compile("[(\\s]*([0-9]+\\s*[.)、:]*\\s*)?(\\{|" + MOVE
            + ")|1\\s*\\.([0-9x.\\s*/-]*$|\\s*[0-9]{1,2}\\s+[0-9])|\\*$|\\$[0-9]");
    private static final Pattern ANY_MOVE = Pattern.compile("^[0-9]+\\s*\\.|" + MOVE);
    private static final Pattern FIRST_MOVE = Pattern.compile("1\\s*\\.");
    private static final Pattern ONLY_MOVES = Pattern.compile("[a-gx0-9\\s.,;!?*/()>$、□⊙-]*");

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

    static boolean mentionsMove(String line) {
        return ANY_MOVE.matcher(line).find();
    }

    static boolean opensGame(String line) {
        return isTag(line) || isPosition(line) || FIRST_MOVE.matcher(line).lookingAt();
    }

    static boolean isOnlyMoves(String line) {
        return ONLY_MOVES.matcher(line).matches() && (line.isEmpty() || mentionsMove(line));
    }
}
