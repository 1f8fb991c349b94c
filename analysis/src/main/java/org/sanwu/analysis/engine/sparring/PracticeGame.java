package org.sanwu.analysis.engine.sparring;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;

/** A game in progress, immutable. Unlike a record, it ends in a draw when a position stands for the third time. */
public final class PracticeGame {
    private final List<Position> positions;
    private final List<Move> moves;

    private PracticeGame(List<Position> positions, List<Move> moves) {
        this.positions = List.copyOf(positions);
        this.moves = List.copyOf(moves);
    }

    public static PracticeGame from(Position start) {
        return new PracticeGame(List.of(start), List.of());
    }

    public Position position() {
        return positions.get(moves.size());
    }

    /** The start and then the position after each move. */
    public List<Position> positions() {
        return positions;
    }

    public List<Move> moves() {
        return moves;
    }

    /** The game after the move; throws the rule that it breaks. */
    public PracticeGame play(Move move) {
        if (isRepetition()) throw MoveFault.GAME_OVER.exception();
        return new PracticeGame(
                Stream.concat(positions.stream(), Stream.of(position().play(move)))
                        .toList(),
                Stream.concat(moves.stream(), Stream.of(move)).toList());
    }

    /** The game as it stood before the side's last move, if it has made one. */
    public Optional<PracticeGame> takeBack(Side side) {
        for (int ply = moves.size() - 1; ply >= 0; ply--) {
            if (positions.get(ply).turn() == side) {
                return Optional.of(new PracticeGame(positions.subList(0, ply + 1), moves.subList(0, ply)));
            }
        }
        return Optional.empty();
    }

    public boolean isRepetition() {
        return Collections.frequency(positions, position()) >= 3;
    }

    public Optional<Result> result() {
        return isRepetition() ? Optional.of(Result.DRAW) : position().result();
    }
}
