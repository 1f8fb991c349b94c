package org.sanwu.analysis.endgames.solver.parts;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.solver.rounds.FoundZugzwangs;
import org.sanwu.analysis.work.Monitor;

/**
 * Makes a part whose codes are found column by column, since the successors of a column lie in one row of the twin.
 * Each class of the columns adds a few codes to the end of each row, so no slot is ever computed.
 */
final class Tile {
    private static final int MOST_STRIPS = 64;

    /** Finds the codes of a column. One for each thread. */
    interface Columns {
        /** From now on the other side has the representative of this class. */
        void enter(int column);

        /** The code of the mover's formation at this place. */
        int code(int place);
    }

    private final Part part;
    private final Places rows;
    private final Places columns;
    private final List<Span> strips;

    // For each strip of columns and each row, where its next code goes.
    private final int[][] cursors;
    private final int[] rowStarts;
    private final byte[] low;
    private byte @Nullable [] high;

    private Tile(Workshop workshop, Part part) {
        this.part = part;
        rows = part.rowSide().places;
        columns = part.columnSide().places;
        strips = part.columns().cut(Math.min(MOST_STRIPS, 8L * workshop.crew().size()));
        cursors = new int[strips.size()][part.rows().size()];
        workshop.crew().forEach(part.rows().size(), columns::fits, (fits, row) -> {
            int stones = rows.stones((part.rows().first() + row) * Places.IMAGES);
            fits.beside(stones, part.columns());
            for (int strip = 0; strip < cursors.length; strip++) cursors[strip][row] = fits.count(strips.get(strip));
        });
        rowStarts = new int[part.rows().size() + 1];
        int total = 0;
        for (int row = 0; row < part.rows().size(); row++) {
            for (int[] strip : cursors) {
                int count = strip[row];
                strip[row] = total;
                total = Math.addExact(total, count);
            }
            rowStarts[row + 1] = total;
        }
        low = new byte[total];
    }

    static void write(Workshop workshop, Part part, Supplier<Columns> finding, Monitor monitor) {
        Tile tile = new Tile(workshop, part);
        List<Columns> finders = workshop.crew().each(finding);
        List<Places.Fits> fits = workshop.crew().each(tile.rows::fits);
        workshop.crew().forEach(tile.strips.size(), (worker, strip) -> {
            monitor.progress((double) strip / tile.strips.size());
            tile.fill(strip, finders.get(worker), fits.get(worker), monitor);
        });
        workshop.write(part, () -> tile::copy, FoundZugzwangs.sum(List.of()));
    }

    private void fill(int strip, Columns finder, Places.Fits fits, Monitor monitor) {
        for (int column = strips.get(strip).first(); column < strips.get(strip).end(); column++) {
            monitor.throwIfCancelled();
            finder.enter(column);
            int count = fits.beside(columns.stones(column * Places.IMAGES), part.rows())
                    .listByInverse(part.rows());
            append(finder, fits.listed(), count, cursors[strip]);
        }
    }

    private void append(Columns finder, int[] places, int count, int[] next) {
        int firstRow = part.rows().first();
        for (int i = 0; i < count; i++) {
            int code = finder.code(places[i]);
            int at = next[(places[i] >>> 3) - firstRow]++;
            low[at] = (byte) code;
            if (code > 255) putHigh(at, code);
        }
    }

    private synchronized void putHigh(int at, int code) {
        if (high == null) high = new byte[low.length];
        high[at] = (byte) (code >>> 8);
    }

    private void copy(Span block, Codes codes) {
        int start = rowStarts[block.first() - part.rows().first()];
        codes.add(low, high, start, rowStarts[block.end() - part.rows().first()] - start);
    }
}
