package org.sanwu.analysis.endgames.solver.rounds;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sanwu.analysis.endgames.files.Zugzwangs;

/**
 * The mutual zugzwangs among some of a table's positions, with enough to add them up.
 *
 * @param deepest at most {@link Zugzwangs#KEPT} of them
 */
public record FoundZugzwangs(long classes, List<Found> deepest) {
    static final Comparator<Found> DEEPEST_FIRST = Comparator.comparingInt((Found found) -> -found.code())
            .thenComparingInt(Found::own)
            .thenComparingInt(Found::enemy);

    record Found(int code, int own, int enemy) {}

    public static FoundZugzwangs sum(List<FoundZugzwangs> parts) {
        return new FoundZugzwangs(
                parts.stream().mapToLong(FoundZugzwangs::classes).sum(),
                parts.stream()
                        .flatMap(part -> part.deepest.stream())
                        .sorted(DEEPEST_FIRST)
                        .limit(Zugzwangs.KEPT)
                        .toList());
    }

    public Zugzwangs zugzwangs() {
        return new Zugzwangs(
                classes,
                deepest.stream()
                        .map(found -> new Zugzwangs.Placement(found.own, found.enemy))
                        .toList());
    }

    public static FoundZugzwangs read(ByteBuffer in) {
        long classes = in.getLong();
        List<Found> deepest = new ArrayList<>();
        while (in.hasRemaining()) deepest.add(new Found(in.getInt(), in.getInt(), in.getInt()));
        return new FoundZugzwangs(classes, deepest);
    }

    public void write(DataOutput out) throws IOException {
        out.writeLong(classes);
        for (Found found : deepest) {
            out.writeInt(found.code);
            out.writeInt(found.own);
            out.writeInt(found.enemy);
        }
    }
}
