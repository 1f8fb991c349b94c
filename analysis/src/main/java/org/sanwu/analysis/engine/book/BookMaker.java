package org.sanwu.analysis.engine.book;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.sanwu.analysis.engine.proving.PlacingKey;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/**
 * Proves the positions of a book and writes it. The file is saved every half minute with whatever was costly on the
 * way, and a later run goes on from there. Results in the folder under one full-board rule bound those under the others, and
 * books made by one maker also share the prover's memory.
 */
public final class BookMaker {
    /** The winner gets an answer to every defence among this many first placements. */
    public static final int ANSWERED = 8;

    private final Path folder;
    private final PlacingProver prover;
    private final Map<Rules, Draft> drafts = new ConcurrentHashMap<>();

    /** The function makes the prover, which must consult the proofs that it is given and no others. */
    public BookMaker(Path folder, Function<Proofs, PlacingProver> provers) {
        this.folder = folder;
        prover = provers.apply(new Proofs() {
            @Override
            public Optional<Outcome> outcome(Position position) {
                return draft(position).outcome(position).or(() -> underOtherRulings(position));
            }

            @Override
            public void remember(Position position, Outcome outcome) {
                draft(position).remember(position, outcome);
            }
        });
    }

    /**
     * Adds to the folder's book every position within so many placements of the start, and the winner's answers from
     * there to every defence within {@code answered} placements.
     */
    public Book make(Position start, int placements, int answered, Monitor monitor) {
        Rules rules = start.rules();
        if (!PlacingProver.covers(start)) throw BookFault.OTHER_BOARD.exception(rules.toString());
        Draft draft = draft(start);
        List<Position> wanted = within(start, placements);
        try {
            for (int i = 0; i < wanted.size(); i++) {
                Position position = wanted.get(i);
                monitor.stage(position);
                Outcome outcome = prover.outcome(
                                position, monitor.part((double) i / wanted.size(), 1.0 / wanted.size()))
                        .orElseThrow(() -> BookFault.tablesMissing(position));
                draft.remember(position, outcome);
                // Straight after the proof, the prover still has the answers in its memory.
                if (i == 0) answer(start, outcome, answered, new HashSet<>(), monitor.part(0, 0));
            }
        } catch (CancellationException | FaultException stopped) {
            draft.save();
            throw stopped;
        }
        return draft.save();
    }

    /** One of each class, nearest first. */
    private static List<Position> within(Position start, int placements) {
        Map<Long, Position> found = new LinkedHashMap<>(Map.of(PlacingKey.of(start), start));
        for (int ply = 0; ply < placements; ply++) {
            for (Position position : List.copyOf(found.values())) {
                for (Position next : successors(position)) found.putIfAbsent(PlacingKey.of(next), next);
            }
        }
        return List.copyOf(found.values());
    }

    private static List<Position> successors(Position position) {
        return position.legalMoves().stream()
                .map(position::playUnchecked)
                .filter(PlacingProver::covers)
                .toList();
    }

    private void answer(Position position, Outcome outcome, int plies, Set<Long> seen, Monitor monitor) {
        if (!PlacingProver.covers(position) || !seen.add(PlacingKey.of(position))) return;
        draft(position).remember(position, outcome);
        List<Position> next = List.of();
        if (outcome == Outcome.LOSS && plies > 0) next = successors(position);
        if (outcome == Outcome.WIN && position.result().isEmpty()) next = List.of(afterAnswer(position, monitor));
        for (Position after : next) {
            answer(after, after.turn() == position.turn() ? outcome : outcome.opposite(), plies - 1, seen, monitor);
        }
    }

    private Position afterAnswer(Position position, Monitor monitor) {
        Draft draft = draft(position);
        Position after = successors(position).stream()
                .filter(draft::followsAnswer)
                .findFirst()
                .or(() -> prover.keepingMove(position, monitor).map(position::playUnchecked))
                .orElseThrow(() -> BookFault.tablesMissing(position));
        if (PlacingProver.covers(after) && after.turn() != position.turn()) draft.markAnswer(after);
        return after;
    }

    /**
     * A result is at least that under a ruling that is no kinder to the mover, and at most that under one that is no
     * harsher. And a side that forces a win or a full board cannot lose where a full board is a draw.
     */
    private Optional<Outcome> underOtherRulings(Position position) {
        boolean canFill = position.count(Side.WHITE) + position.count(Side.BLACK)
                == position.board().size();
        Outcome fullBoard = PlacingProver.fullBoard(position);
        Outcome least = Outcome.LOSS;
        Outcome most = Outcome.WIN;
        for (String ruling : Option.FULL_BOARD.choices()) {
            Position other = position.setup()
                    .withRules(position.rules().with(Option.FULL_BOARD, ruling))
                    .validate();
            Outcome result = draft(other).outcome(other).orElse(null);
            if (result == null) continue;
            if (!canFill) return Optional.of(result);
            int kinder = fullBoard.compareTo(PlacingProver.fullBoard(other));
            least = better(least, kinder >= 0 ? result : worse(result, fullBoard));
            most = worse(most, kinder <= 0 ? result : better(result, fullBoard));
        }
        return least == most ? Optional.of(least) : Optional.empty();
    }

    private static Outcome better(Outcome one, Outcome other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    private static Outcome worse(Outcome one, Outcome other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    private Draft draft(Position position) {
        return drafts.computeIfAbsent(position.rules(), rules -> new Draft(folder, rules));
    }
}
