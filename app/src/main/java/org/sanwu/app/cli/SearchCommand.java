package org.sanwu.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.KeyedPosition;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Coverage;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.Order;
import org.sanwu.db.search.scan.TableSearch;
import org.sanwu.db.search.theory.BoardMap;
import org.sanwu.db.search.theory.Grouping;
import org.sanwu.db.search.theory.Theory;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", modelTransformer = SearchCommand.MinusMeansNot.class)
final class SearchCommand extends SanwuCommand {
    @Parameters(index = "0", paramLabel = "RULES", descriptionKey = "rules")
    String rules = "";

    @Parameters(index = "1", paramLabel = "QUERY", descriptionKey = "query")
    String query = "";

    @Option(names = "--count")
    boolean count;

    @Option(names = "--limit", paramLabel = "N")
    long limit = 50;

    @Option(names = "--sort", paramLabel = "depth|table")
    Order sort = Order.DEPTH;

    @Option(names = "--boards")
    boolean boards;

    @Option(names = "--varied")
    boolean varied;

    @Option(names = "--without-lengths")
    boolean withoutLengths;

    @Option(names = "--group-by", paramLabel = "FIELD")
    @Nullable
    String groupBy;

    @Option(names = "--map")
    boolean map;

    @Option(names = "--rules-of-thumb")
    boolean rulesOfThumb;

    /** A query may begin with a minus sign, which is then no option. */
    static final class MinusMeansNot implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            spec.parser().unmatchedOptionsArePositionalParams(true);
            return spec;
        }
    }

    @Override
    int run() {
        CliFault.requireRange("--limit", limit, 0, Long.MAX_VALUE);
        SearchQuery asked = SearchQuery.parse(Notation.rules(rules), query);
        requireOneAnswer();
        Optional<Field> split = Optional.ofNullable(groupBy).map(asked::grouping);
        // A script may count on a length in each row of a win or a loss.
        boolean rowsNeedLengths = tsv() && !withoutLengths && !(count || map || rulesOfThumb || split.isPresent());
        Field[] alsoRead =
                rowsNeedLengths ? new Field[] {Field.DEPTH} : split.stream().toArray(Field[]::new);
        TableSearch search = TableSearch.prepare(folder().tables(), asked, monitor(), alsoRead);
        String whyLengths =
                rowsNeedLengths && !asked.condition().needsLengths() ? "search.rowsNeedLengths" : "search.needsLengths";
        Optional<Coverage.Gap> blocker = search.coverage().blocker();
        if (blocker.isPresent()) {
            Coverage.Gap gap = blocker.get();
            if (gap.lack() == Coverage.Lack.LENGTHS) tell(Text.of(whyLengths, gap.table()));
            tell(SolveCommand.advice(new Solver(folder().tables()), gap.rules(), gap.table()));
            if (gap.lack() == Coverage.Lack.RESULTS)
                tell(Text.of(
                        "search.resultsWillDo",
                        gap.rules(),
                        gap.table().own() + gap.table().enemy()));
            return FAILED;
        }
        TheoryReport report = new TheoryReport(this);
        if (split.isPresent()) report.print(Grouping.of(search, split.get(), monitor()));
        else if (map) report.print(BoardMap.of(search, monitor()));
        else if (rulesOfThumb) report.print(Theory.of(search, monitor()));
        else if (count) count(search);
        else list(search, asked);
        tellCoverage(search.coverage(), whyLengths);
        return DONE;
    }

    private void requireOneAnswer() {
        List<String> given = new ArrayList<>();
        if (count || groupBy != null) given.add(groupBy == null ? "--count" : "--group-by");
        if (map) given.add("--map");
        if (rulesOfThumb) given.add("--rules-of-thumb");
        if (varied) given.add("--varied");
        if (given.size() > 1) throw CliFault.NOT_TOGETHER.exception(given.get(0), given.get(1));
    }

    private void count(TableSearch search) {
        Counts counts = search.count(monitor());
        row(counts.total());
        if (tsv() || counts.total() == 0) return;
        Columns split = new Columns(1);
        split.addHeadings(Text.of("search.tableHeading") + "," + Text.of("search.splitHeadings"));
        counts.byTable()
                .forEach((table, hits) -> split.add(table, hits.wins(), hits.draws(), hits.losses(), hits.total()));
        split.print(err());
    }

    private void list(TableSearch search, SearchQuery asked) {
        Consumer<Hit> printer = hit -> print(hit, asked);
        long found = varied
                ? search.findVaried(sort, limit, printer, monitor())
                : search.find(sort, limit, printer, monitor());
        if (tsv() || limit == 0) return;
        if (found == 0) out().println(Text.of("search.none"));
        if (found == limit) tell(Text.of("search.firstOnly", found));
    }

    private void print(Hit hit, SearchQuery asked) {
        if (tsv()) {
            row(hit.position(), hit.value().outcome(), plies(Optional.of(hit.value())));
            return;
        }
        KeyedPosition keyed = KeyedPosition.of(hit.position(), asked.condition(), folder().tables());
        Position shown = keyed.position();
        String value = SearchWords.value(hit.value())
                + keyed.key().map(key -> "  " + Text.of("search.key", key)).orElse("");
        if (boards) TextBoard.print(out(), shown);
        out().println(boards ? value + "\n" : shown + "  " + Material.of(shown) + "  " + value);
    }

    private void tellCoverage(Coverage coverage, String whyLengths) {
        tell(
                coverage.covered().isEmpty()
                        ? Text.of("search.noTableFits")
                        : Text.of("search.covered", coverage.covered()));
        if (!coverage.withoutLengths().isEmpty())
            tell(Text.of("search.noLengthsIn", SearchWords.tables(coverage.withoutLengths())));
        if (!coverage.lackingLengths().isEmpty())
            tell(Text.of(whyLengths, SearchWords.tables(coverage.lackingLengths())));
        if (coverage.gaps().isEmpty()) return;
        Coverage.Gap next = coverage.gaps().get(0);
        tell(Text.of("search.gapsCommand", coverage.gaps().size(), next.rules(), next.table()));
    }
}
