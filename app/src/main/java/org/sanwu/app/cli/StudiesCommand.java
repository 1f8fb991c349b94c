package org.sanwu.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.app.text.Text;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "studies")
final class StudiesCommand extends SanwuCommand {
    @Parameters(paramLabel = "WORD", descriptionKey = "words")
    List<String> words = new ArrayList<>();

    @Option(names = "--bin")
    boolean bin;

    @Override
    int run() {
        StudyLibrary library = StudyLibrary.of(folder());
        List<StudyEntry> all = bin ? library.bin() : library.list();
        List<StudyEntry> found = all.stream()
                .filter(entry -> entry.matches(String.join(" ", words)))
                .toList();
        if (tsv()) {
            found.forEach(entry -> row(entry.id(), entry.title(), entry.chapters()));
        } else if (found.isEmpty()) {
            out().println(Text.of(
                    !all.isEmpty() ? "records.noMatch" : bin ? "records.emptyBin" : "records.emptyLibrary"));
        } else {
            Columns columns = new Columns(3);
            columns.addHeadings(Text.of("records.studyHeadings"));
            for (StudyEntry entry : found)
                columns.add(
                        Long.toString(entry.id()),
                        oneLine(entry.title()),
                        oneLine(Text.describe(entry.tags())),
                        entry.chapters());
            columns.print(out());
        }
        return DONE;
    }
}
