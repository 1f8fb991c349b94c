package org.sanwu.app.cli;

import org.sanwu.analysis.notation.Notation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "tables")
final class TablesCommand extends SanwuCommand {
    @Parameters(paramLabel = "RULES", descriptionKey = "rules")
    String rules = "";

    @Override
    int run() {
        return TableRows.print(this, Notation.rules(rules), table -> true);
    }
}
