package org.sanwu.analysis.endgames.files;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.work.Crew;

/** Lays a table out in blocks. */
public final class TableWriter implements BlockWriter.Content {
    private final SliceIndex index;
    private final List<IntFunction<SliceCodes>> sources;
    private final Zugzwangs zugzwangs;
    private final int perBlock;
    private final List<Tally> tallies;
    private final byte[][] buffers;

    private TableWriter(SliceIndex index, Supplier<IntFunction<SliceCodes>> source, Zugzwangs zugzwangs, Crew crew) {
        this.index = index;
        sources = crew.each(source);
        this.zugzwangs = zugzwangs;
        perBlock = Table.slicesPerBlock(index);
        tallies = crew.each(() -> new Tally(index));
        buffers = new byte[crew.size()][0];
    }

    /** Writes the table atomically. Each thread gets its slices from a source of its own. */
    public static void write(
            Path directory,
            TableId id,
            SliceIndex index,
            Supplier<IntFunction<SliceCodes>> source,
            Zugzwangs zugzwangs,
            Crew crew) {
        BlockWriter.write(directory, id, new TableWriter(index, source, zugzwangs, crew), crew);
    }

    @Override
    public int blocks() {
        return (index.slices() + perBlock - 1) / perBlock;
    }

    @Override
    public void pack(int worker, int block, BlockWriter.Packer packer) {
        int first = block * perBlock;
        int end = Math.min(index.slices(), first + perBlock);
        int length = 0;
        for (int slice = first; slice < end; slice++) length += index.slots(slice);
        if (buffers[worker].length < 2 * length) buffers[worker] = new byte[2 * length];
        byte[] raw = buffers[worker];
        Tally tally = tallies.get(worker);
        tally.startBlock();
        boolean wide = false;
        for (int slice = first, at = 0; slice < end; at += index.slots(slice++)) {
            SliceCodes codes = sources.get(worker).apply(slice);
            tally.add(slice, codes);
            System.arraycopy(codes.low, codes.start, raw, at, index.slots(slice));
            if (codes.high == null) continue;
            if (!wide) Arrays.fill(raw, length, 2 * length, (byte) 0);
            wide = true;
            System.arraycopy(codes.high, 0, raw, length + at, index.slots(slice));
        }
        ByteBuffer note = ByteBuffer.allocate(Table.NOTE_BYTES)
                .putChar((char) tally.least)
                .putChar((char) (tally.greatest + 1));
        packer.accept(raw, wide ? 2 * length : length, note.array());
    }

    @Override
    public void writeSummary(DataOutput out) throws IOException {
        zugzwangs.write(out);
        Tally.write(tallies, out);
    }
}
