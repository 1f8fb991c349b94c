package org.sanwu.app.window.setup;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/** The set-up being edited, with its undo history. Each edit keeps the rest as sensible as it can. */
final class SetupModel {
    private final Deque<Setup> past = new ArrayDeque<>();
    private final Deque<Setup> future = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Setup setup = Setup.empty(Game.CHENGSAN.rules());

    private boolean picture;

    Setup setup() {
        return setup;
    }

    /** A picture's hands and turn are never shown, so it gets whichever make its stones a position. */
    Optional<Position> position() {
        Stream<Setup> tried = picture
                ? Stream.of(
                        setup,
                        placing(setup).withTurn(Side.WHITE),
                        placing(setup).withTurn(Side.BLACK))
                : Stream.of(setup);
        return tried.filter(each -> each.faults().isEmpty()).findFirst().map(Setup::validate);
    }

    boolean isPicture() {
        return picture;
    }

    void setPicture(boolean on) {
        picture = on;
        change(setup);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Starts afresh. Whoever leaves the opening position for the editor wants an endgame, so its hands are emptied. */
    void begin(Setup start) {
        beginAsItIs(start.equals(start.rules().start().setup()) ? Setup.empty(start.rules()) : start);
    }

    void beginAsItIs(Setup start) {
        past.clear();
        future.clear();
        change(start);
    }

    void set(Setup next) {
        if (next.equals(setup)) return;
        past.push(setup);
        future.clear();
        change(next);
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    void undo() {
        travel(past, future);
    }

    void redo() {
        travel(future, past);
    }

    private void travel(Deque<Setup> from, Deque<Setup> to) {
        if (from.isEmpty()) return;
        to.push(setup);
        change(from.pop());
    }

    private void change(Setup next) {
        setup = next;
        listeners.forEach(Runnable::run);
    }

    /** Puts the stone there, out of the hand if the side has no other, or lifts it if it is there already. */
    void paint(Point point, Stone stone) {
        Setup next = setup.with(point, setup.at(point) == stone ? Stone.NONE : stone);
        set(next.withHands(handThatFits(next, Side.WHITE, stone), handThatFits(next, Side.BLACK, stone)));
    }

    private static int handThatFits(Setup setup, Side side, Stone painted) {
        boolean over =
                painted == Stone.of(side) && setup.count(side) > setup.rules().stones(side);
        return Math.max(0, setup.hand(side) - (over ? 1 : 0));
    }

    /** Moves a stone, which changes places with any that is there. */
    void move(Point from, Point to) {
        set(setup.with(from, setup.at(to)).with(to, setup.at(from)));
    }

    /** Placing begins with as many stones in hand as fit, and ends with none. */
    void setPhase(Phase phase) {
        if (phase == setup.phase()) return;
        set(
                phase == Phase.PLACE
                        ? placing(setup).withBans(setup.bans())
                        : setup.withPhase(phase).withHands(0, 0));
    }

    private static Setup placing(Setup setup) {
        Setup next = setup.withPhase(Phase.PLACE).withHands(0, 0).withBans(List.of());
        int room = Integer.bitCount(next.vacant());
        int black = Math.max(0, Math.min(next.rules().stones(Side.BLACK) - next.count(Side.BLACK), room / 2));
        int white = Math.max(0, Math.min(next.rules().stones(Side.WHITE) - next.count(Side.WHITE), room - black));
        return next.withHands(white, black);
    }

    void setRules(Rules rules) {
        Setup next = setup.withRules(rules);
        set(next.withHands(
                Math.min(next.whiteHand(), rules.stones(Side.WHITE)),
                Math.min(next.blackHand(), rules.stones(Side.BLACK))));
    }

    /** Turns the stones as they are seen through the view. */
    void transform(Symmetry view, int symmetry) {
        Board board = setup.rules().board();
        set(setup.transform(view).transform(board.symmetries().get(symmetry)).transform(board.inverse(view)));
    }
}
