package org.sanwu.analysis.endgames.solver;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.sanwu.analysis.work.ByteSize;

/** The memory and the disk space that a solve may use. */
public record Room(ByteSize memory, ByteSize disk) {
    /** Too little memory, or else too little disk space. */
    public record Shortage(boolean ofMemory, ByteSize needed, ByteSize present) {}

    /** So much memory, and what is free on the disk of a folder. The folder need not exist yet. */
    public static Room of(Path directory, long memory) {
        Path existing = directory.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) existing = existing.getParent();
        return new Room(new ByteSize(memory), new ByteSize(existing.toFile().getUsableSpace()));
    }

    public Optional<Shortage> shortage(Estimate cost) {
        if (cost.memory().bytes() > memory.bytes()) return Optional.of(new Shortage(true, cost.memory(), memory));
        if (cost.disk().bytes() > disk.bytes()) return Optional.of(new Shortage(false, cost.disk(), disk));
        return Optional.empty();
    }

    public boolean fits(Estimate cost) {
        return shortage(cost).isEmpty();
    }
}
