package org.sanwu.app.cli;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.Perft;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "perft")
final class PerftCommand extends PositionCommand {

    @Parameters(index = "1", paramLabel = "DEPTH", descriptionKey = "depth")
    int depth;

    @Override
    void checkOptions() {
        CliFault.requireRange("DEPTH", depth, 0, 64);
    }

    @Override
    int answer(Position at) {
        long leaves = Perft.count(at, depth);
        if (tsv()) row(leaves);
        else out().println(Text.of("cli.leaves", leaves, depth));
        return DONE;
    }
}
