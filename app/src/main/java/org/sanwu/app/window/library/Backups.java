package org.sanwu.app.window.library;

import java.nio.file.Path;
import java.util.Optional;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.RecoveryWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.backup.BackupFault;
import org.sanwu.db.home.HomeFault;
import org.sanwu.db.home.Recovery;

/** Backs up everything that the user made as plain files, and adds such a backup to the data folder. */
public final class Backups {
    private final Workbench workbench;

    public Backups(Workbench workbench) {
        this.workbench = workbench;
    }

    public void backUp() {
        workbench.files().folder(Text.of("shelf.backUpTo")).ifPresent(directory -> backUp(directory, false));
    }

    private void backUp(Path directory, boolean replace) {
        workbench
                .jobs()
                .start(
                        Text.of("shelf.backingUp"),
                        monitor -> Backup.write(workbench.folder(), directory, replace, monitor))
                .onDone(rescued -> report(directory, rescued))
                .onFault(fault -> {
                    if (!(fault.fault().reason() instanceof BackupFault reason && reason.needsConsent()))
                        workbench.showFault(fault);
                    else if (agreesToReplace(fault)) backUp(directory, true);
                });
    }

    private boolean agreesToReplace(FaultException fault) {
        String words = Text.describe(fault) + "\n\n" + Text.of("shelf.replaceBackup.how");
        return Dialogs.choose(
                        workbench.window(),
                        Icons.WARNING,
                        Text.of("shelf.replaceBackup"),
                        words,
                        Text.of("shelf.replaceBackup.keep"),
                        Text.of("shelf.replaceBackup.replace"))
                == 1;
    }

    private void report(Path directory, Optional<Recovery> rescued) {
        if (rescued.isEmpty()) {
            workbench.status().flash(Text.of("shelf.backedUp", directory));
            return;
        }
        String words = String.join("\n\n", RecoveryWords.ofBackup(rescued.get(), directory));
        Dialogs.tell(workbench.window(), Icons.WARNING, Text.of("shell.repair.title"), words);
        workbench.showFault(HomeFault.DAMAGED.exception(workbench.folder().path()));
    }

    public void restore() {
        workbench
                .files()
                .folder(Text.of("shelf.restoreFrom"))
                .ifPresent(directory -> workbench
                        .jobs()
                        .start(
                                Text.of("shelf.restoring"),
                                monitor -> Backup.restore(workbench.folder(), directory, monitor))
                        .onDone(this::reportRestored));
    }

    private void reportRestored(Optional<Fault> doubt) {
        if (doubt.isEmpty()) workbench.status().flash(Text.of("shelf.backupRestored"));
        else
            Dialogs.tell(
                    workbench.window(), Icons.WARNING, Text.of("shelf.restoredChanged"), Text.describe(doubt.get()));
    }
}
