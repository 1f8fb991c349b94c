package org.sanwu.analysis.endgames.solver.parts;

import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.rounds.FoundZugzwangs;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Crew;

/**
 * What a step works with.
 *
 * @param store has the finished tables, and gets the new ones
 */
record Workshop(Rules rules, TableStore store, Scratch scratch, Crew crew) {
    /** Adds the codes of some rows of a part. */
    interface RowWriter {
        void add(Span rows, Codes codes);
    }

    void write(Part part, Supplier<RowWriter> writing, FoundZugzwangs zugzwangs) {
        List<RowWriter> writers = crew.each(writing);
        List<Codes> buffers = crew.each(Codes::new);
        BlockWriter.Content content = new BlockWriter.Content() {
            @Override
            public int blocks() {
                return part.blocks();
            }

            @Override
            public void pack(int worker, int block, BlockWriter.Packer packer) {
                Codes codes = buffers.get(worker);
                codes.clear(0);
                writers.get(worker).add(part.rowsOf(block), codes);
                codes.pack(packer);
            }

            @Override
            public void writeSummary(DataOutput out) throws IOException {
                zugzwangs.write(out);
            }
        };
        scratch.write(part, content, crew);
    }
}
