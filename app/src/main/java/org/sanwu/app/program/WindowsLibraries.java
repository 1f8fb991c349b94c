package org.sanwu.app.program;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.File;
import java.nio.file.Path;

/**
 * Points zstd and FlatLaf at their DLLs in the program's folder. Left alone, each copies its own into the temporary folder
 * on every run, and Windows lets no process delete a library that it has loaded.
 */
public final class WindowsLibraries {
    private WindowsLibraries() {}

    public static void useThoseIn(Path program) {
        if (File.separatorChar != '\\') return;
        Path folder = program.resolve("native");
        Path zstd = folder.resolve(
                Path.of("win", System.getProperty("os.arch"), "libzstd-jni-" + ZstdVersion.VERSION + ".dll"));
        try {
            System.load(zstd.toString());
        } catch (UnsatisfiedLinkError absentOrUnusable) {
            // Copies in the temporary folder are better than no tables.
            return;
        }
        System.setProperty("ZstdNativePath", zstd.toString());
        System.setProperty(
                "flatlaf.nativeLibraryPath",
                folder.resolve("com/formdev/flatlaf/natives").toString());
    }
}
