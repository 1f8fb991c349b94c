package org.sanwu.analysis.endgames.outcomes;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdDecompressCtx;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.blocks.BlockCache;
import org.sanwu.analysis.endgames.blocks.BlockFile;
import org.sanwu.analysis.endgames.blocks.OpenFiles;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;

/**
 * One solved layer. Each slice has two cubes (see {@link Colourings}) whose set variables are the mover's stones: where
 * the mover wins, and where the game is drawn. Any read may throw {@link OutcomeFault#DAMAGED}. Thread-safe.
 */
public final class Layer {
    /** A block holds so many words of wins, and then as many of draws. Small, because a probe unpacks all of it. */
    static final int BLOCK_WORDS = 512;

    static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    // Making a context costs as much as unpacking a block.
    private static final Queue<ZstdDecompressCtx> IDLE = new ConcurrentLinkedQueue<>();

    private final LayerId id;
    private final BlockFile file;
    private final BlockCache cache;
    private final Map<Material, OutcomeCounts> counts = new TreeMap<>();
    /** Each word of wins is followed by its word of draws. */
    private final AtomicReferenceArray<long @Nullable []> cached;

    private final @Nullable Streamed[] streamed = new Streamed[16];
    private volatile @Nullable Occupancies occupancies;

    private static final class Streamed {
        final int block;
        final long[] words;

        Streamed(int block, long[] words) {
            this.block = block;
            this.words = words;
        }
    }

    private Layer(LayerId id, BlockFile file, BlockCache cache) {
        this.id = id;
        this.file = file;
        this.cache = cache;
        cached = new AtomicReferenceArray<>(file.blocks());
        ByteBuffer in = file.summary();
        for (Material material : id.materials())
            counts.put(material, new OutcomeCounts(in.getLong(), in.getLong(), in.getLong()));
    }

    /** The layers of a folder, which together keep at most so many unpacked bytes. */
    public static OpenFiles<LayerId, Layer> files(Path directory, long cacheBytes) {
        BlockCache cache = new BlockCache(cacheBytes);
        return new OpenFiles<>(directory, 0, (id, file) -> new Layer(id, file, cache));
    }

    public LayerId id() {
        return id;
    }

    public BlockFile file() {
        return file;
    }

    /** The counts of one of {@link LayerId#materials}. */
    public OutcomeCounts counts(Material material) {
        return Objects.requireNonNull(counts.get(material), material::toString);
    }

    /** The numbering, which listing a layer does not need. */
    public Occupancies occupancies() {
        Occupancies ready = occupancies;
        if (ready == null) {
            ready = id.occupancies();
            occupancies = ready;
        }
        return ready;
    }

    public int slices() {
        return occupancies().slices();
    }

    public int occupied(int slice) {
        return occupancies().occupied(slice);
    }

    /** The outcome of a colouring, through the cache. */
    public Outcome outcome(int slice, int colouring) {
        int word = (slice << (id.stones() - Colourings.INNER)) | (colouring >>> Colourings.INNER);
        long[] block = cached.getAcquire(word / BLOCK_WORDS);
        if (block == null) block = keep(word / BLOCK_WORDS);
        int at = 2 * (word % BLOCK_WORDS);
        long bit = 1L << colouring;
        if ((block[at] & bit) != 0) return Outcome.WIN;
        return (block[at + 1] & bit) != 0 ? Outcome.DRAW : Outcome.LOSS;
    }

    /** Copies out a slice's two cubes, for a scan in slice order. It leaves the cache alone. */
    public void read(int slice, long[] won, long[] drawn) {
        int words = Colourings.words(id.stones());
        for (int w = 0; w < words; ) {
            int first = slice * words + w;
            long[] block = stream(first / BLOCK_WORDS);
            for (int at = 2 * (first % BLOCK_WORDS); at < block.length && w < words; at += 2, w++) {
                won[w] = block[at];
                drawn[w] = block[at + 1];
            }
        }
    }

    private long[] stream(int block) {
        long[] words = cached.getAcquire(block);
        if (words != null) return words;
        Streamed last = streamed[block % streamed.length];
        if (last == null || last.block != block) {
            last = new Streamed(block, unpack(block));
            streamed[block % streamed.length] = last;
        }
        return last.words;
    }

    private long[] keep(int block) {
        long[] words = unpack(block);
        cached.set(block, words);
        cache.add(64 + (long) Long.BYTES * words.length, () -> cached.set(block, null));
        return words;
    }

    private long[] unpack(int block) {
        int length = Math.min(BLOCK_WORDS, slices() * Colourings.words(id.stones()) - block * BLOCK_WORDS);
        byte[] packed = file.block(block);
        if (Zstd.getFrameContentSize(packed) != 2L * Long.BYTES * length)
            throw file.damaged(TableFault.Damage.OTHER_TABLE);
        ZstdDecompressCtx zstd = Objects.requireNonNullElseGet(IDLE.poll(), ZstdDecompressCtx::new);
        byte[] raw = zstd.decompress(packed, 2 * Long.BYTES * length);
        IDLE.add(zstd);
        long[] words = new long[2 * length];
        for (int w = 0; w < length; w++) {
            words[2 * w] = (long) WORD.get(raw, Long.BYTES * w);
            words[2 * w + 1] = (long) WORD.get(raw, Long.BYTES * (length + w));
        }
        return words;
    }
}
