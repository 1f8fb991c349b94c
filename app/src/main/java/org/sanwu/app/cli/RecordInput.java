package org.sanwu.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.records.Encodings;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Option;

/** How a command reads a record: its rules and encoding, standard input, and the report of what was wrong. */
final class RecordInput {

    @Option(names = "--rules", paramLabel = "RULES", descriptionKey = "recordRules")
    @Nullable
    String rules;

    @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "recordEncoding")
    @Nullable
    String encoding;

    /** Reads a file, or standard input for {@code -}, and tells its problems on standard error. */
    Reading read(SanwuCommand command, Path file) {
        Rules given = rules == null ? null : Notation.rules(rules);
        RecordFile bytes = open(command, file);
        Reading reading =
                Records.read(encoding == null ? bytes : bytes.in(Encodings.named(encoding)), given, command.monitor());
        for (Problem problem : reading.problems())
            command.tell(
                    problem.refused()
                            ? Text.describe(problem.located())
                            : Text.of("records.warning", problem.located()));
        return reading;
    }

    private static RecordFile open(SanwuCommand command, Path file) {
        try {
            return isStandardInput(file)
                    ? RecordFile.read("-", command.terminal().in())
                    : RecordFile.read(file);
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }

    static boolean isStandardInput(Path file) {
        return file.toString().equals("-");
    }
}
