package org.sanwu.app.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.LayerRow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "outcomes")
final class OutcomesCommand extends SanwuCommand {
    @Parameters(paramLabel = "RULES", descriptionKey = "rules")
    String rulesName = "";

    @Option(names = "--stones", paramLabel = "N")
    @Nullable
    Integer stones;

    @Option(names = "--threads", paramLabel = "N")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    int run() {
        Rules rules = Notation.rules(rulesName);
        int most = stones == null ? OutcomeTables.mostStones(rules) : stones;
        CliFault.requireRange("--threads", threads, 1, 1024);
        OutcomeSolver solver = new OutcomeSolver(folder().tables()).withThreads(threads);
        solver.requireRoom(rules, most);
        Estimate estimate = solver.estimate(rules, most);
        if (!estimate.tables().isEmpty()) tell(SolveCommand.plan(estimate));
        solver.solve(rules, most, monitor());
        catalogue();

        List<LayerRow> layers = Catalogue.of(folder()).layers(rules).stream()
                .filter(layer -> layer.stones() <= most)
                .toList();
        Columns columns = new Columns(1);
        columns.addHeadings(Text.of("cli.outcomeHeadings"));
        LayerRow.counts(layers).forEach((material, counts) -> {
            if (tsv()) row(rules, material, counts.won(), counts.drawn(), counts.lost());
            else columns.add(material, counts.won(), counts.drawn(), counts.lost());
        });
        if (!tsv()) columns.print(out());
        return DONE;
    }
}
