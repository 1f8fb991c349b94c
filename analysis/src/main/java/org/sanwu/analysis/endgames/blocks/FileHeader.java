package org.sanwu.analysis.endgames.blocks;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.CRC32C;

/** The start of a table file; docs/tables.md has the layout. Every format version begins this way. */
public record FileHeader(int version, String rules, String name) {
    public static final int BYTES = 128;

    private static final long MAGIC = 0x53414e575554420aL; // "SANWUTB\n"

    static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES).putLong(MAGIC).putInt(version);
        bytes.put((rules + " " + name).getBytes(StandardCharsets.US_ASCII));
        return bytes.putInt(BYTES - 4, checksum(bytes.array(), BYTES - 4)).array();
    }

    /** Empty if these are not the bytes of a header. */
    static Optional<FileHeader> parse(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (buffer.getLong() != MAGIC || buffer.getInt(BYTES - 4) != checksum(bytes, BYTES - 4))
            return Optional.empty();
        String[] names = new String(bytes, 12, BYTES - 16, StandardCharsets.US_ASCII)
                .trim()
                .split(" ", 2);
        return Optional.of(new FileHeader(buffer.getInt(), names[0], names[names.length - 1]));
    }
}
