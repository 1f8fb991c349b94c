package org.sanwu.app.text;

import java.util.List;
import java.util.stream.Collectors;
import org.sanwu.analysis.engine.search.Assessment;
import org.sanwu.analysis.engine.search.ForcedWin;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/** The engine's answers in words, for the window and the command line. Only a proof is ever called one. */
public final class EngineWords {
    private EngineWords() {}

    /** A whole sentence, such as "Proved: White wins in 5 moves (9 plies)" or "Estimate: White is ahead (+1.2)". */
    public static String sentence(Position position, Assessment assessment) {
        if (assessment instanceof Assessment.Proof proof) return Text.of("engine.proved", result(position, proof));
        int score = forWhite(position, (Assessment.Estimate) assessment);
        Side leader = score > 0 ? Side.WHITE : Side.BLACK;
        if (Math.abs(score) < 40) return Text.of("engine.level", stones(score));
        return Math.abs(score) < 200
                ? Text.of("engine.ahead", leader, stones(score))
                : Text.of("engine.farAhead", leader, stones(score));
    }

    /** A few characters for a list, such as "White in 5", "White in ≤5", "Draw" or "≈ +1.2". */
    public static String brief(Position position, Assessment assessment) {
        if (assessment instanceof Assessment.Estimate estimate) return "≈ " + stones(forWhite(position, estimate));
        Assessment.Proof proof = (Assessment.Proof) assessment;
        if (proof.value().outcome() == Outcome.DRAW) return Text.of("tablebase.draw");
        ForcedWin win = win(position, proof.value());
        return Text.of("engine.brief", win.winner(), (proof.shortest() ? "" : "≤") + win.moves());
    }

    /** The colour for the side to move; an estimate has none of the three results' colours. */
    public static Tone tone(Assessment assessment) {
        return assessment.outcome().map(Tone::of).orElse(Tone.UNKNOWN);
    }

    /** What is proved, such as "White wins in at most 5 moves (9 plies)". */
    static String result(Position position, Assessment.Proof proof) {
        if (proof.value().outcome() == Outcome.DRAW) return Text.of("engine.draw");
        ForcedWin win = win(position, proof.value());
        if (win.plies() == 0) return Text.of("tablebase.won", win.winner());
        return proof.shortest() ? wins(win) : Text.of("engine.winsAtMost", win.winner(), win.moves(), win.plies());
    }

    /** The answer to the exact question, given how many first moves win. */
    public static String answer(Side side, int moves, int winning) {
        return winning == 0
                ? Text.of("engine.noWin", side, moves)
                : Text.of("engine.winningMoves", side, moves, winning);
    }

    public static String wins(ForcedWin win) {
        return Text.of("engine.wins", win.winner(), win.moves(), win.plies());
    }

    public static String moves(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    private static ForcedWin win(Position position, Value value) {
        Side mover = position.turn();
        return ForcedWin.of(position, value.outcome() == Outcome.WIN ? mover : mover.other(), value.plies());
    }

    private static int forWhite(Position position, Assessment.Estimate estimate) {
        return position.turn() == Side.WHITE ? estimate.score() : -estimate.score();
    }

    private static String stones(int score) {
        long tenths = Math.round(Math.abs(score) / 10.0);
        return (tenths == 0 ? "" : score > 0 ? "+" : "−") + tenths / 10 + "." + tenths % 10;
    }
}
