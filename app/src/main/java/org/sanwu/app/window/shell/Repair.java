package org.sanwu.app.window.shell;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.Recovery;

/** The window's side of a damaged database: the offer to go back to the latest automatic backup, and what came of it. */
final class Repair {
    private Repair() {}

    /** Asks, and if the user agrees closes the window for the repair. Runs the last argument once answered. */
    static void offer(Workbench workbench, Runnable answered) {
        workbench
                .jobs()
                .quietly(monitor -> workbench.folder().database().latestBackup())
                .onDone(backup -> {
                    String words = backup.map(time -> Text.of("shell.repair.offer", date(time)))
                            .orElseGet(() -> Text.of("shell.repair.noBackup"));
                    String verb = backup.isPresent() ? Text.of("shell.repair.restore") : Text.of("shell.repair.afresh");
                    int choice = Dialogs.choose(
                            workbench.window(),
                            Icons.WARNING,
                            Text.of("shell.repair.title"),
                            words,
                            verb,
                            Text.of("shell.repair.later"));
                    answered.run();
                    if (choice == 0) workbench.close(Launch.Sequel.REPAIR);
                });
    }

    /** Repairs a closed folder, and returns how to tell the next window. */
    static Consumer<Workbench> run(Path home) {
        try (DataFolder folder = DataFolder.open(home)) {
            Recovery done = folder.database().recover();
            StringJoiner words = new StringJoiner("\n\n");
            words.add(done.backup()
                    .map(time -> Text.of("shell.repair.restored", date(time)))
                    .orElseGet(() -> Text.of("shell.repair.empty")));
            done.setAside().ifPresent(file -> words.add(Text.of("shell.repair.setAside", file)));
            return workbench ->
                    Dialogs.tell(workbench.window(), Icons.INFO, Text.of("shell.repair.done"), words.toString());
        } catch (FaultException fault) {
            return workbench -> workbench.showFault(fault);
        }
    }

    private static String date(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.LONG, FormatStyle.SHORT)
                .withLocale(Text.language().locale())
                .format(time.atZone(ZoneId.systemDefault()));
    }
}
