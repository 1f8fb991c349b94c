package org.sanwu.analysis.endgames.solver;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.FileFault;

/** Holds a unit's finished parts from its first task until its tables are written. */
public record ScratchFolder(Path path) {
    static ScratchFolder of(Path directory, Rules rules, Material unit) {
        return new ScratchFolder(new TableId(rules, unit).file(directory).resolveSibling(unit + ".parts"));
    }

    /** Frees what stopped solves of these rules have left in a folder of tables. */
    public static void removeAll(Path directory, Rules rules) {
        for (Material unit : Material.all(rules)) of(directory, rules, unit).remove();
    }

    boolean exists() {
        return Files.exists(path);
    }

    private List<File> files() {
        File[] files = path.toFile().listFiles();
        return files == null ? List.of() : List.of(files);
    }

    long bytes() {
        return files().stream().mapToLong(File::length).sum();
    }

    void create() {
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(path, e);
        }
    }

    void remove() {
        try {
            for (File file : files()) Files.deleteIfExists(file.toPath());
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(path, e);
        }
    }
}
