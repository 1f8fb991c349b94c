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

    Sparring(Workbench workbench, PracticeTerms terms, Runnable listener) {
        this.workbench = workbench;
        this.terms = terms;
        this.listener = listener;
        lane = workbench.jobs().latest();
        game = PracticeGame.from(terms.start());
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
        stop();
        resigned = true;
        listener.run();
    }

    void stop() {
        lane.cancel();
        hint = Optional.empty();
    }

    void askForHint() {
        think(Strength.MASTER, Duration.ZERO).onDone(move -> {
            hint = Optional.of(move);
            listener.run();
        });
    }

    private void goTo(PracticeGame next) {
        stop();
        game = next;
        resigned = false;
        if (result().isEmpty() && !isHumansTurn())
            think(terms.strength(), LEAST_PAUSE).onDone(this::play);
        listener.run();
    }

    private Job<Move> think(Strength strength, Duration pause) {
        PracticeGame asked = game;
        return lane.run(monitor -> {
            long earliest = System.nanoTime() + pause.toNanos();
            Move move = new Opponent(workbench.folder().tables(), random).choose(asked, strength, monitor);
            while (System.nanoTime() - earliest < 0 && !monitor.cancelled()) LockSupport.parkNanos(10_000_000);
            return move;
        });
    }
}
