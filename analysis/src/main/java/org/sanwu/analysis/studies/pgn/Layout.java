package org.sanwu.analysis.studies.pgn;

/** What stands around the games in a message or a document: blank lines, remarks, bullets, quoting and prose. */
record Layout(Source source) {

    /** Skips blanks, the lines that start with {@code #} or {@code %}, and the marks that quote a line or list it. */
    int skip(int from) {
        int at = from;
        boolean lineStart = from <= source.length() && source.startsLine(from);
        while (true) {
            int next = source.skipBlanks(at);
            lineStart |= next > at && source.lineEnd(at) < next;
            char c = source.at(next);
            if (!lineStart) return next;
            if (c == '#' || c == '%') at = source.lineEnd(next);
            else if (c == '>' || c == '•' || isBullet(next)) at = next + 1;
            else return next;
        }
    }

    private boolean isBullet(int at) {
        return "*+-".indexOf(source.at(at)) >= 0
                && source.skipSpaces(at + 1) > at + 1
                && source.at(source.skipSpaces(at + 1)) != '{'
                && Lines.startsWithMoves(source.line(at + 1));
    }

    /** Where the next line that says anything starts. */
    int nextLine(int at) {
        return skip(source.lineEnd(at));
    }

    /** How many line ends stand between this offset and the text before it: 2 or more with a blank line. */
    int breaksBefore(int at) {
        int breaks = 0;
        for (int i = at - 1; i >= 0 && (source.at(i) <= ' ' || ">•*_".indexOf(source.at(i)) >= 0); i--) {
            if (source.at(i) == '\n') breaks++;
        }
        return breaks;
    }

    /** Where the lines of prose that start here end, which is here if there are none. */
    int proseEnd(int from) {
        int at = from;
        while (at < source.length() && isProse(at, at > from || breaksBefore(at) > 1)) at = nextLine(at);
        return at;
    }

    private boolean isProse(int at, boolean setApart) {
        if (source.at(at) == '{' || (!setApart && source.isDigit(source.at(at) == '(' ? at + 1 : at))) return false;
        if (!Lines.isProse(source.line(at), setApart)) return false;
        // A word like "Draw" is a result, unless it is the title of the next game.
        Token result = Results.token(source, at);
        return result == null || (setApart && !source.isDigit(at) && Lines.opensGame(source.line(nextLine(at))));
    }
}
