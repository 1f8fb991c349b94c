package org.sanwu.app.cli;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;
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

    @Override
    int run() {
        if (directory == null && !automatic) {
            tell(Text.of("backup.whatToRestore"));
            return BAD_INPUT;
        }
        if (automatic) recover();
        if (directory != null) restore(directory);
        return DONE;
    }

    private void recover() {
        Recovery recovery = folder().database().recover();
        recovery.setAside().ifPresent(file -> say(Text.of("backup.setAside", file)));
        DateTimeFormatter time = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").withZone(ZoneId.systemDefault());
        say(recovery.backup()
                .map(made -> Text.of("backup.recovered", time.format(made)))
                .orElse(Text.of("backup.noAutomaticBackup")));
    }

    private void restore(Path backup) {
        StudyLibrary library = StudyLibrary.of(folder());
        int before = library.list().size();
        Backup.restore(folder(), backup, monitor());
        say(Text.of("backup.restored", backup, library.list().size() - before));
    }
}
