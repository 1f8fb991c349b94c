package org.sanwu.app.window.spar;

import java.util.Optional;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.window.shell.Settings;

/** A practice game as it stands, kept among the user's last places until it is saved or discarded. */
record KeptGame(PracticeTerms terms, PracticeGame game, boolean resigned) {
    private static final String START = "spar.game.start";
    private static final String HUMAN = "spar.game.human";
    private static final String STRENGTH = "spar.game.strength";
    private static final String MOVES = "spar.game.moves";
    private static final String RESIGNED = "spar.game.resigned";

    static KeptGame fresh(PracticeTerms terms) {
        return new KeptGame(terms, PracticeGame.from(terms.start()), false);
    }

    static Optional<KeptGame> read(Settings settings) {
        String moves = settings.get(MOVES, "");
        if (moves.isBlank()) return Optional.empty();
        try {
            Position start = Notation.position(settings.get(START, ""));
            PracticeGame game = PracticeGame.from(start);
            for (Move move : MovePath.parse(start.rules().board(), moves).moves()) game = game.play(move);
            PracticeTerms terms =
                    new PracticeTerms(start, settings.get(HUMAN, Side.WHITE), settings.get(STRENGTH, Strength.CASUAL));
            return Optional.of(new KeptGame(terms, game, settings.get(RESIGNED, false)));
        } catch (FaultException garbled) {
            return Optional.empty();
        }
    }

    void write(Settings settings) {
        settings.put(START, terms.start());
        settings.put(HUMAN, terms.human());
        settings.put(STRENGTH, terms.strength());
        settings.put(MOVES, MovePath.of(game.moves()));
        settings.put(RESIGNED, resigned);
    }

    static void forget(Settings settings) {
        settings.put(MOVES, "");
    }
}
