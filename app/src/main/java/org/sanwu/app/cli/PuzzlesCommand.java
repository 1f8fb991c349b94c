package org.sanwu.app.cli;

import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;

@Command(
        name = "puzzles",
        subcommands = {MineCommand.class, AnswersCommand.class})
final class PuzzlesCommand extends SanwuCommand {
    @Override
    int run() {
        tell(Text.of("puzzles.cli.needsCommand"));
        return BAD_INPUT;
    }
}
