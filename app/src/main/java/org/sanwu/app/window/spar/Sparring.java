package org.sanwu.app.window.spar;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.sanwu.analysis.engine.sparring.Opponent;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Result;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;

/** Runs a practice game: whose turn it is, the computer's replies, hints and take-backs. It lives on the event thread. */
final class Sparring {
    /** A reply that came at once could not be told from one's own move. */
    private static final Duration LEAST_PAUSE = Duration.ofMillis(400);

    private final Workbench workbench;
    private final PracticeTerms terms;
    private final Lane lane;
    private final Runnable listener;
    private final Random random = new Random();
    private PracticeGame game;
    private Optional<Move> hint = Optional.empty();
    private boolean resigned;

    Sparring(Workbench workbench, KeptGame kept, Runnable listener) {
        this.workbench = workbench;
        terms = kept.terms();
        this.listener = listener;
        lane = workbench.jobs().latest();
        game = kept.game();
        resigned = kept.resigned();
    }

    PracticeGame game() {
        return game;
    }

    Optional<Move> hint() {
        return hint;
    }

    boolean hasResigned() {
        return resigned;
    }

    Optional<Result> result() {
        return resigned ? Optional.of(Result.winFor(terms.human().other())) : game.result();
    }

    boolean isHumansTurn() {
        return result().isEmpty() && game.position().turn() == terms.human();
    }

    boolean canTakeBack() {
        return resigned || game.takeBack(terms.human()).isPresent();
    }

    /** Lets the computer move, if it is its turn. */
    void goOn() {
        stop();
        if (result().isEmpty() && !isHumansTurn())
            think(terms.strength(), LEAST_PAUSE).onDone(this::play);
        new KeptGame(terms, game, resigned).write(workbench.settings());
        listener.run();
    }

    void restart() {
        goTo(PracticeGame.from(terms.start()));
    }

    void play(Move move) {
        goTo(game.play(move));
    }

    /** Takes back a resignation, or else the user's last move with any reply to it. */
    void takeBack() {
        goTo(resigned ? game : game.takeBack(terms.human()).orElse(game));
    }

    void resign() {
        resigned = true;
        goOn();
    }

    void stop() {
        lane.cancel();
        hint = Optional.empty();
    }

    void askForHint() {
        think(Strength.PERFECT, Duration.ZERO).onDone(move -> {
            hint = Optional.of(move);
            listener.run();
        });
    }

    private void goTo(PracticeGame next) {
        game = next;
        resigned = false;
        goOn();
    }

    private Job<Move> think(Strength strength, Duration pause) {
        PracticeGame asked = game;
        return lane.run(monitor -> {
            long earliest = System.nanoTime() + pause.toNanos();
            Move move = new Opponent(workbench.folder().knownValues(), random).choose(asked, strength, monitor);
            while (System.nanoTime() - earliest < 0 && !monitor.cancelled()) LockSupport.parkNanos(10_000_000);
            return move;
        });
    }
}
