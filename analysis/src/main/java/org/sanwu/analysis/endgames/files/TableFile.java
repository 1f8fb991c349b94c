package org.sanwu.analysis.endgames.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.TableFault.Damage;

/** An open table file. Nothing that it returns has escaped a checksum. */
final class TableFile implements AutoCloseable {
    private static final int FOOTER = 2 * Integer.BYTES;

    private final TableId id;
    private final Path path;

    // Not a FileChannel, which an interrupt of any reader would close for all.
    private final RandomAccessFile file;
    private final long[] offsets;
    private final int[] checksums;
    private final char[] leastDepths;
    private final char[] greatestCodes;
    private final TableSummary summary;

    private TableFile(TableId id, Path path, RandomAccessFile file) throws IOException {
        this.id = id;
        this.path = path;
        this.file = file;
        long length = file.length();
        if (length < TableHeader.BYTES + FOOTER) throw damaged(Damage.TRUNCATED);
        TableHeader header =
                TableHeader.parse(read(0, TableHeader.BYTES)).orElseThrow(() -> damaged(Damage.NOT_A_TABLE));
        if (header.version() > TableHeader.VERSION) throw TableFault.NEWER_FORMAT.exception(path, header.version());
        if (!header.equals(TableHeader.of(id))) throw damaged(Damage.OTHER_TABLE);
        ByteBuffer footer = ByteBuffer.wrap(read(length - FOOTER, FOOTER));
        int size = footer.getInt();
        int checksum = footer.getInt();
        if (size <= FOOTER || size > Math.min(length - TableHeader.BYTES, 64 << 20)) throw damaged(Damage.TRUNCATED);
        ByteBuffer trailer = ByteBuffer.wrap(read(length - size, size));
        if (TableHeader.checksum(trailer.array(), size - Integer.BYTES) != checksum) throw damaged(Damage.CHECKSUM);
        int blocks = trailer.getInt();
        offsets = new long[blocks + 1];
        checksums = new int[blocks];
        leastDepths = new char[blocks];
        greatestCodes = new char[blocks];
        offsets[0] = TableHeader.BYTES;
        for (int block = 0; block < blocks; block++) {
            offsets[block + 1] = offsets[block] + trailer.getInt();
            checksums[block] = trailer.getInt();
            leastDepths[block] = trailer.getChar();
            greatestCodes[block] = trailer.getChar();
        }
        if (offsets[blocks] != length - size) throw damaged(Damage.TRUNCATED);
        Zugzwangs zugzwangs = Zugzwangs.read(trailer);
        List<TableSummary.Bar> bars = new ArrayList<>();
        while (trailer.remaining() > FOOTER) {
            bars.add(new TableSummary.Bar(ValueCode.value(trailer.getChar()), trailer.getLong(), trailer.getLong()));
        }
        summary = new TableSummary(length, checksum, bars, zugzwangs);
    }

    /** Throws {@link TableFault#DAMAGED} or {@link TableFault#NEWER_FORMAT}. */
    static TableFile open(TableId id, Path path) {
        try {
            RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
            try {
                return new TableFile(id, path, file);
            } catch (IOException | RuntimeException e) {
                file.close();
                throw e;
            }
        } catch (IOException e) {
            throw new FaultException(fault(id, path, Damage.UNREADABLE), e);
        }
    }

    TableSummary summary() {
        return summary;
    }

    int blocks() {
        return checksums.length;
    }

    int leastDepth(int block) {
        return leastDepths[block];
    }

    int greatestDepth(int block) {
        return ValueCode.plies(greatestCodes[block]);
    }

    /** A block's compressed bytes. */
    byte[] block(int block) {
        try {
            byte[] bytes = read(offsets[block], (int) (offsets[block + 1] - offsets[block]));
            if (TableHeader.checksum(bytes, bytes.length) != checksums[block]) throw damaged(Damage.CHECKSUM);
            return bytes;
        } catch (IOException e) {
            throw new FaultException(
                    fault(id, path, e instanceof EOFException ? Damage.TRUNCATED : Damage.UNREADABLE), e);
        }
    }

    private synchronized byte[] read(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }

    FaultException damaged(Damage damage) {
        return new FaultException(List.of(fault(id, path, damage)));
    }

    private static Fault fault(TableId id, Path path, Damage damage) {
        return TableFault.DAMAGED.with(id.rules(), id.material(), path, damage);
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
