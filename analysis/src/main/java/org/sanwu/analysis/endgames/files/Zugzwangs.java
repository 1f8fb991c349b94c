package org.sanwu.analysis.endgames.files;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A table's mutual zugzwangs, which whoever has to move loses. The solver sees them for nothing, while a reader would
 * have to probe the twin for every loss, so the file keeps them.
 *
 * @param classes how many there are
 * @param deepest at most {@link #KEPT} of them, the longest loss first
 */
public record Zugzwangs(long classes, List<Placement> deepest) {
    public static final int KEPT = 256;

    public Zugzwangs {
        deepest = List.copyOf(deepest);
    }

    /** The stones of the side to move and of the other side. */
    public record Placement(int own, int enemy) {}

    static Zugzwangs read(ByteBuffer in) {
        long classes = in.getLong();
        List<Placement> deepest = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) deepest.add(new Placement(in.getInt(), in.getInt()));
        return new Zugzwangs(classes, deepest);
    }

    void write(DataOutput out) throws IOException {
        out.writeLong(classes);
        out.writeInt(deepest.size());
        for (Placement placement : deepest) {
            out.writeInt(placement.own());
            out.writeInt(placement.enemy());
        }
    }
}
