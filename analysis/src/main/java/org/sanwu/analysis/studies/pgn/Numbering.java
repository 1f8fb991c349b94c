package org.sanwu.analysis.studies.pgn;

import org.sanwu.analysis.studies.pgn.Token.Kind;

/** Follows a main line to see where its numbers start again, from 1 or from 0. */
final class Numbering {
    private int number = Token.NONE;
    private int moves;
    private int movesOfNumber;

    boolean startsAgainAt(Token token) {
        if (token.kind() == Kind.MOVE) {
            moves++;
            movesOfNumber++;
        }
        if (token.kind() != Kind.NUMBER) return false;
        int next = token.value();
        boolean back = next < number || (movesOfNumber > 1 && (next == number || number == Token.NONE));
        if (next != number) movesOfNumber = 0;
        number = next;
        return next <= 1 && moves > 1 && back;
    }
}
