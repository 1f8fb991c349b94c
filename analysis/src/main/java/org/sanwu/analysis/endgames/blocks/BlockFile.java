package org.sanwu.analysis.endgames.blocks;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.TableFault.Damage;
import org.sanwu.analysis.work.Monitor;

/**
 * An open table file: a header, compressed blocks, their index and a summary. Nothing that it returns has escaped a
 * checksum. Safe to share between threads.
 */
public final class BlockFile implements AutoCloseable {
    static final int FOOTER = 2 * Integer.BYTES;
    private static final int SIZE_AND_CHECKSUM = 2 * Integer.BYTES;

    private final FileId id;
    private final Path path;
    // Not a FileChannel, which an interrupt of any reader would close for all.
    private final RandomAccessFile file;
    private final long length;
    private final ByteBuffer trailer;
    private final int entryBytes;
    private final long[] offsets;
    private volatile boolean checked;

    private BlockFile(FileId id, Path path, RandomAccessFile file, int noteBytes) throws IOException {
        this.id = id;
        this.path = path;
        this.file = file;
        length = file.length();
        if (length < FileHeader.BYTES + FOOTER) throw damaged(Damage.TRUNCATED);
        FileHeader header = FileHeader.parse(read(0, FileHeader.BYTES)).orElseThrow(() -> damaged(Damage.NOT_A_TABLE));
        if (header.version() > id.header().version()) throw TableFault.NEWER_FORMAT.exception(path, header.version());
        if (!header.equals(id.header())) throw damaged(Damage.OTHER_TABLE);

        int size = ByteBuffer.wrap(read(length - FOOTER, FOOTER)).getInt();
        if (size <= FOOTER || size > Math.min(length - FileHeader.BYTES, 64 << 20)) throw damaged(Damage.TRUNCATED);
        trailer = ByteBuffer.wrap(read(length - size, size));
        if (FileHeader.checksum(trailer.array(), size - Integer.BYTES) != checksum()) throw damaged(Damage.CHECKSUM);

        entryBytes = SIZE_AND_CHECKSUM + noteBytes;
        offsets = new long[trailer.getInt(0) + 1];
        offsets[0] = FileHeader.BYTES;
        for (int block = 0; block < blocks(); block++)
            offsets[block + 1] = offsets[block] + trailer.getInt(entry(block));
        if (offsets[blocks()] != length - size) throw damaged(Damage.TRUNCATED);
    }

    /**
     * Throws the id's fault of damage, or {@link TableFault#NEWER_FORMAT}.
     *
     * @param noteBytes how much the index says of each block, besides its size and checksum
     */
    static BlockFile open(FileId id, Path path, int noteBytes) {
        try {
            RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
            try {
                return new BlockFile(id, path, file, noteBytes);
            } catch (IOException | RuntimeException e) {
                file.close();
                throw e;
            }
        } catch (IOException e) {
            throw new FaultException(id.damaged(path, Damage.UNREADABLE), e);
        }
    }

    public long length() {
        return length;
    }

    /** A checksum that covers every block and the summary. */
    public int checksum() {
        return trailer.getInt(trailer.capacity() - Integer.BYTES);
    }

    public int blocks() {
        return offsets.length - 1;
    }

    private int entry(int block) {
        return Integer.BYTES + block * entryBytes;
    }

    /** What the index says of a block. */
    public ByteBuffer note(int block) {
        return trailer.slice(entry(block) + SIZE_AND_CHECKSUM, entryBytes - SIZE_AND_CHECKSUM);
    }

    /** What follows the index. */
    public ByteBuffer summary() {
        return trailer.slice(entry(blocks()), trailer.capacity() - FOOTER - entry(blocks()));
    }

    /** A block's compressed bytes. */
    public byte[] block(int block) {
        try {
            byte[] bytes = read(offsets[block], (int) (offsets[block + 1] - offsets[block]));
            if (FileHeader.checksum(bytes, bytes.length) != trailer.getInt(entry(block) + Integer.BYTES))
                throw damaged(Damage.CHECKSUM);
            return bytes;
        } catch (IOException e) {
            throw new FaultException(
                    id.damaged(path, e instanceof EOFException ? Damage.TRUNCATED : Damage.UNREADABLE), e);
        }
    }

    /** Reads every block to test its checksum. */
    public void checkBlocks(Monitor monitor) {
        for (int block = 0; block < blocks(); block++) {
            monitor.throwIfCancelled();
            block(block);
        }
        checked = true;
    }

    /** Whether {@link #checkBlocks} has passed since the file was opened. */
    public boolean checked() {
        return checked;
    }

    private synchronized byte[] read(long offset, int size) throws IOException {
        byte[] bytes = new byte[size];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }

    public FaultException damaged(Damage damage) {
        return new FaultException(List.of(id.damaged(path, damage)));
    }

    @Override
    public synchronized void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
