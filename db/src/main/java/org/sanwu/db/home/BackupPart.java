package org.sanwu.db.home;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.work.Monitor;

/** One kind of thing that the user made, as {@code backup} writes it and {@code restore} reads it. */
public interface BackupPart {
    /**
     * Writes plain files, under names of its own, into a directory that all parts share. Runs inside one {@link
     * Database#read}, so the parts agree with each other.
     */
    void backUp(DataFolder folder, Path directory, Monitor monitor);

    /**
     * Adds what the directory holds and the folder lacks. It deletes nothing, a second run changes nothing, and absent
     * files mean that there is nothing to add. Runs inside one {@link Database#write}, so a fault undoes every part.
     */
    void restore(DataFolder folder, Path directory, Monitor monitor);

    /** The lines of a backup's file, however an editor has saved it since; none if it is absent. */
    static List<String> lines(Path file) {
        return Files.exists(file) ? Records.text(file).lines().toList() : List.of();
    }
}
