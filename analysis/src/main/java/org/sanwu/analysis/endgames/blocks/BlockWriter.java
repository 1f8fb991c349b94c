package org.sanwu.analysis.endgames.blocks;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Crew;

/** Writes a {@link BlockFile} atomically, compressing on all of a crew's threads. The bytes do not depend on the crew. */
public final class BlockWriter {
    private static final int LEVEL = 1;
    private static final int BATCH = 512;

    private BlockWriter() {}

    /** What a file holds. */
    public interface Content {
        int blocks();

        /** Puts a block's bytes into the worker's {@code packer}. Called once for each block, on any thread. */
        void pack(int worker, int block, Packer packer);

        /** Called after the last block. */
        void writeSummary(DataOutput out) throws IOException;
    }

    /** Takes one block. */
    @FunctionalInterface
    public interface Packer {
        /** The note goes into the index as it is, and has one length throughout the file. */
        void accept(byte[] raw, int length, byte[] note);
    }

    public static void write(Path directory, FileId id, Content content, Crew crew) {
        List<Compressor> compressors = crew.each(Compressor::new);
        try {
            AtomicFile.write(id.file(directory), out -> {
                out.write(id.header().toBytes());
                writeBody(out, content, crew, compressors);
            });
        } finally {
            compressors.forEach(compressor -> compressor.zstd.close());
        }
    }

    private static void writeBody(OutputStream out, Content content, Crew crew, List<Compressor> compressors)
            throws IOException {
        ByteArrayOutputStream trailerBytes = new ByteArrayOutputStream();
        DataOutputStream trailer = new DataOutputStream(trailerBytes);
        trailer.writeInt(content.blocks());
        for (int first = 0; first < content.blocks(); first += BATCH) {
            int offset = first;
            byte[][] packed = new byte[Math.min(BATCH, content.blocks() - first)][];
            byte[][] notes = new byte[packed.length][];
            crew.forEach(
                    packed.length,
                    (worker, i) -> content.pack(worker, offset + i, (raw, length, note) -> {
                        packed[i] = compressors.get(worker).compress(raw, length);
                        notes[i] = note;
                    }));
            for (int i = 0; i < packed.length; i++) {
                out.write(packed[i]);
                trailer.writeInt(packed[i].length);
                trailer.writeInt(FileHeader.checksum(packed[i], packed[i].length));
                trailer.write(notes[i]);
            }
        }
        content.writeSummary(trailer);
        trailer.writeInt(trailerBytes.size() + BlockFile.FOOTER);
        trailer.writeInt(FileHeader.checksum(trailerBytes.toByteArray(), trailerBytes.size()));
        trailerBytes.writeTo(out);
    }

    private static final class Compressor {
        final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(LEVEL);
        byte[] buffer = new byte[0];

        byte[] compress(byte[] raw, int length) {
            int bound = (int) Zstd.compressBound(length);
            if (buffer.length < bound) buffer = new byte[bound];
            return Arrays.copyOf(buffer, zstd.compressByteArray(buffer, 0, buffer.length, raw, 0, length));
        }
    }
}
