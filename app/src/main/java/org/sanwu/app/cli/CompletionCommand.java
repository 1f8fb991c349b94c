package org.sanwu.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion")
final class CompletionCommand extends SanwuCommand {
    @Override
    int run() {
        out().print(AutoComplete.bash("sanwu", Sanwu.commandLine(terminal())));
        return DONE;
    }
}
