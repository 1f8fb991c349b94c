package org.sanwu.app.cli;

import java.util.Optional;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.text.Text;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Coverage;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.Order;
import org.sanwu.db.search.scan.TableSearch;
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
        TableSearch search = TableSearch.prepare(folder().tables(), asked, monitor());
        Optional<Coverage.Gap> blocker = search.coverage().blocker();
        if (blocker.isPresent()) {
            Coverage.Gap gap = blocker.get();
            tell(SolveCommand.advice(new Solver(folder().tables()), gap.rules(), gap.table()));
            return FAILED;
        }
        if (count) count(search);
        else list(search, asked);
        tellCoverage(search.coverage());
        return DONE;
    }

    private void count(TableSearch search) {
        Counts counts = search.count(monitor());
        row(counts.total());
        if (tsv() || counts.total() == 0) return;
        Columns split = new Columns(1);
        split.addHeadings(Text.of("search.splitHeadings"));
        counts.byTable()
                .forEach((table, hits) -> split.add(table, hits.wins(), hits.draws(), hits.losses(), hits.total()));
        split.print(err());
    }

    private void list(TableSearch search, SearchQuery asked) {
        long found = search.find(sort, limit, hit -> print(hit, asked), monitor());
        if (tsv() || limit == 0) return;
        if (found == 0) out().println(Text.of("search.none"));
        if (found == limit) tell(Text.of("search.firstOnly", found));
    }

    private void print(Hit hit, SearchQuery asked) {
        if (tsv()) {
            row(hit.position(), Optional.of(hit.value()));
            return;
        }
        Position shown = Images.asDrawn(hit.position(), asked.condition());
        String value = Text.describe(Proof.of(shown, hit.value()));
        if (boards) TextBoard.print(out(), shown);
        out().println(boards ? value + "\n" : shown + "  " + Material.of(shown) + "  " + value);
    }

    private void tellCoverage(Coverage coverage) {
        tell(
                coverage.covered().isEmpty()
                        ? Text.of("search.noTableFits")
                        : Text.of("search.covered", coverage.covered()));
        if (coverage.gaps().isEmpty()) return;
        Coverage.Gap next = coverage.gaps().get(0);
        tell(Text.of("search.gapsCommand", coverage.gaps().size(), next.rules(), next.table()));
    }
}
