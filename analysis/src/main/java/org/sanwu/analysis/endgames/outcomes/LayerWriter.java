package org.sanwu.analysis.endgames.outcomes;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;

/** Lays a layer out in blocks, and counts its outcomes on the way. */
public final class LayerWriter implements BlockWriter.Content {
    private static final byte[] NO_NOTE = {};

    /** The cubes of all slices end to end. What they say of materials that the layer does not hold is ignored. */
    public interface Words {
        long won(int word);

        long drawn(int word);
    }

    private final LayerId id;
    private final Occupancies occupancies;
    private final Words source;
    private final int cubeWords;
    private final long[] held;
    private final byte[][] buffers;
    /** For each worker and each number of the mover's stones, the placements. */
    private final long[][] won;

    private final long[][] drawn;

    private LayerWriter(LayerId id, Words source, int workers) {
        this.id = id;
        this.source = source;
        occupancies = id.occupancies();
        cubeWords = Colourings.words(id.stones());
        held = Colourings.byCount(id.stones(), id::holds);
        buffers = new byte[workers][2 * Long.BYTES * Layer.BLOCK_WORDS];
        won = new long[workers][Long.SIZE];
        drawn = new long[workers][Long.SIZE];
    }

    /** Writes the layer atomically. The bytes do not depend on the crew. */
    public static void write(Path directory, LayerId id, Words source, Crew crew) {
        BlockWriter.write(directory, id, new LayerWriter(id, source, crew.size()), crew);
    }

    @Override
    public int blocks() {
        return (occupancies.slices() * cubeWords + Layer.BLOCK_WORDS - 1) / Layer.BLOCK_WORDS;
    }

    @Override
    public void pack(int worker, int block, BlockWriter.Packer packer) {
        int first = block * Layer.BLOCK_WORDS;
        int length = Math.min(Layer.BLOCK_WORDS, occupancies.slices() * cubeWords - first);
        int run = Math.min(length, cubeWords);
        byte[] raw = buffers[worker];
        for (int start = 0; start < length; start += run) {
            int images = occupancies.images((first + start) / cubeWords);
            for (int w = start; w < start + run; w++) {
                int outer = Integer.bitCount((first + w) & (cubeWords - 1));
                long wins = source.won(first + w) & held[outer];
                long draws = source.drawn(first + w) & held[outer];
                assert (wins & draws) == 0;
                Layer.WORD.set(raw, Long.BYTES * w, wins);
                Layer.WORD.set(raw, Long.BYTES * (length + w), draws);
                count(wins, outer, images, won[worker]);
                count(draws, outer, images, drawn[worker]);
            }
        }
        packer.accept(raw, 2 * Long.BYTES * length, NO_NOTE);
    }

    private static void count(long bits, int outer, long images, long[] byOwn) {
        if (bits == 0) return;
        for (int inner = 0; inner <= Colourings.INNER; inner++) {
            byOwn[outer + inner] += images * Long.bitCount(bits & Colourings.withCount(0, inner));
        }
    }

    @Override
    public void writeSummary(DataOutput out) throws IOException {
        long sets = Ranking.count(id.rules().board().size(), id.stones());
        for (Material material : id.materials()) {
            long wins =
                    Arrays.stream(won).mapToLong(byOwn -> byOwn[material.own()]).sum();
            long draws = Arrays.stream(drawn)
                    .mapToLong(byOwn -> byOwn[material.own()])
                    .sum();
            out.writeLong(wins);
            out.writeLong(draws);
            out.writeLong(sets * Ranking.count(id.stones(), material.own()) - wins - draws);
        }
    }
}
