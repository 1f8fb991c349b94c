package org.sanwu.app.cli;

import java.nio.file.Path;
import org.sanwu.app.text.Text;
import org.sanwu.db.backup.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup")
final class BackupCommand extends SanwuCommand {
    @Parameters(paramLabel = "DIR", descriptionKey = "directory")
    Path directory = Path.of("");

    @Override
    int run() {
        Backup.write(folder(), directory, monitor());
        if (!tsv()) out().println(Text.of("backup.written", directory));
        return DONE;
    }
}
