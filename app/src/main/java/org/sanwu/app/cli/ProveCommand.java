package org.sanwu.app.cli;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "prove")
final class ProveCommand extends PositionCommand {
    private static final SearchLimit QUICK = SearchLimit.ofNodes(100_000);
    /** Unlike the prover, the engine might never end: beyond the tables it can seldom prove a draw. */
    private static final SearchLimit UNTIMED = SearchLimit.ofNodes(5_000_000);

    @Option(names = "--seconds", paramLabel = "N")
    @Nullable
    Double seconds;

    @Option(names = "--moves")
    boolean moves;

    private final Set<String> advised = new HashSet<>();

    @Override
    void checkOptions() {
        if (seconds != null) CliFault.seconds(seconds);
    }

    @Override
    int answer(Position at) {
        if (values().lookUp(at).isEmpty() && lacksTables(at)) advise(Text.of("book.needsTables", at.rules()));
        Monitor limited = seconds == null ? monitor() : monitor().within(CliFault.seconds(seconds));
        monitor().stage(Text.of("book.proving"));
        Optional<Outcome> outcome = prove(at, limited, QUICK).or(() -> prove(at, limited, fullSearch()));
        Map<Move, Optional<Outcome>> worth =
                moves && outcome.isPresent() ? worth(at, outcome.get(), limited) : Map.of();
        String result = outcome.map(Outcome::toString).orElse("unknown");
        if (!tsv()) print(at, outcome, worth);
        else if (moves) row(at, result, keeping(outcome, worth));
        else row(at, result);
        if (outcome.isEmpty() || worth.containsValue(Optional.empty())) {
            boolean placing = PlacingProver.covers(at);
            if (limited.cancelled()) advise(placing ? Text.of("book.outOfTime") : Text.of("book.noProofInTime"));
            else if (placing) advise(Text.of("book.needsTables", at.rules()));
            else if (seconds == null) advise(Text.of("book.noProof"));
        }
        out().flush();
        return DONE;
    }

    /** Whether outcome tables that are not solved would settle the position. */
    private boolean lacksTables(Position at) {
        return at.rules().game() != Game.WUFU && !folder().knownValues().canSettle(at);
    }

    private void advise(String advice) {
        if (advised.add(advice)) tell(advice);
    }

    private SearchLimit fullSearch() {
        return seconds == null ? UNTIMED : SearchLimit.NONE;
    }

    /** The easy moves come first, so that a hard one does not use up their time. */
    private Map<Move, Optional<Outcome>> worth(Position at, Outcome outcome, Monitor limited) {
        Map<Move, Optional<Outcome>> worth = new LinkedHashMap<>();
        for (Move move : at.legalMoves()) worth.put(move, Optional.of(outcome).filter(Outcome.LOSS::equals));
        for (SearchLimit limit : List.of(QUICK, fullSearch())) {
            for (Move move : at.legalMoves()) {
                if (worth.getOrDefault(move, Optional.empty()).isPresent()) continue;
                monitor().stage(move.toString());
                Position after = at.playUnchecked(move);
                Optional<Outcome> result = prove(after, limited, limit);
                worth.put(move, result.map(known -> after.turn() == at.turn() ? known : known.opposite()));
                // The row has no use for some of the moves.
                if (result.isEmpty() && tsv() && !limit.equals(QUICK)) return worth;
            }
        }
        return worth;
    }

    private Optional<Outcome> prove(Position at, Monitor limited, SearchLimit limit) {
        try {
            Values values = folder().values(limited);
            return (PlacingProver.covers(at) ? values.settle(at, SearchLimit.NONE.time()) : values.searchOut(at, limit))
                    .map(Proof::outcome);
        } catch (CancellationException outOfTime) {
            return folder().knownValues().lookUp(at).map(Proof::outcome);
        } finally {
            monitor().progress(1);
        }
    }

    /** A list that might lack a move is not given. */
    private static String keeping(Optional<Outcome> outcome, Map<Move, Optional<Outcome>> worth) {
        if (worth.isEmpty() || outcome.equals(Optional.of(Outcome.LOSS))) return "-";
        if (worth.containsValue(Optional.empty())) return "unknown";
        return EngineWords.moves(worth.keySet().stream()
                .filter(move -> outcome.equals(worth.get(move)))
                .toList());
    }

    private void print(Position at, Optional<Outcome> outcome, Map<Move, Optional<Outcome>> worth) {
        TextBoard.print(out(), at);
        out().println(words(outcome, at));
        if (!worth.isEmpty()) out().println();
        Columns list = new Columns(2);
        for (Optional<Outcome> group : List.of(
                Optional.of(Outcome.WIN),
                Optional.<Outcome>empty(),
                Optional.of(Outcome.DRAW),
                Optional.of(Outcome.LOSS))) {
            List<Move> alike = worth.keySet().stream()
                    .filter(move -> group.equals(worth.get(move)))
                    .toList();
            if (!alike.isEmpty()) list.add("  " + words(group, at), EngineWords.moves(alike));
        }
        list.print(out());
    }

    private static String words(Optional<Outcome> outcome, Position at) {
        return words(outcome.map(known -> Proof.of(at, known)));
    }
}
