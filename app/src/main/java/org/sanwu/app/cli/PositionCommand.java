package org.sanwu.app.cli;

import org.sanwu.analysis.rules.Position;
import picocli.CommandLine.Parameters;

/** A command that answers for one position, or for each line of standard input. */
abstract class PositionCommand extends SanwuCommand {
    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    String position = "";

    /** Refuses options that make no sense, before any position is read. */
    void checkOptions() {}

    /** Returns the exit status. */
    abstract int answer(Position at);

    @Override
    final int run() {
        checkOptions();
        return eachPosition(position, this::answer);
    }
}
