package org.sanwu.puzzles.composing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/**
 * Takes a move back in every way that the rules allow. It guesses generously and keeps what the move generator confirms.
 * Bans that ran out with the move leave no trace, so none is made up.
 */
final class Retractions {
    private final Position position;
    private final Setup now;
    private final Board board;
    private final Set<Retraction> found = new LinkedHashSet<>();

    /** A move with the position in which it was played. */
    record Retraction(Position before, Move move) {}

    private Retractions(Position position) {
        this.position = position;
        now = position.setup();
        board = position.board();
    }

    static List<Retraction> of(Position position) {
        Retractions retractions = new Retractions(position);
        for (Side mover : Side.values()) {
            retractions.placements(mover);
            if (position.phase() != Phase.PLACE) retractions.afterPlacing(mover);
        }
        return List.copyOf(retractions.found);
    }

    private void placements(Side mover) {
        Rules rules = position.rules();
        Setup placing = now.withTurn(mover)
                .withPhase(Phase.PLACE)
                .withHands(
                        now.whiteHand() + (mover == Side.WHITE ? 1 : 0),
                        now.blackHand() + (mover == Side.BLACK ? 1 : 0));
        if (now.phase() != Phase.PLACE) {
            int stones = rules.stones(Side.WHITE) + rules.stones(Side.BLACK);
            Side last = stones % 2 == 1 ? Side.WHITE : Side.BLACK;
            // A small endgame would otherwise be flooded with boards full of grey stones.
            if (mover != last || 2 * (position.count(Side.WHITE) + position.count(Side.BLACK)) < stones) return;
            // The grey stones have left. Where they stood is known only if placing fills the board.
            if (rules.grey() && stones == board.size())
                for (Point point : board.points(now.vacant())) placing = placing.with(point, Stone.GREY);
        }
        int taken = rules.grey() && now.phase() == Phase.PLACE ? now.grey() : now.vacant();
        for (Point to : board.points(now.stones(mover))) {
            int patterns = Long.bitCount(board.formed(now.stones(mover)) & board.patternsThrough(to.index()));
            untake(placing.with(to, Stone.NONE), Move.place(to), taken, patterns);
        }
    }

    private void afterPlacing(Side mover) {
        Setup turn = now.withTurn(mover).withBans(earlierBans(mover));
        Setup moving = turn.withPhase(Phase.MOVE);
        for (Point to : board.points(now.stones(mover))) {
            for (Point from : board.points(now.vacant()))
                untake(
                        moving.with(to, Stone.NONE).with(from, Stone.of(mover)),
                        Move.slide(from, to),
                        now.vacant() & ~from.bit(),
                        1);
        }
        for (Phase phase : List.of(Phase.MOVE, Phase.TAKE, Phase.TAKE2))
            untake(turn.withPhase(phase), Move.PASS, now.vacant(), 1);
    }

    /** The mover's bans are a turn older, or have come with the move. */
    private List<Ban> earlierBans(Side mover) {
        return now.bans().stream()
                .filter(ban ->
                        ban.side() != mover || ban.turns() < position.rules().reformBan())
                .map(ban -> ban.side() == mover ? new Ban(mover, ban.pattern(), ban.turns() + 1) : ban)
                .toList();
    }

    /** Tries the move as it is, and with up to so many more takes on these points. */
    private void untake(Setup before, Move move, int points, int most) {
        if (before.faults().isEmpty()) {
            Position earlier = before.validate();
            if (earlier.isLegal(move) && earlier.playUnchecked(move).equals(position))
                found.add(new Retraction(earlier, move));
        }
        if (most == 0) return;
        int rest = points;
        for (Point point : board.points(points)) {
            rest &= ~point.bit();
            List<Point> takes =
                    Stream.concat(move.takes().stream(), Stream.of(point)).toList();
            untake(before.with(point, Stone.of(before.turn().other())), move.taking(takes), rest, most - 1);
        }
    }
}
