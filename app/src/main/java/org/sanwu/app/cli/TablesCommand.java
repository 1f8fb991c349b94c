package org.sanwu.app.cli;

import java.util.List;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.LayerRow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "tables")
final class TablesCommand extends SanwuCommand {
    @Parameters(paramLabel = "RULES", descriptionKey = "rules")
    String rules = "";

    @Override
    int run() {
        Rules chosen = Notation.rules(rules);
        int status = TableRows.print(this, chosen, table -> true);
        List<LayerRow> layers = Catalogue.of(folder()).layers(chosen);
        if (!tsv() && !layers.isEmpty())
            out().println(Text.of(
                    "cli.outcomeStock",
                    LayerRow.counts(layers).size(),
                    Material.all(chosen).size(),
                    LayerRow.size(layers)));
        return status;
    }
}
