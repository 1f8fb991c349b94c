package org.sanwu.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Option;

/** How a command reads a record: the {@code --rules} option, standard input, and the report of what was wrong. */
final class RecordInput {

    @Option(names = "--rules", paramLabel = "RULES", descriptionKey = "recordRules")
    @Nullable
    String rules;

    /** Reads a file, or standard input for {@code -}, and tells its problems on standard error. */
    Reading read(SanwuCommand command, Path file) {
        Rules given = rules == null ? null : Notation.rules(rules);
        Reading reading;
        try {
            reading = isStandardInput(file)
                    ? Records.read("-", command.terminal().in(), given, command.monitor())
                    : Records.read(file, given, command.monitor());
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
        for (Problem problem : reading.problems())
            command.tell(
                    problem.refused()
                            ? Text.describe(problem.located())
                            : Text.of("records.warning", problem.located()));
        return reading;
    }

    static boolean isStandardInput(Path file) {
        return file.toString().equals("-");
    }
}
