package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.search.StoneGoal;
import org.sanwu.analysis.engine.search.StoneSearch;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.values.ValueFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.judging.Verdict.Kind;
import org.sanwu.puzzles.puzzle.Goal;

/** Judges the goals that are about stones, and finds the replies that show why a move misses them. */
final class StoneGoals {
    /** What one question may cost: some seconds. */
    private static final long MOST_NODES = 40_000_000;

    /** Up to this length, a gain that takes one move more is told from none. */
    private static final int LONGEST_GRACE = 4;

    private final Monitor monitor;
    private final TakeGoals takes = new TakeGoals();
    private final StoneSearch search = new StoneSearch();

    StoneGoals(Monitor monitor) {
        this.monitor = monitor;
    }

    /** With no refutation, and without telling a slower gain from none. */
    Verdict ruling(Position position, Goal goal, Move move) {
        return switch (goal.kind()) {
            case TAKE -> takes.taking(position, move, goal.moves());
            case SAFE -> takes.safe(position, move, goal.moves());
            default ->
                gains(
                                position.playUnchecked(move),
                                wanted(position.turn(), goal).after(position, move))
                        ? Verdict.of(move, Kind.RIGHT, 0)
                        : Verdict.of(move, Kind.NO_GAIN, goal.moves());
        };
    }

    /** The ruling with the reply that punishes a mistake, if there is one. */
    Verdict explained(Position position, Goal goal, Verdict ruling) {
        Move move = ruling.move();
        Position after = position.playUnchecked(move);
        Side pupil = position.turn();
        if (ruling.kind() == Kind.NO_GAIN) return noGain(position, goal, ruling);
        // After a second threat no reply stops every take, but the one that was there can be blocked.
        if (ruling.kind() == Kind.NO_TAKE && goal.moves() == 1 && takes.forces(after, pupil, 1)) {
            int missed = Glance.targets(position, pupil);
            return ruling.refutedBy(reply(
                    after, pupil, reply -> (missed & ~Glance.targets(after.playUnchecked(reply), pupil)) != 0));
        }
        if (ruling.kind() == Kind.NO_TAKE)
            return ruling.refutedBy(reply(
                    after,
                    pupil,
                    reply -> !reply.takes().isEmpty()
                            || !takes.forces(after.playUnchecked(reply), pupil, Math.max(1, goal.moves() - 1))));
        return ruling.kind() == Kind.ALLOWS_TAKE ? ruling.refutedBy(toTake(after, pupil, ruling.moves())) : ruling;
    }

    private Verdict noGain(Position position, Goal goal, Verdict ruling) {
        Position after = position.playUnchecked(ruling.move());
        StoneGoal left = wanted(position.turn(), goal).after(position, ruling.move());
        StoneGoal denied = goal.moves() < LONGEST_GRACE ? left.within(left.moves() + 1) : left;
        if (gains(after, denied)) return Verdict.of(ruling.move(), Kind.GAINS_SLOWER, goal.moves() + 1);
        return ruling.refutedBy(
                reply(after, position.turn(), reply -> !gains(after.playUnchecked(reply), denied.after(after, reply))));
    }

    /** The enemy's way to the take that it can force in so many turns, against the pupil's likeliest moves. */
    private List<Move> toTake(Position start, Side pupil, int turns) {
        List<Move> line = new ArrayList<>();
        Position at = start;
        int left = turns;
        while (line.isEmpty() || line.get(line.size() - 1).takes().isEmpty()) {
            Position from = at;
            int rest = at.turn() == pupil ? left : --left;
            Move move = natural(at, at.turn().other())
                    .filter(next -> from.turn() == pupil
                            || !next.takes().isEmpty()
                            || takes.forces(from.playUnchecked(next), pupil.other(), rest))
                    .findFirst()
                    .orElseThrow();
            line.add(move);
            at = at.playUnchecked(move);
        }
        return line;
    }

    private static List<Move> reply(Position after, Side pupil, Predicate<Move> refutes) {
        return after.turn() == pupil
                ? List.of()
                : natural(after, pupil).filter(refutes).limit(1).toList();
    }

    /** The moves as a person thinks of them: takes, then blocks of the other side's threats, each by a {@link Glance}. */
    static Stream<Move> natural(Position position, Side other) {
        int threatened = Glance.targets(position, other);
        return Glance.rank(position, position.legalMoves()).stream().sorted(Comparator.comparingInt(move -> {
            Point to = move.to();
            return -2 * move.takes().size() - (to != null && (threatened & to.bit()) != 0 ? 1 : 0);
        }));
    }

    /** The fewest moves in which the side meets a goal to take or to gain, which it must be able to. */
    int needed(Position position, Side side, Goal goal) {
        return (goal.kind() == Goal.Kind.TAKE
                        ? takes.shortest(position, side, goal.moves())
                        : shortest(position, wanted(side, goal)))
                .orElseThrow();
    }

    private static StoneGoal wanted(Side side, Goal goal) {
        return new StoneGoal(side, goal.stones(), goal.moves());
    }

    private boolean gains(Position position, StoneGoal goal) {
        return shortest(position, goal).isPresent();
    }

    private OptionalInt shortest(Position position, StoneGoal goal) {
        long cap = search.nodes() + MOST_NODES;
        try {
            return search.shortest(position, goal, () -> search.nodes() > cap || monitor.cancelled());
        } catch (CancellationException stopped) {
            monitor.throwIfCancelled();
            throw ValueFault.TOO_DEEP.exception();
        }
    }
}
