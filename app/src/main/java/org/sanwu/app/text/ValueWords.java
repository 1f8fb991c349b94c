package org.sanwu.app.text;

import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;

/** What is known of a position or a move, in words and signs of every length. Only a proof is ever called one. */
public record ValueWords(Language language) {
    /** The leader's chances in per cent from which it is called ahead, and far ahead. */
    private static final int AHEAD = 60;

    private static final int FAR_AHEAD = 90;

    /** Such as "White wins in 5 moves (9 plies)", "White wins" or "Estimate: White ahead (73%)". */
    public String headline(Assessment assessment) {
        if (assessment instanceof Assessment.Estimate estimate) return estimate(forLeader(estimate));
        Proof proof = (Proof) assessment;
        Side winner = proof.winner().orElse(null);
        if (winner == null) return language.text("value.draw");
        return switch (proof.length()) {
            case UNKNOWN -> language.text("value.wins", winner);
            case AT_MOST -> language.text("value.winsWithin", winner, proof.moves());
            case EXACT ->
                proof.plies() == 0
                        ? language.text("value.won", winner)
                        : language.text("value.winsIn", winner, proof.moves(), proof.plies());
        };
    }

    /** As the headline, for where proofs and estimates take turns: "Proved: White wins". */
    public String verdict(Assessment assessment) {
        return assessment instanceof Proof ? language.text("value.proved", headline(assessment)) : headline(assessment);
    }

    /** A few characters that name the winner, such as "White in 5", "White in ≤5", "Draw" or "≈ White 73%". */
    public String brief(Assessment assessment) {
        if (assessment instanceof Assessment.Estimate estimate)
            return language.text("value.chance", forLeader(estimate).side(), percent(forLeader(estimate)));
        Proof proof = (Proof) assessment;
        return proof.plies() == 0
                ? headline(proof)
                : language.text("value.brief", proof.winner().orElseThrow(), moves(proof));
    }

    /** A move's worth to the side that makes it, such as "Wins in 5", "Loses" or "≈ 38%". */
    public String ofMove(Assessment worth) {
        if (worth instanceof Assessment.Estimate estimate) return "≈ " + label(estimate);
        Proof proof = (Proof) worth;
        String moves = moves(proof);
        return switch (proof.outcome()) {
            case WIN -> moves.isEmpty() ? language.text("value.move.wins") : language.text("value.move.winsIn", moves);
            case DRAW -> language.text("value.move.draws");
            case LOSS ->
                moves.isEmpty() ? language.text("value.move.loses") : language.text("value.move.losesIn", moves);
        };
    }

    /** The same for a point of the board, such as "W5", "L" or "62%". */
    public String label(Assessment worth) {
        if (worth instanceof Assessment.Estimate estimate) return percent(estimate) + "%";
        Proof proof = (Proof) worth;
        return switch (proof.outcome()) {
            case WIN -> language.text("value.label.win", moves(proof));
            case DRAW -> language.text("value.label.draw");
            case LOSS -> language.text("value.label.loss", moves(proof));
        };
    }

    /** For a patch of the winner's colour: the winner's moves, or else a sign. */
    public static String figure(Proof proof) {
        if (proof.outcome() == Outcome.DRAW) return "=";
        return proof.length() == Proof.Length.UNKNOWN ? "+" : moves(proof);
    }

    private static String moves(Proof proof) {
        return switch (proof.length()) {
            case UNKNOWN -> "";
            case AT_MOST -> "≤" + proof.moves();
            case EXACT -> Integer.toString(proof.moves());
        };
    }

    private String estimate(Assessment.Estimate ofLeader) {
        int percent = percent(ofLeader);
        if (percent < AHEAD) return language.text("value.level", ofLeader.side(), percent);
        return percent < FAR_AHEAD
                ? language.text("value.ahead", ofLeader.side(), percent)
                : language.text("value.farAhead", ofLeader.side(), percent);
    }

    private static Assessment.Estimate forLeader(Assessment.Estimate estimate) {
        return estimate.seenBy(estimate.seenBy(Side.WHITE).score() >= 0 ? Side.WHITE : Side.BLACK);
    }

    /** Only a proof is certain, so this is never 0 or 100. */
    private static int percent(Assessment.Estimate estimate) {
        return (int) Math.max(1, Math.min(99, Math.round(100 * estimate.chance())));
    }
}
