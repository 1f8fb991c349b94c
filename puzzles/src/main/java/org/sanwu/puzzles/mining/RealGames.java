package org.sanwu.puzzles.mining;

import java.util.List;
import java.util.Random;
import org.sanwu.analysis.engine.sparring.Opponent;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

/** Plays whole games from the empty board between the computer's weaker players, paired at random. */
final class RealGames {
    /** One who has just learnt the rules overlooks what even the weakest search sees. */
    private static final List<Player> PLAYERS = List.of(
            new Player(Strength.BEGINNER, 0.5),
            new Player(Strength.BEGINNER, 0),
            new Player(Strength.CASUAL, 0.1),
            new Player(Strength.CASUAL, 0),
            new Player(Strength.CLUB, 0));

    /** A game that is still going then is agreed drawn. */
    private static final int MOST_PLIES = 120;

    /** A side that is so many stones behind resigns. */
    private static final int HOPELESS = 5;

    private final Rules rules;
    private final Random random;
    private final Opponent opponent;

    /** So great a share of its moves are lapses, which are random. */
    private record Player(Strength strength, double lapses) {}

    RealGames(Rules rules, long seed) {
        this.rules = rules;
        random = new Random(seed);
        opponent = new Opponent(KnownValues.none(), random);
    }

    PracticeGame next(Monitor monitor) {
        Player white = PLAYERS.get(random.nextInt(PLAYERS.size()));
        Player black = PLAYERS.get(random.nextInt(PLAYERS.size()));
        PracticeGame game = PracticeGame.from(rules.start());
        while (game.result().isEmpty() && game.moves().size() < MOST_PLIES && Tactics.lead(game.position()) < HOPELESS)
            game = game.play(choose(game, game.position().turn() == Side.WHITE ? white : black, monitor));
        return game;
    }

    private Move choose(PracticeGame game, Player player, Monitor monitor) {
        if (random.nextDouble() >= player.lapses()) return opponent.choose(game, player.strength(), monitor);
        List<Move> moves = game.position().legalMoves();
        return moves.get(random.nextInt(moves.size()));
    }
}
