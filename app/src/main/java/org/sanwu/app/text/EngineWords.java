package org.sanwu.app.text;

import java.util.List;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;

/** The engine's answers in words, for the window and the command line.  */
public final class EngineWords {
    private EngineWords() {}

    /** The answer to the exact question, given how many first moves win. */
    public static String answer(Side side, int moves, int winning) {
        return winning == 0
                ? Text.of("engine.noWin", side, moves)
                : Text.of("engine.winningMoves", side, moves, winning);
    }

    public static String moves(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }
}
