package org.sanwu.analysis.endgames.solver.parts;

import java.util.List;
import java.util.function.IntFunction;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableWriter;
import org.sanwu.analysis.endgames.numbering.BitScan;
import org.sanwu.analysis.endgames.numbering.Directory;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.endgames.solver.rounds.FoundZugzwangs;
import org.sanwu.analysis.endgames.solver.rounds.Harm;
import org.sanwu.analysis.work.Monitor;

/** Puts a table's file together from its parts, in the order of its slots. */
record TableStep(TableId table, List<Part> reads) implements Step {
    private static final long DIRECTORY_BYTES = 8 << 20;

    @Override
    public List<Part> writes() {
        return List.of();
    }

    @Override
    public double work() {
        return 12.0 * reads.stream().mapToLong(Part::slots).sum();
    }

    @Override
    public void run(Workshop workshop, Monitor monitor) {
        SliceIndex index = table.index(DIRECTORY_BYTES);
        FoundZugzwangs zugzwangs = FoundZugzwangs.sum(reads.stream()
                .map(part -> FoundZugzwangs.read(workshop.scratch().summary(part)))
                .toList());
        TableWriter.write(
                workshop.store().directory(),
                table,
                index,
                () -> slices(workshop, index, monitor),
                zugzwangs.zugzwangs(),
                workshop.crew());
    }

    private IntFunction<SliceCodes> slices(Workshop workshop, SliceIndex index, Monitor monitor) {
        SideGraph mover = reads.get(0).rowSide();
        SideGraph other = reads.get(0).columnSide();
        RowReader reader = new RowReader(workshop.scratch(), mover, other, reads);
        int[] formations = new int[index.inner().count() + BitScan.SPARE];
        Codes codes = new Codes();
        return slice -> {
            reader.read(mover.classOfSlice(slice));
            Directory directory = index.directory(slice);
            directory.formations(formations);
            int slots = directory.slots();
            codes.clear(slots);
            for (int slot = 0; slot < slots; slot++) codes.add(Harm.code(reader.harms[other.place(formations[slot])]));
            if (slice % 256 == 0) monitor.progress((double) slice / index.slices());
            return codes.asSlice();
        };
    }
}
