package org.sanwu.analysis.endgames.files;

import com.github.luben.zstd.Zstd;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.blocks.BlockCache;
import org.sanwu.analysis.endgames.blocks.BlockFile;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Monitor;

/**
 * One solved table. Searches see its ban-free positions as {@link #slices()} × {@link #slots()}; all slots of a slice
 * share the mover's stones. Any read may throw {@link TableFault#DAMAGED}. Safe to share between threads.
 */
public final class Table {
    /** The index notes each block's least depth and greatest code. */
    static final int NOTE_BYTES = 2 * Character.BYTES;

    private final TableId id;
    private final BlockFile file;
    private final TableSummary summary;
    private final BlockCache cache;
    private final long directoryBytes;
    private volatile @Nullable Slices slices;

    Table(TableId id, BlockFile file, BlockCache cache, long directoryBytes) {
        this.id = id;
        this.file = file;
        this.cache = cache;
        this.directoryBytes = directoryBytes;
        summary = TableSummary.of(file);
    }

    /** How many whole slices are compressed together. */
    static int slicesPerBlock(SliceIndex index) {
        return Math.max(1, (32 << 10) / index.plainSlots());
    }

    /** What listing a table does not need, and so is built on the first read. */
    private final class Slices {
        final SliceIndex index = id.index(directoryBytes);
        final int perBlock = slicesPerBlock(index);
        final @Nullable SliceCodes[] cached = new SliceCodes[index.slices()];
        final @Nullable Streamed[] streamed = new Streamed[8];
    }

    private record Streamed(int block, List<SliceCodes> slices) {}

    private Slices loaded() {
        Slices ready = slices;
        if (ready != null) return ready;
        synchronized (this) {
            ready = slices;
            if (ready == null) {
                ready = new Slices();
                slices = ready;
            }
            return ready;
        }
    }

    public TableId id() {
        return id;
    }

    /** The rules, reduced to what matters to this table. */
    public Rules rules() {
        return id.rules();
    }

    public Material material() {
        return id.material();
    }

    public TableSummary summary() {
        return summary;
    }

    /** The numbering of all positions, those with bans included. */
    public SliceIndex index() {
        return loaded().index;
    }

    public int slices() {
        return index().outer().plainClasses();
    }

    public int slots() {
        return index().plainSlots();
    }

    /** The mover's stones. */
    public int own(int slice) {
        return rules().board().all() & ~index().outer().room(slice);
    }

    /** The other side's stones. */
    public int enemy(int slice, int slot) {
        return index().plainStones(slice, slot);
    }

    /** Whether the slice holds some classes more than once. */
    public boolean symmetric(int slice) {
        return index().symmetries(slice) != 0;
    }

    /** Whether this is the one slot that stands for its class. */
    public boolean isLive(int slice, int slot) {
        return index().isLive(slice, slot);
    }

    /** No win or loss of the slice is shorter. Reads nothing. */
    public int leastDepth(int slice) {
        return file.note(slice / loaded().perBlock).getChar(0);
    }

    /** No win or loss of the slice is longer; -1 if it holds only draws. Reads nothing. */
    public int greatestDepth(int slice) {
        return ValueCode.plies(file.note(slice / loaded().perBlock).getChar(Character.BYTES));
    }

    /** The slice's {@link ValueCode}s, for a scan in slice order. It leaves the cache alone. */
    public SliceCodes stream(int slice) {
        Slices all = loaded();
        SliceCodes cached = all.cached[slice];
        if (cached != null) return cached;
        int block = slice / all.perBlock;
        Streamed last = all.streamed[block % all.streamed.length];
        if (last == null || last.block() != block) {
            last = new Streamed(block, unpack(all, block));
            all.streamed[block % all.streamed.length] = last;
        }
        return last.slices().get(slice % all.perBlock);
    }

    /** The slice's codes through the cache. */
    public SliceCodes codes(int slice) {
        Slices all = loaded();
        SliceCodes cached = all.cached[slice];
        return cached != null ? cached : keep(all, slice);
    }

    /** The {@link ValueCode} of any ban-free placement of this material. */
    public int code(int own, int enemy) {
        SliceIndex index = index();
        Formations mover = index.outer();
        int formation = Ranking.rank(mover.size(), own);
        int slice = mover.classOf(formation);
        return codes(slice).get(index.plainSlot(slice, mover.turned(enemy, mover.turn(formation))));
    }

    /** The code of a position of this material in phase move, or {@link ValueCode#UNKNOWN} if its bans have no slot. */
    int code(PackedPosition position) {
        if ((position.ownBans | position.enemyBans) == 0) return code(position.own, position.enemy);
        SliceIndex index = index();
        int own = index.outer().find(position.own, position.ownBans, position.ownLongBans);
        int enemy = index.inner().find(position.enemy, position.enemyBans, position.enemyLongBans);
        if (own == Formations.NONE || enemy == Formations.NONE) return ValueCode.UNKNOWN;
        int slice = index.outer().classOf(own);
        return codes(slice).get(index.slot(slice, enemy, index.outer().turn(own)));
    }

    /** Reads every block to test its checksum. */
    public void checkBlocks(Monitor monitor) {
        file.checkBlocks(monitor);
    }

    /** Whether {@link #checkBlocks} has passed since the file was opened. */
    public boolean checked() {
        return file.checked();
    }

    private SliceCodes keep(Slices all, int slice) {
        int first = slice - slice % all.perBlock;
        List<SliceCodes> block = unpack(all, slice / all.perBlock);
        int end = first + block.size();
        long bytes = block.get(0).low.length;
        for (int i = first; i < end; i++) {
            SliceCodes codes = block.get(i - first);
            all.cached[i] = codes;
            bytes += 32 + (codes.high == null ? 0 : codes.high.length);
        }
        cache.add(bytes, () -> Arrays.fill(all.cached, first, end, null));
        return block.get(slice - first);
    }

    private List<SliceCodes> unpack(Slices all, int block) {
        int first = block * all.perBlock;
        int end = Math.min(all.index.slices(), first + all.perBlock);
        int length = 0;
        for (int slice = first; slice < end; slice++) length += all.index.slots(slice);
        byte[] packed = file.block(block);
        long size = Zstd.getFrameContentSize(packed);
        if (size != length && size != 2L * length) throw file.damaged(TableFault.Damage.OTHER_TABLE);
        byte[] raw = Zstd.decompress(packed, (int) size);
        List<SliceCodes> unpacked = new ArrayList<>(end - first);
        for (int slice = first, at = 0; slice < end; at += all.index.slots(slice++)) {
            byte[] high =
                    size == length ? null : Arrays.copyOfRange(raw, length + at, length + at + all.index.slots(slice));
            unpacked.add(new SliceCodes(raw, at, high));
        }
        return unpacked;
    }
}
