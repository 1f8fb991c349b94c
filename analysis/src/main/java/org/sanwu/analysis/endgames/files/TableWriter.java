package org.sanwu.analysis.endgames.files;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Crew;

/** Writes a table file, compressing its blocks on all of a crew's threads. */
public final class TableWriter {
    private static final int LEVEL = 1;
    private static final int BATCH = 512;

    private final SliceIndex index;
    private final IntFunction<SliceCodes> source;
    private final int perBlock;

    private TableWriter(SliceIndex index, IntFunction<SliceCodes> source) {
        this.index = index;
        this.source = source;
        perBlock = TableHeader.slicesPerBlock(index);
    }

    /** Writes the table whose slices {@code source} gives, atomically. The bytes do not depend on the crew. */
    public static void write(
            Path directory,
            TableId id,
            SliceIndex index,
            IntFunction<SliceCodes> source,
            Zugzwangs zugzwangs,
            Crew crew) {
        AtomicFile.write(id.file(directory), out -> new TableWriter(index, source).writeTo(out, id, zugzwangs, crew));
    }

    private void writeTo(OutputStream out, TableId id, Zugzwangs zugzwangs, Crew crew) throws IOException {
        out.write(TableHeader.of(id).toBytes());
        int blocks = (index.slices() + perBlock - 1) / perBlock;
        ByteArrayOutputStream trailerBytes = new ByteArrayOutputStream();
        DataOutputStream trailer = new DataOutputStream(trailerBytes);
        trailer.writeInt(blocks);
        List<Packer> packers = Stream.generate(Packer::new).limit(crew.size()).toList();
        try {
            for (int first = 0; first < blocks; first += BATCH) {
                int offset = first;
                Packed[] batch = new Packed[Math.min(BATCH, blocks - first)];
                crew.forEach(
                        batch.length,
                        (worker, i) -> batch[i] = packers.get(worker).pack(offset + i));
                for (Packed block : batch) {
                    out.write(block.bytes);
                    trailer.writeInt(block.bytes.length);
                    trailer.writeInt(TableHeader.checksum(block.bytes, block.bytes.length));
                    trailer.writeChar(block.least);
                    trailer.writeChar(block.greatest + 1);
                }
            }
        } finally {
            packers.forEach(packer -> packer.zstd.close());
        }
        zugzwangs.write(trailer);
        Tally.write(packers.stream().map(packer -> packer.tally).toList(), trailer);
        trailer.writeInt(trailerBytes.size() + 2 * Integer.BYTES);
        trailer.writeInt(TableHeader.checksum(trailerBytes.toByteArray(), trailerBytes.size()));
        trailerBytes.writeTo(out);
    }

    private static final class Packed {
        final byte[] bytes;
        final int least;
        final int greatest;

        Packed(byte[] bytes, Tally tally) {
            this.bytes = bytes;
            least = tally.least;
            greatest = tally.greatest;
        }
    }

    /** One thread's buffers. */
    private final class Packer {
        final Tally tally = new Tally(index);
        final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(LEVEL);
        byte[] raw = new byte[0];
        byte[] packed = new byte[0];

        Packed pack(int block) {
            int first = block * perBlock;
            int end = Math.min(index.slices(), first + perBlock);
            int length = 0;
            for (int slice = first; slice < end; slice++) length += index.slots(slice);
            if (raw.length < 2 * length) {
                raw = new byte[2 * length];
                packed = new byte[(int) Zstd.compressBound(raw.length)];
            }
            tally.startBlock();
            boolean wide = false;
            for (int slice = first, at = 0; slice < end; at += index.slots(slice++)) {
                SliceCodes codes = source.apply(slice);
                tally.add(slice, codes);
                System.arraycopy(codes.low, codes.start, raw, at, index.slots(slice));
                if (codes.high == null) continue;
                if (!wide) Arrays.fill(raw, length, 2 * length, (byte) 0);
                wide = true;
                System.arraycopy(codes.high, 0, raw, length + at, index.slots(slice));
            }
            int size = zstd.compressByteArray(packed, 0, packed.length, raw, 0, wide ? 2 * length : length);
            return new Packed(Arrays.copyOf(packed, size), tally);
        }
    }
}
