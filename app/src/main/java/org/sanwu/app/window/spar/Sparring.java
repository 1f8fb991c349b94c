package org.sanwu.app.window.spar;

import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.sparring.Opponent;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;

/** Runs a practice game: whose turn it is, the computer's replies, hints and take-backs. It lives on the event thread. */
final class Sparring {
    /** A reply that came at once could not be told from one's own move. */
    private static final Duration LEAST_PAUSE = Duration.ofMillis(400);

    private final Workbench workbench;
    private final Lane lane;
    private final Runnable listener;
    private final Random random = new Random();
    private KeptGame kept;
    private Optional<Move> hint = Optional.empty();

    Sparring(Workbench workbench, KeptGame kept, Runnable listener) {
        this.workbench = workbench;
        this.listener = listener;
        lane = workbench.jobs().latest();
        this.kept = kept;
    }

    KeptGame kept() {
        return kept;
    }

    Optional<Move> hint() {
        return hint;
    }

    boolean isHumansTurn() {
        return kept.result().isEmpty() && computerToMove().isEmpty();
    }

    private Optional<Strength> computerToMove() {
        return kept.players().computer(kept.game().position().turn());
    }

    boolean canTakeBack() {
        return earlier().isPresent();
    }

    /** The game before a resignation or an agreed draw, or else before the last move that a person made. */
    private Optional<PracticeGame> earlier() {
        if (kept.conceded().isPresent()) return Optional.of(kept.game());
        return Stream.of(Side.values())
                .filter(side -> kept.players().computer(side).isEmpty())
                .flatMap(side -> kept.game().takeBack(side).stream())
                .max(Comparator.comparingInt(game -> game.moves().size()));
    }

    /** Lets the computer move, if it is its turn. */
    void goOn() {
        stop();
        if (kept.result().isEmpty())
            computerToMove().ifPresent(strength -> think(strength, LEAST_PAUSE).onDone(this::play));
        kept.write(workbench.settings());
        listener.run();
    }

    void restart() {
        goTo(KeptGame.fresh(kept.start(), kept.players()));
    }

    void play(Move move) {
        goTo(kept.with(kept.game().play(move)));
    }

    void takeBack() {
        earlier().map(kept::with).ifPresent(this::goTo);
    }

    /** Ends the game by a resignation or an agreed draw. */
    void concede(Result result) {
        goTo(kept.concede(result));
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

    private void goTo(KeptGame next) {
        kept = next;
        goOn();
    }

    private Job<Move> think(Strength strength, Duration pause) {
        PracticeGame asked = kept.game();
        return lane.run(monitor -> {
            long earliest = System.nanoTime() + pause.toNanos();
            Move move = new Opponent(workbench.folder().knownValues(), random).choose(asked, strength, monitor);
            while (System.nanoTime() - earliest < 0 && !monitor.cancelled()) LockSupport.parkNanos(10_000_000);
            return move;
        });
    }
}
