package org.sanwu.analysis.engine.review;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.StoneGoal;
import org.sanwu.analysis.engine.search.StoneSearch;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.work.Monitor;

/** Finds the {@link Cause} of a lapse. What a cause says is true by the rules, or proved by a {@link StoneSearch}. */
final class Causes {
    private static final int MOST_MOVES_TO_A_STONE = 3;
    private static final long MOST_NODES = 400_000;

    /** A diagnosis, and the lapse with the lines that show it. */
    record Found(Diagnosis diagnosis, Lapse lapse) {}

    private Causes() {}

    /** What shows in the move, the better one and the replies, of which the first is the best. */
    static Found atAGlance(Place place, Lapse lapse, List<Move> replies) {
        Position position = place.parent().position();
        Move better = lapse.better().first();
        Cause own = inTheMove(position, place.move(), better);
        Optional<Move> allowed = replies.stream()
                .filter(reply -> own == Cause.OTHER && isAllowed(place, better, reply))
                .findFirst();
        if (allowed.isEmpty())
            return new Found(
                    Diagnosis.of(own), answered(lapse, replies.stream().limit(1).toList()));
        Point point = Objects.requireNonNull(allowed.get().to());
        Cause cause = point.equals(place.move().from())
                ? Cause.LEFT_OPEN
                : point.equals(better.to()) ? Cause.NOT_BLOCKED : Cause.NOT_STOPPED;
        boolean punished = place.children().stream().limit(1).anyMatch(next -> takesAt(next.move(), point));
        return new Found(new Diagnosis(cause, 0, punished), answered(lapse, List.of(allowed.get())));
    }

    private static Cause inTheMove(Position position, Move played, Move better) {
        if (wins(position, better) && !wins(position, played)) return Cause.MISSED_WIN;
        if (better.takes().isEmpty()) return Cause.OTHER;
        if (played.takes().isEmpty()) return Cause.MISSED_TAKE;
        return played.taking(better.takes()).equals(better) ? Cause.WRONG_TAKE : Cause.OTHER;
    }

    private static boolean wins(Position position, Move move) {
        return position.playUnchecked(move).result().equals(Optional.of(Result.winFor(position.turn())));
    }

    /** Whether the reply forms a pattern on a point where the better move lets none be formed. */
    private static boolean isAllowed(Place place, Move better, Move reply) {
        Point point = reply.to();
        return point != null
                && place.position().turn() != place.mover()
                && takesAt(reply, point)
                && place.parent().position().playUnchecked(better).legalMoves().stream()
                        .noneMatch(move -> takesAt(move, point));
    }

    private static boolean takesAt(Move move, Point point) {
        return point.equals(move.to()) && !move.takes().isEmpty();
    }

    private static Lapse answered(Lapse lapse, List<Move> answer) {
        return new Lapse(lapse.better(), continued(lapse.played(), answer));
    }

    private static EngineLine continued(EngineLine line, List<Move> rest) {
        return new EngineLine(
                Stream.concat(Stream.of(line.first()), rest.stream()).toList(), line.assessment());
    }

    /** A stone that is lost or missed by force, if a short search proves one. The lapse has the best reply. */
    static Optional<Found> byForce(Position position, Lapse lapse, Monitor monitor) {
        StoneSearch search = new StoneSearch();
        Monitor brief = () -> search.nodes() > MOST_NODES || monitor.cancelled();
        try {
            for (int moves = 2; moves <= MOST_MOVES_TO_A_STONE; moves++) {
                StoneGoal enemys = StoneGoal.of(position.turn().other(), moves);
                List<Move> answered = lapse.played().moves().stream().limit(2).toList();
                Optional<List<Move>> loss = forced(search, position, enemys, answered, brief);
                List<Move> better = List.of(lapse.better().first());
                if (loss.isPresent()
                        && forced(search, position, enemys, better, brief).isEmpty()) {
                    Lapse shown = new Lapse(
                            lapse.better(),
                            new EngineLine(loss.get(), lapse.played().assessment()));
                    return Optional.of(new Found(new Diagnosis(Cause.LOSES_STONE, moves, false), shown));
                }
                StoneGoal own = StoneGoal.of(position.turn(), moves);
                Optional<List<Move>> gain = forced(search, position, own, better, brief);
                if (gain.isPresent()
                        && forced(search, position, own, answered.subList(0, 1), brief)
                                .isEmpty()) {
                    Lapse shown =
                            new Lapse(new EngineLine(gain.get(), lapse.better().assessment()), lapse.played());
                    return Optional.of(new Found(new Diagnosis(Cause.MISSED_STONE, moves, false), shown));
                }
            }
        } catch (CancellationException tooDear) {
            monitor.throwIfCancelled();
        }
        return Optional.empty();
    }

    /** The moves with the line that reaches the goal after them, if one does. */
    private static Optional<List<Move>> forced(
            StoneSearch search, Position position, StoneGoal goal, List<Move> moves, Monitor monitor) {
        Position at = position;
        StoneGoal left = goal;
        for (Move move : moves) {
            left = left.after(at, move);
            at = at.playUnchecked(move);
        }
        if (!search.reaches(at, left, monitor)) return Optional.empty();
        return Optional.of(Stream.concat(moves.stream(), search.line(at, left, monitor).stream())
                .toList());
    }
}
