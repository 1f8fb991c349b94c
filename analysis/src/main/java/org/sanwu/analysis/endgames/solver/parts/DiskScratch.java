package org.sanwu.analysis.endgames.solver.parts;

import com.github.luben.zstd.Zstd;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.sanwu.analysis.endgames.blocks.BlockFile;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.endgames.blocks.OpenFiles;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** Keeps parts in a folder, as compressed and checksummed files that appear whole or not at all. */
final class DiskScratch implements Scratch {
    private final OpenFiles<Part, BlockFile> files;

    DiskScratch(Path folder) {
        files = new OpenFiles<>(folder, 0, (part, file) -> file);
    }

    /** Whether the part has a file that passes every checksum. A damaged one, or another release's, is deleted. */
    boolean has(Part part, Monitor monitor) {
        try {
            file(part).checkBlocks(monitor);
            return true;
        } catch (FaultException unusable) {
            files.delete(part);
            return false;
        }
    }

    @Override
    public void write(Part part, BlockWriter.Content content, Crew crew) {
        BlockWriter.write(files.directory(), part, content, crew);
    }

    private BlockFile file(Part part) {
        BlockFile file = files.get(part);
        if (file != null) return file;
        throw new FaultException(List.of(part.damaged(part.file(files.directory()), TableFault.Damage.UNREADABLE)));
    }

    @Override
    public IntFunction<byte[]> blocks(Part part) {
        BlockFile file = file(part);
        return block -> {
            byte[] packed = file.block(block);
            return Zstd.decompress(packed, (int) Zstd.getFrameContentSize(packed));
        };
    }

    @Override
    public ByteBuffer summary(Part part) {
        return file(part).summary();
    }

    @Override
    public void close() {
        files.reset(files.directory());
    }
}
