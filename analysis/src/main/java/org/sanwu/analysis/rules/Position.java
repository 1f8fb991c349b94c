package org.sanwu.analysis.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** A valid, immutable position. Get one from {@link Rules#start()}, {@link Setup#validate()} or the notation. */
public final class Position {
    private static final ThreadLocal<long[]> BUFFER = ThreadLocal.withInitial(() -> new long[MoveGenerator.MAX_MOVES]);

    private final Setup setup;

    /** 0 until it is asked for. Laying a tree out looks every position up several times. */
    private int hash;

    Position(Setup setup) {
        this.setup = setup;
    }

    /** The same stones as something that can be edited. */
    public Setup setup() {
        return setup;
    }

    public Rules rules() {
        return setup.rules();
    }

    public Board board() {
        return rules().board();
    }

    public Side turn() {
        return setup.turn();
    }

    public Phase phase() {
        return setup.phase();
    }

    public Stone at(Point point) {
        return setup.at(point);
    }

    /** The set of points with the side's stones. */
    public int stones(Side side) {
        return setup.stones(side);
    }

    public int hand(Side side) {
        return setup.hand(side);
    }

    /** The side's stones on the board and in the hand. */
    public int count(Side side) {
        return setup.count(side);
    }

    public List<Ban> bans() {
        return setup.bans();
    }

    /** The patterns that the side has formed. */
    public List<Pattern> formed(Side side) {
        return board().patterns(board().formed(stones(side)));
    }

    /** The patterns that a placement or slide would form through its target, be it legal or not. */
    public List<Pattern> formedBy(Move move) {
        Point from = move.from();
        Point to = move.to();
        if (to == null) return List.of();
        int after = (stones(turn()) & ~(from == null ? 0 : from.bit())) | to.bit();
        return board().patterns(board().formed(after) & board().patternsThrough(to.index()));
    }

    /** How the game has ended, if it has. */
    public Optional<Result> result() {
        return Optional.ofNullable(PackedPosition.of(this).result());
    }

    /** Every legal move in alphabetical order, each choice of takes being its own move. A finished game has none. */
    public List<Move> legalMoves() {
        long[] buffer = BUFFER.get();
        int count = MoveGenerator.generate(PackedPosition.of(this), buffer);
        Map<String, Move> moves = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            Move move = PackedMove.unpack(board(), buffer[i]);
            moves.put(move.toString(), move);
        }
        return List.copyOf(moves.values());
    }

    /** The {@link MoveFault} that forbids the move, or nothing if it is legal. */
    public Optional<Fault> refusal(Move move) {
        return MoveCheck.fault(this, move);
    }

    public boolean isLegal(Move move) {
        return refusal(move).isEmpty();
    }

    /** The position after the move; throws the rule that it breaks. The same side may be to move again. */
    public Position play(Move move) {
        Optional<Fault> refusal = refusal(move);
        if (refusal.isPresent()) throw new FaultException(List.of(refusal.get()));
        return playUnchecked(move);
    }

    /** As {@link #play} for a move known to be legal. */
    public Position playUnchecked(Move move) {
        PackedPosition packed = PackedPosition.of(this);
        packed.play(PackedMove.pack(move));
        return new Position(packed.toSetup());
    }

    public Position transform(Symmetry symmetry) {
        return new Position(setup.transform(symmetry));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position && setup.equals(position.setup);
    }

    @Override
    public int hashCode() {
        if (hash == 0) hash = setup.hashCode();
        return hash;
    }

    /** The notation: {@code RULES BOARD TURN PHASE WHITE_HAND BLACK_HAND [BANS]}. */
    @Override
    public String toString() {
        return setup.toString();
    }
}
