package org.sanwu.app.window.library;

import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.db.backup.Backup;

/** Backs up everything that the user made as plain files, and adds such a backup to the data folder. */
public final class Backups {
    private final Workbench workbench;

    public Backups(Workbench workbench) {
        this.workbench = workbench;
    }

    public void backUp() {
        workbench
                .files()
                .folder(Text.of("shelf.backUpTo"))
                .ifPresent(directory -> workbench
                        .jobs()
                        .start(
                                Text.of("shelf.backingUp"),
                                Jobs.step(monitor -> Backup.write(workbench.folder(), directory, monitor)))
                        .onDone(done -> workbench.status().flash(Text.of("shelf.backedUp", directory))));
    }

    public void restore() {
        workbench
                .files()
                .folder(Text.of("shelf.restoreFrom"))
                .ifPresent(directory -> workbench
                        .jobs()
                        .start(
                                Text.of("shelf.restoring"),
                                Jobs.step(monitor -> Backup.restore(workbench.folder(), directory, monitor)))
                        .onDone(done -> workbench.status().flash(Text.of("shelf.backupRestored"))));
    }
}
