package org.sanwu.db.home;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * The checksum of the database's file, noted beside it for as long as it is closed. It spares a large file the check of
 * every row, and shows the damage that no row shows, such as to the pages by which H2 finds rows.
 */
enum Fingerprint {
    SAME,
    CHANGED,
    /** The file is open, or was not closed in good order. */
    NONE;

    static Fingerprint of(DatabaseFile file) throws IOException {
        if (!Files.exists(file.fingerprint())) return NONE;
        String noted = Files.readString(file.fingerprint(), StandardCharsets.ISO_8859_1)
                .strip();
        if (noted.isEmpty()) return NONE;
        return noted.equals(take(file)) ? SAME : CHANGED;
    }

    static void note(DatabaseFile file) throws IOException {
        Files.writeString(file.fingerprint(), take(file) + "\n");
    }

    private static String take(DatabaseFile file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file.data()), new CRC32C())) {
            return in.transferTo(OutputStream.nullOutputStream()) + " "
                    + Long.toHexString(in.getChecksum().getValue());
        }
    }
}
