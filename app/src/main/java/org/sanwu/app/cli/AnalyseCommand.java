package org.sanwu.app.cli;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.explain.Explainer;
import org.sanwu.analysis.engine.explain.Fact;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.engine.search.WinSearch;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.FactWords;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "analyse")
final class AnalyseCommand extends PositionCommand {
    private static final int USUAL_SECONDS = 3;

    private static final int MOST_PLIES_SHOWN = 12;

    @Option(names = "--seconds", paramLabel = "N")
    @Nullable
    Double seconds;

    @Option(names = "--depth", paramLabel = "PLIES")
    @Nullable
    Integer depth;

    @Option(names = "--lines", paramLabel = "N")
    int lines = 3;

    @Option(names = "--win-in", paramLabel = "MOVES")
    @Nullable
    Integer winIn;

    @Option(names = "--no-tables")
    boolean noTables;

    @Override
    void checkOptions() {
        if (seconds != null) CliFault.seconds(seconds);
        if (depth != null) CliFault.requireRange("--depth", depth, 1, SearchLimit.NONE.depth());
        CliFault.requireRange("--lines", lines, 1, MoveGenerator.MAX_MOVES);
        if (winIn != null) CliFault.requireRange("--win-in", winIn, 1, WinSearch.MOST_MOVES);
    }

    @Override
    int answer(Position at) {
        return winIn == null ? analyse(at) : ask(at, winIn);
    }

    /** A released row has no way to give a result without its length, so it asks only the tables that have one. */
    private ValueLookup source(Position at) {
        if (noTables) return ValueLookup.NONE;
        values().inTables(at);
        return tsv() ? folder().knownValues().withLengths() : folder().knownValues();
    }

    private SearchLimit limit() {
        Duration time = seconds != null
                ? CliFault.seconds(seconds)
                : depth == null ? Duration.ofSeconds(USUAL_SECONDS) : SearchLimit.NONE.time();
        return new SearchLimit(depth == null ? SearchLimit.NONE.depth() : depth, Long.MAX_VALUE, time);
    }

    private int analyse(Position at) {
        ValueLookup tables = source(at);
        Analysis analysis = new Engine(tables).analyse(at, limit(), tsv() ? 1 : lines, monitor(), each -> {});
        String best = analysis.best().map(Move::toString).orElse("-");
        if (!tsv()) print(analysis, new Explainer(tables).explain(analysis, monitor()));
        else if (analysis.assessment() instanceof Proof proof)
            row(at, best, proof.outcome(), proof.winner().isEmpty() ? "-" : proof.plies());
        else row(at, best, "estimate", ((Assessment.Estimate) analysis.assessment()).score());
        out().flush();
        return DONE;
    }

    private void print(Analysis analysis, List<Fact> facts) {
        Position at = analysis.position();
        TextBoard.print(out(), at);
        out().println(Text.values().verdict(analysis.assessment()));
        if (analysis.lines().isEmpty()) return;
        if (!facts.isEmpty())
            out().println(FactWords.of(facts.stream().limit(FactWords.FEW).toList()));
        out().println();
        Columns list = new Columns(2);
        for (EngineLine line : analysis.lines()) {
            List<Move> shown = line.moves().stream().limit(MOST_PLIES_SHOWN).toList();
            list.add(
                    "  " + Text.values().brief(line.assessment()),
                    EngineWords.moves(shown) + (shown.equals(line.moves()) ? "" : " …"));
        }
        list.print(out());
        out().println("\n" + Text.of("engine.effort", analysis.depth(), analysis.nodes()));
    }

    private int ask(Position at, int moves) {
        if (at.result().isPresent()) throw MoveFault.GAME_OVER.exception();
        WinSearch search = new WinSearch(source(at));
        Monitor limited = seconds == null ? Monitor.NONE : Monitor.NONE.within(CliFault.seconds(seconds));
        List<WinSearch.Choice> wins;
        try {
            wins = search.options(at, at.turn(), moves, limited).stream()
                    .filter(choice -> choice.win().isPresent())
                    .toList();
        } catch (CancellationException outOfTime) {
            tell(Text.of("engine.outOfTime", moves));
            return FAILED;
        }
        if (tsv()) {
            row(at, EngineWords.moves(wins.stream().map(WinSearch.Choice::move).toList()));
            return DONE;
        }
        TextBoard.print(out(), at);
        out().println(EngineWords.answer(at.turn(), moves, wins.size()));
        Columns list = new Columns(2);
        wins.forEach(choice ->
                list.add("  " + choice.move(), Text.describe(choice.win().orElseThrow())));
        list.print(out());
        return DONE;
    }
}
