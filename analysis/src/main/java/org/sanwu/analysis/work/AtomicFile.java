package org.sanwu.analysis.work;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes aside, syncs and renames, so that a crash or a full disk leaves any earlier file whole. */
public final class AtomicFile {
    /** How the name of an unfinished file ends. */
    public static final String PARTIAL = ".partial";

    private static final int NAME_KEPT = 20;

    private AtomicFile() {}

    /** Produces a file's bytes. It may close the stream or leave it open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path target, String text) {
        write(target, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Writes the file or throws {@link FileFault#CANNOT_WRITE}. */
    public static void write(Path target, Content content) {
        Path aside = aside(target);
        try {
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(aside), 1 << 16)) {
                    content.writeTo(out);
                }
                try (FileChannel written = FileChannel.open(aside, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
                syncDirectory(target.toAbsolutePath().resolveSibling("."));
            } finally {
                Files.deleteIfExists(aside);
            }
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(target, e);
        }
    }

    /** Starts like the target, but is short enough for any file system that takes the target. */
    private static Path aside(Path target) {
        int[] start = String.valueOf(target.getFileName())
                .codePoints()
                .limit(NAME_KEPT)
                .toArray();
        return target.resolveSibling(new String(start, 0, start.length) + "." + UUID.randomUUID() + PARTIAL);
    }

    /** Makes the names in a directory survive a power cut, on the systems that let a program ask for it. */
    public static void syncDirectory(Path directory) {
        try (FileChannel names = FileChannel.open(directory, StandardOpenOption.READ)) {
            names.force(true);
        } catch (IOException unsupported) {
            // Windows and some network drives cannot open a directory. The file itself is whole.
        }
    }
}
