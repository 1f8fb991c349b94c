package org.sanwu.app.text;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.db.home.Recovery;

/** What the rescue of a database has brought back, in the commands and in the window alike. */
public final class RecoveryWords {
    private RecoveryWords() {}

    /** A sentence for the whole, and one for each thing that was harmed. */
    public static List<String> lines(Recovery recovery) {
        List<String> lines = new ArrayList<>();
        String time = recovery.backup().map(RecoveryWords::time).orElse("");
        lines.add(
                switch (recovery.basis()) {
                    case SOUND_FILE -> Text.of("backup.sound");
                    case DAMAGED_FILE ->
                        time.isEmpty() ? Text.of("backup.rescued") : Text.of("backup.rescuedAndFilled", time);
                    case AUTOMATIC_BACKUP -> Text.of("backup.recovered", time);
                    case NOTHING -> Text.of("backup.noAutomaticBackup");
                });
        recovery.harms().forEach(harm -> lines.add(Text.describe(harm)));
        recovery.setAside().ifPresent(file -> lines.add(Text.of("backup.setAside", file)));
        return lines;
    }

    /** For a backup that was made of a damaged database. */
    public static List<String> ofBackup(Recovery recovery, Path directory) {
        List<String> lines = new ArrayList<>();
        lines.add(
                recovery.basis() == Recovery.Basis.AUTOMATIC_BACKUP
                        ? Text.of(
                                "backup.ofAutomatic",
                                directory,
                                recovery.backup().map(RecoveryWords::time).orElse(""))
                        : Text.of("backup.ofDamaged", directory));
        recovery.harms().forEach(harm -> lines.add(Text.describe(harm)));
        return lines;
    }

    public static String time(Instant time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").format(time.atZone(ZoneId.systemDefault()));
    }
}
