package org.sanwu.analysis.engine.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.tablebase.Outcome;

/** One true thing about a position. A move here is a placement or slide without its takes, unless said otherwise. */
public sealed interface Fact {
    /** What to draw on the board beside the words. */
    List<Mark> marks();

    /** A fact about one pattern, which a board may light up. */
    sealed interface OfPattern extends Fact {
        Pattern pattern();
    }

    /** The side to move can form a pattern now. */
    record CanTake(Side side, Move move, Pattern pattern) implements OfPattern {
        @Override
        public List<Mark> marks() {
            return show(Mark.Colour.GREEN, move);
        }
    }

    /** The waiting side would form a pattern if it had the turn: one move for each point, and the first one's pattern. */
    record Threat(Side side, List<Move> moves, Pattern pattern) implements OfPattern {
        @Override
        public List<Mark> marks() {
            return moves.stream()
                    .flatMap(move -> show(Mark.Colour.RED, move).stream())
                    .toList();
        }
    }

    /** A slide leaves one formed pattern and forms another, and the rules let it swing back at once. */
    record RunningMill(Side side, Move move, Pattern left, Pattern formed) implements Fact {
        @Override
        public List<Mark> marks() {
            return show(Mark.Colour.YELLOW, move);
        }
    }

    /** The best move leaves a formed pattern, which may be closed again after this many own turns. */
    record Opens(Move move, Pattern pattern, int bannedTurns) implements OfPattern {
        @Override
        public List<Mark> marks() {
            return show(Mark.Colour.GREEN, move);
        }
    }

    /** The best move makes a new threat, which {@code next} would carry out. */
    record Prepares(Move move, Move next, Pattern pattern) implements OfPattern {
        @Override
        public List<Mark> marks() {
            return Stream.concat(show(Mark.Colour.GREEN, move).stream(), show(Mark.Colour.BLUE, next).stream())
                    .toList();
        }
    }

    /** A move, with its takes, wins a stone by force within this many of the side's moves. It need not be the best. */
    record WinsStone(Side side, Move move, int moves, boolean best) implements Fact {
        @Override
        public List<Mark> marks() {
            return show(best ? Mark.Colour.GREEN : Mark.Colour.YELLOW, move);
        }
    }

    /** After any move but the best, the other side wins a stone by force within this many of its moves. */
    record OnlySafe(Move move, int moves) implements Fact {
        @Override
        public List<Mark> marks() {
            return show(Mark.Colour.GREEN, move);
        }
    }

    /** No other move will do, apart from any mirror images of this one, with its takes. */
    record OnlyMove(Move move, boolean mirrored, Reason reason) implements Fact {
        /** All but the last are proved. */
        public enum Reason {
            NO_OTHER_IS_LEGAL,
            NO_OTHER_WINS,
            THE_OTHERS_LOSE,
            THE_OTHERS_SEEM_WORSE
        }

        @Override
        public List<Mark> marks() {
            return show(Mark.Colour.GREEN, move);
        }
    }

    /** These stones stand in formed patterns and cannot be taken while the side has others. */
    record Protected(Side side, List<Point> stones) implements Fact {
        @Override
        public List<Mark> marks() {
            return rings(Mark.Colour.BLUE, stones);
        }
    }

    /** The move that looks best at a glance, with its takes, is a lapse. */
    record NaturalMoveFails(Lapse lapse) implements Fact {
        @Override
        public List<Mark> marks() {
            List<Move> line = lapse.played().moves();
            List<Mark> marks = new ArrayList<>(show(Mark.Colour.YELLOW, line.get(0)));
            if (line.size() > 1) marks.addAll(show(Mark.Colour.RED, line.get(1)));
            return List.copyOf(marks);
        }
    }

    /** The two-step limit forbids a slide that would otherwise form the banned pattern. */
    record Forbidden(Ban ban, Move move) implements Fact {
        @Override
        public List<Mark> marks() {
            return show(Mark.Colour.YELLOW, move);
        }
    }

    /** The side to move has no slide, so it passes and gives up a stone. */
    record Blocked(Side side, List<Point> stones) implements Fact {
        @Override
        public List<Mark> marks() {
            return rings(Mark.Colour.RED, stones);
        }
    }

    /** The proved line ends with this side unable to slide. These of its stones have no slide already. */
    record Blockade(Side side, List<Point> stuck) implements Fact {
        @Override
        public List<Mark> marks() {
            return rings(Mark.Colour.RED, stuck);
        }
    }

    /** By the tables, the side to move would have the better result if the other side had to move. */
    record Zugzwang(Side side, Outcome ifOtherMoved) implements Fact {
        @Override
        public List<Mark> marks() {
            return List.of();
        }
    }

    private static List<Mark> show(Mark.Colour colour, Move move) {
        Point from = move.from();
        Point to = move.to();
        if (to == null) return rings(colour, move.takes());
        return List.of(from == null ? new Mark.Ring(colour, to) : new Mark.Arrow(colour, from, to));
    }

    private static List<Mark> rings(Mark.Colour colour, List<Point> points) {
        return points.stream().<Mark>map(point -> new Mark.Ring(colour, point)).toList();
    }
}
