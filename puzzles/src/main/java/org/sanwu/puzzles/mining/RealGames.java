package org.sanwu.puzzles.mining;

import java.util.List;
import java.util.Random;
import org.sanwu.analysis.engine.sparring.Opponent;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

/** Plays whole games from the empty board between the computer's weaker players, paired at random. */
final class RealGames {
    private static final List<Strength> PLAYERS =
            List.of(Strength.BEGINNER, Strength.CASUAL, Strength.CASUAL, Strength.CLUB);

    /** A game that is still going then is agreed drawn. */
    private static final int MOST_PLIES = 120;

    /** A side that is so many stones behind resigns. */
    private static final int HOPELESS = 5;

    private final Rules rules;
    private final Random random;
    private final Opponent opponent;

    RealGames(Rules rules, long seed) {
        this.rules = rules;
        random = new Random(seed);
        opponent = new Opponent(KnownValues.none(), random);
    }

    PracticeGame next(Monitor monitor) {
        Strength white = PLAYERS.get(random.nextInt(PLAYERS.size()));
        Strength black = PLAYERS.get(random.nextInt(PLAYERS.size()));
        PracticeGame game = PracticeGame.from(rules.start());
        while (game.result().isEmpty() && game.moves().size() < MOST_PLIES && Tactics.lead(game.position()) < HOPELESS)
            game = game.play(opponent.choose(game, game.position().turn() == Side.WHITE ? white : black, monitor));
        return game;
    }
}
