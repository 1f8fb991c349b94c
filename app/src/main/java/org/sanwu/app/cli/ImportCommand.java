package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.ImportWords;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.library.Arrivals;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import")
final class ImportCommand extends SanwuCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", descriptionKey = "files")
    List<Path> files = new ArrayList<>();

    @Option(names = "--skip-existing")
    boolean skipExisting;

    @Mixin
    RecordInput input = new RecordInput();

    @Override
    int run() {
        int worst = DONE;
        for (Path file : files) {
            try {
                worst = Math.max(worst, add(file));
            } catch (FaultException e) {
                // A bad file does not stop the others, but a failing data folder does.
                if (status(e) != BAD_INPUT) throw e;
                tell(words(e));
                worst = BAD_INPUT;
            }
        }
        return worst;
    }

    private int add(Path file) {
        Reading reading = input.read(this, file);
        // The user will run it again with an answer, and must not get the other games twice.
        if (!reading.question().isEmpty()) return BAD_INPUT;
        int status = reading.isComplete() ? DONE : BAD_INPUT;
        Reading titled = RecordInput.isStandardInput(file)
                ? reading.titled(Text.of("records.imported"))
                : reading.titledAfter(file);
        List<Study> studies = new ArrayList<>();
        for (Study study : titled.studies()) {
            if (!PuzzlePgn.isSet(study)) studies.add(study);
            if (PuzzlePgn.yieldsSet(study)) {
                addStudies(file, studies);
                studies.clear();
                status = Math.max(status, addPuzzles(file, study));
            }
        }
        addStudies(file, studies);
        return status;
    }

    private int addPuzzles(Path file, Study study) {
        PuzzleLibrary.Imported imported = PuzzleLibrary.of(folder()).importSet(study, values());
        imported.rejected().forEach(rejection -> tell(file + ": " + PuzzleWords.rejection(rejection)));
        imported.set().ifPresent(set -> {
            if (imported.present()) tell(Text.of("records.setPresent", oneLine(set.title())));
            if (tsv()) row(set.id(), set.title(), set.puzzles().size());
            else if (!imported.present())
                out().println(Text.of(
                        "records.setAdded", oneLine(set.title()), set.puzzles().size()));
        });
        if (PuzzlePgn.isSet(study)) return imported.rejected().isEmpty() ? DONE : FAILED;
        int proved = imported.set().map(set -> set.puzzles().size()).orElse(0);
        if (proved < study.chapters().size())
            tell(Text.of("records.packProved", proved, study.chapters().size()));
        return DONE;
    }

    private void addStudies(Path file, List<Study> studies) {
        if (studies.isEmpty()) return;
        StudyLibrary library = StudyLibrary.of(folder());
        Arrivals arrivals = library.sort(studies, monitor());
        boolean skip = false;
        if (!arrivals.present().isEmpty()) {
            tell(oneLine(ImportWords.present(file.toString(), arrivals)));
            skip = skipExisting || agreesToSkip();
            tell(skip ? Text.of("records.skipped") : Text.of("records.addedAgain"));
        }
        library.addAll(skip ? arrivals.fresh() : studies, monitor(), stored -> report(stored.id(), stored.study()));
    }

    /** Only a person is asked. A program gets a row for each study unless it says otherwise. */
    private boolean agreesToSkip() {
        if (tsv() || !terminal().interactive() || files.stream().anyMatch(RecordInput::isStandardInput)) return false;
        tell(Text.of("records.askSkip"));
        String answer = new InputLines(terminal()).next();
        return answer == null || !Typing.fold(answer).matches("n.*|[不否].*");
    }

    private void report(long id, Study study) {
        if (tsv()) row(id, study.title(), study.chapters().size());
        else
            out().println(Text.of(
                    "records.studyAdded",
                    id,
                    oneLine(study.title()),
                    study.chapters().size()));
    }
}
