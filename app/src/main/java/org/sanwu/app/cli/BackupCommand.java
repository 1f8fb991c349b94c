package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.RecoveryWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.backup.BackupFault;
import org.sanwu.db.home.Recovery;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup")
final class BackupCommand extends SanwuCommand {
    @Parameters(paramLabel = "DIR", descriptionKey = "directory")
    Path directory = Path.of("");

    @Option(names = "--replace")
    boolean replace;

    @Override
    int run() {
        Optional<Recovery> rescued;
        try {
            rescued = Backup.write(folder(), directory, replace, monitor());
        } catch (FaultException e) {
            if (!(e.fault().reason() instanceof BackupFault reason && reason.needsConsent())) throw e;
            tell(words(e) + " " + Text.of("backup.useReplace"));
            return FAILED;
        }
        if (rescued.isPresent()) {
            RecoveryWords.ofBackup(rescued.get(), directory).forEach(this::tell);
            tell(Text.of("backup.repairNext"));
            return FAILED;
        }
        if (!tsv()) out().println(Text.of("backup.written", directory));
        return DONE;
    }
}
