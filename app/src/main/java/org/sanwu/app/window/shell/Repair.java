package org.sanwu.app.window.shell;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.RecoveryWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.home.DataFolder;

/** The window's side of a damaged database: the offer to rescue what is sound, and what came of it. */
final class Repair {
    private Repair() {}

    /** Asks, and if the user agrees closes the window for the repair. Runs the last argument once answered. */
    static void offer(Workbench workbench, Runnable answered) {
        workbench
                .jobs()
                .quietly(monitor -> workbench.folder().database().latestBackup())
                .onDone(backup -> {
                    String words = backup.map(time -> Text.of("shell.repair.offer", RecoveryWords.time(time)))
                            .orElseGet(() -> Text.of("shell.repair.noBackup"));
                    int choice = Dialogs.choose(
                            workbench.window(),
                            Icons.WARNING,
                            Text.of("shell.repair.title"),
                            words,
                            Text.of("shell.repair.repair"),
                            Text.of("shell.repair.later"));
                    answered.run();
                    if (choice == 0) workbench.close(Launch.Sequel.REPAIR);
                });
    }

    /** Repairs a closed folder, and returns how to tell the next window. */
    static Consumer<Workbench> run(Path home) {
        try (DataFolder folder = DataFolder.open(home)) {
            String words =
                    String.join("\n\n", RecoveryWords.lines(folder.database().recover()));
            return workbench -> Dialogs.tell(workbench.window(), Icons.INFO, Text.of("shell.repair.done"), words);
        } catch (FaultException fault) {
            return workbench -> workbench.showFault(fault);
        }
    }
}
