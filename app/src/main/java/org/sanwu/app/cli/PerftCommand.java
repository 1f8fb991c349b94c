package org.sanwu.app.cli;

import org.sanwu.analysis.rules.packed.Perft;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "perft")
final class PerftCommand extends SanwuCommand {
    @Parameters(index = "0", paramLabel = "POSITION", descriptionKey = "position")
    String position = "";

    @Parameters(index = "1", paramLabel = "DEPTH", descriptionKey = "depth")
    int depth;

    @Override
    int run() {
        CliFault.requireRange("DEPTH", depth, 0, 64);
        return eachPosition(position, at -> {
            long leaves = Perft.count(at, depth);
            if (tsv()) row(leaves);
            else out().println(Text.of("cli.leaves", leaves, depth));
            return DONE;
        });
    }
}
