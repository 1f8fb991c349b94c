package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.Turns;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * The exact question: can a side force a win within so many of its own moves? Every answer is a proof, and is the same
 * with or without tables, which only make it quicker. "No" says nothing of longer wins.
 *
 * <p>The time grows severalfold with each move. An instance remembers what it has proved in 8 MiB, so keep it for
 * related questions; it serves one thread at a time. Cancelling throws {@link CancellationException}.
 */
public final class WinSearch {
    /** The most moves that a front end should let people ask for. Without tables, far fewer are practical. */
    public static final int MOST_MOVES = 200;

    private static final int MEMORY_BITS = 19;

    private final ValueLookup tables;
    private final Budget budget = new Budget();
    private @Nullable Rules rules;
    private @Nullable Prover prover;

    /** Pass {@link ValueLookup#NONE} to do without tables. */
    public WinSearch(ValueLookup tables) {
        this.tables = tables;
    }

    /** A legal move, and the win that follows it within the limit if any does, counted from before the move. */
    public record Choice(Move move, Optional<Proof> win) {}

    /** The side's shortest win, seen by that side, if it takes no more than this many of its own moves. */
    public Optional<Proof> shortest(Position position, Side winner, int moves, Monitor monitor) {
        int most = Turns.plies(position, winner, moves);
        int plies = prover(position, monitor).shortest(PackedPosition.of(position), winner, most);
        return plies < 0
                ? Optional.empty()
                : Optional.of(Proof.of(position, winner == position.turn() ? Value.win(plies) : Value.loss(plies))
                        .seenBy(winner));
    }

    /** As {@link #shortest} when the first move is this legal one. The move counts if it is the winner's. */
    public Optional<Proof> after(Position position, Move move, Side winner, int moves, Monitor monitor) {
        int left = position.turn() == winner ? moves - 1 : moves;
        if (left < 0) return Optional.empty();
        return shortest(position.playUnchecked(move), winner, left, monitor)
                .map(win -> win.before(position).seenBy(winner));
    }

    /**
     * Every legal move, best first for the side to move and then alphabetical: the winner's quickest wins, or the
     * defender's escapes followed by its longest defences.
     */
    public List<Choice> options(Position position, Side winner, int moves, Monitor monitor) {
        Comparator<Choice> quickest =
                Comparator.comparingInt(option -> option.win().map(Proof::plies).orElse(Integer.MAX_VALUE));
        List<Move> legal = position.legalMoves();
        List<Choice> options = new ArrayList<>();
        for (Move move : legal) {
            options.add(new Choice(move, after(position, move, winner, moves, monitor)));
            monitor.progress((double) options.size() / legal.size());
        }
        options.sort(position.turn() == winner ? quickest : quickest.reversed());
        return List.copyOf(options);
    }

    /** The shortest win against the longest defence, to the end of the game. Empty if there is none in time. */
    public List<Move> line(Position position, Side winner, int moves, Monitor monitor) {
        int plies = shortest(position, winner, moves, monitor).map(Proof::plies).orElse(0);
        List<Move> line = new ArrayList<>();
        Position at = position;
        for (int left = plies; left > 0; left--) {
            Move move = prover(at, monitor).best(at, winner, left);
            line.add(move);
            at = at.playUnchecked(move);
        }
        return List.copyOf(line);
    }

    /** The positions visited so far. A monitor that watches this stops at the same place on every run. */
    public long nodes() {
        return budget.nodes();
    }

    private Prover prover(Position position, Monitor monitor) {
        budget.allow(monitor, Long.MAX_VALUE);
        budget.check();
        if (prover == null || !position.rules().equals(rules)) {
            rules = position.rules();
            prover = new Prover(rules, new Leaves(tables, budget), MEMORY_BITS, budget);
        }
        return prover;
    }
}
