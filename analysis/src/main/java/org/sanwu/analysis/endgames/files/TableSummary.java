package org.sanwu.analysis.endgames.files;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.blocks.BlockFile;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/**
 * The counts of a table's ban-free positions.
 *
 * @param checksum covers every byte of the file
 * @param histogram one bar for each value that occurs, draws first and then by depth
 */
public record TableSummary(long bytes, int checksum, List<Bar> histogram, Zugzwangs zugzwangs) {
    public TableSummary {
        histogram = List.copyOf(histogram);
    }

    static TableSummary of(BlockFile file) {
        ByteBuffer in = file.summary();
        Zugzwangs zugzwangs = Zugzwangs.read(in);
        List<Bar> bars = new ArrayList<>();
        while (in.hasRemaining()) bars.add(new Bar(ValueCode.value(in.getChar()), in.getLong(), in.getLong()));
        return new TableSummary(file.length(), file.checksum(), bars, zugzwangs);
    }

    /** How many symmetry classes have a value, and how many raw placements they stand for. */
    public record Bar(Value value, long classes, long placements) {}

    public long classes() {
        return histogram.stream().mapToLong(Bar::classes).sum();
    }

    public long placements(Outcome outcome) {
        return bars(outcome).mapToLong(Bar::placements).sum();
    }

    /** The plies of the longest win or loss; -1 if there is none. */
    public int longest(Outcome outcome) {
        return bars(outcome).mapToInt(bar -> bar.value().plies()).max().orElse(-1);
    }

    private Stream<Bar> bars(Outcome outcome) {
        return histogram.stream().filter(bar -> bar.value().outcome() == outcome);
    }
}
