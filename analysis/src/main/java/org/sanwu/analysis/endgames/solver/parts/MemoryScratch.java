package org.sanwu.analysis.endgames.solver.parts;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.work.Crew;

/** Keeps the parts of a unit that is solved in one go. */
final class MemoryScratch implements Scratch {
    private record Held(List<byte[]> blocks, ByteBuffer summary) {}

    private final Map<Part, Held> parts = new ConcurrentHashMap<>();

    @Override
    public void write(Part part, BlockWriter.Content content, Crew crew) {
        byte[][] blocks = new byte[content.blocks()][];
        crew.forEach(
                blocks.length,
                (worker, i) -> content.pack(worker, i, (raw, length, note) -> blocks[i] = Arrays.copyOf(raw, length)));
        ByteArrayOutputStream summary = new ByteArrayOutputStream();
        try {
            content.writeSummary(new DataOutputStream(summary));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        parts.put(part, new Held(List.of(blocks), ByteBuffer.wrap(summary.toByteArray())));
    }

    @Override
    public IntFunction<byte[]> blocks(Part part) {
        return Objects.requireNonNull(parts.get(part)).blocks()::get;
    }

    @Override
    public ByteBuffer summary(Part part) {
        return Objects.requireNonNull(parts.get(part)).summary().duplicate();
    }

    @Override
    public void close() {
        parts.clear();
    }
}
