package org.sanwu.analysis.endgames.solver.parts;

import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.work.Crew;

/** Where the parts of a unit wait until its tables are written. */
interface Scratch extends AutoCloseable {
    void write(Part part, BlockWriter.Content content, Crew crew);

    /** The part's unpacked blocks, for any thread. */
    IntFunction<byte[]> blocks(Part part);

    ByteBuffer summary(Part part);

    @Override
    void close();
}
