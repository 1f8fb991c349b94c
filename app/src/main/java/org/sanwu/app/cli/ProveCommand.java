package org.sanwu.app.cli;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "prove")
final class ProveCommand extends SanwuCommand {
    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    String position = "";

    @Option(names = "--seconds", paramLabel = "N")
    @Nullable
    Double seconds;

    @Option(names = "--moves")
    boolean moves;

    private final Set<Rules> advised = new HashSet<>();

    @Override
    int run() {
        if (seconds != null) CliFault.requireSeconds(seconds);

        return eachPosition(position, this::answer);
    }

    private int answer(Position at) {
        Monitor limited = seconds == null ? monitor() : monitor().within(Duration.ofNanos((long) (seconds * 1e9)));
        monitor().stage(Text.of("book.proving"));
        Optional<Outcome> outcome = prove(at, limited);
        Map<Move, Optional<Outcome>> worth = new LinkedHashMap<>();
        for (Move move : moves && outcome.isPresent() ? at.legalMoves() : List.<Move>of()) {
            Position after = at.playUnchecked(move);
            monitor().stage(move.toString());
            worth.put(
                    move,
                    outcome.get() == Outcome.LOSS
                            ? outcome
                            : prove(after, limited)
                                    .map(result -> after.turn() == at.turn() ? result : result.opposite()));
        }
        String result = outcome.map(Outcome::toString).orElse("unknown");
        if (!tsv()) print(at, outcome, worth);
        else if (moves) row(at, result, keeping(outcome, worth));
        else row(at, result);
        if (outcome.isEmpty() || worth.containsValue(Optional.empty())) {
            if (limited.cancelled()) say(Text.of("book.outOfTime"));
            else if (advised.add(at.rules())) say(Text.of("book.needsTables", at.rules()));
        }
        out().flush();
        return DONE;
    }

    private Optional<Outcome> prove(Position at, Monitor limited) {
        try {
            return folder().values(limited).settle(at, SearchLimit.NONE.time()).map(Proof::outcome);
        } catch (CancellationException outOfTime) {
            return Optional.empty();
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
        out().println(outcome.map(known -> words(known, at)).orElse(Text.of("cli.unknown")));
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
            if (!alike.isEmpty())
                list.add(
                        "  " + group.map(known -> words(known, at)).orElse(Text.of("cli.unknown")),
                        EngineWords.moves(alike));
        }
        list.print(out());
    }

    static String words(Outcome outcome, Position at) {
        return Text.describe(Proof.of(at, outcome));
    }
}
