package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.app.text.RecoveryWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.home.Recovery;
import org.sanwu.db.library.StudyLibrary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore")
final class RestoreCommand extends SanwuCommand {
    @Parameters(paramLabel = "DIR", arity = "0..1", descriptionKey = "directory")
    @Nullable
    Path directory;

    @Option(names = "--automatic")
    boolean automatic;

    @Option(names = "--roll-back")
    boolean rollBack;

    @Override
    int run() {
        if (directory == null && !automatic && !rollBack) {
            tell(Text.of("backup.whatToRestore"));
            return BAD_INPUT;
        }
        if (automatic || rollBack) recover();
        if (directory != null) restore(directory);
        return DONE;
    }

    private void recover() {
        Recovery recovery =
                rollBack ? folder().database().rollBack() : folder().database().recover();
        RecoveryWords.lines(recovery).forEach(this::say);
        if (recovery.basis() == Recovery.Basis.SOUND_FILE) say(Text.of("backup.useRollBack"));
    }

    private void restore(Path backup) {
        StudyLibrary library = StudyLibrary.of(folder());
        int before = library.list().size();
        Optional<Fault> doubt = Backup.restore(folder(), backup, monitor());
        say(Text.of("backup.restored", backup, library.list().size() - before));
        doubt.map(Text::describe).ifPresent(this::tell);
    }
}
