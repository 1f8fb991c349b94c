package org.sanwu.app.window.spar;

import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/** How a practice game stands, for those who play it. */
final class GameWords {
    private GameWords() {}

    static String state(KeptGame kept, Optional<Move> hint) {
        Players players = kept.players();
        Optional<Result> result = kept.result();
        if (result.isPresent()) return result.get() == Result.DRAW ? drawn(kept) : won(kept, result.get());
        Side turn = kept.game().position().turn();
        if (players instanceof Players.TwoPeople) return Text.of("spar.turnOf", players.name(turn));
        if (players.computer(turn).isPresent()) return Text.of("spar.thinking");
        return hint.map(move -> Text.of("spar.try", move)).orElseGet(() -> Text.of("spar.yourTurn"));
    }

    private static String drawn(KeptGame kept) {
        if (kept.conceded().isPresent()) return Text.of("spar.agreed");
        return kept.game().isRepetition() ? Text.of("spar.repetition") : Text.of("spar.drawn");
    }

    private static String won(KeptGame kept, Result result) {
        Players players = kept.players();
        Side winner = result == Result.WHITE_WINS ? Side.WHITE : Side.BLACK;
        boolean resigned = kept.conceded().isPresent();
        if (players instanceof Players.TwoPeople) {
            return resigned
                    ? Text.of("spar.wonByResignation", players.name(winner), players.name(winner.other()))
                    : Text.of("spar.wonBy", players.name(winner));
        }
        if (resigned) return Text.of("spar.resigned");
        return players.computer(winner).isPresent() ? Text.of("spar.lost") : Text.of("spar.won");
    }

    /** The colour of a result: that of the user's outcome, and none between two people. */
    static Optional<Tone> tone(KeptGame kept) {
        return kept.players() instanceof Players.AgainstComputer against
                ? kept.result()
                        .map(end -> Tone.of(Value.of(end, against.human()).outcome()))
                : Optional.empty();
    }
}
