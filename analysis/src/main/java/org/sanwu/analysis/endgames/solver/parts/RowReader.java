package org.sanwu.analysis.endgames.solver.parts;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.solver.rounds.Harm;

/**
 * Spreads one row of several parts of a table over an array of {@link Harm}s, indexed as {@link SideGraph} links them.
 * Quickest if the rows ascend. One for each thread.
 */
final class RowReader {
    /** 0 at the places that do not fit. What no part covers is undefined. */
    final char[] harms;

    private final Places rows;
    private final Places columns;
    private final Places.Fits fits;
    private final List<Cursor> cursors;

    RowReader(Scratch scratch, SideGraph rowSide, SideGraph columnSide, List<Part> parts) {
        rows = rowSide.places;
        columns = columnSide.places;
        fits = columns.fits();
        harms = new char[2 * columns.count()];
        cursors = parts.stream()
                .map(part -> new Cursor(part, scratch.blocks(part)))
                .toList();
    }

    void read(int row) {
        for (Cursor cursor : cursors) {
            if (cursor.part.rows().first() <= row && row < cursor.part.rows().end()) cursor.read(row);
        }
    }

    private final class Cursor {
        private final Part part;
        private final IntFunction<byte[]> blocks;
        private SliceCodes codes = new SliceCodes(new byte[0], 0, null);
        private int block = -1;
        private int nextRow;
        private int at;

        Cursor(Part part, IntFunction<byte[]> blocks) {
            this.part = part;
            this.blocks = blocks;
        }

        void read(int row) {
            seek(row);
            Span span = part.columns();
            int offset = part.beforeTake() ? columns.count() : 0;
            Arrays.fill(harms, offset + span.firstPlace(), offset + span.endPlace(), (char) 0);
            int count = beside(row).list(span);
            int[] places = fits.listed();
            SliceCodes source = codes;
            int first = at;
            for (int i = 0; i < count; i++) harms[offset + places[i]] = Harm.of(source.get(first + i));
            at += count;
            nextRow++;
        }

        private void seek(int row) {
            int wanted = (row - part.rows().first()) / part.rowsPerBlock();
            if (wanted != block || row < nextRow) {
                block = wanted;
                codes = Codes.unpack(blocks.apply(block));
                nextRow = part.rowsOf(block).first();
                at = 0;
            }
            for (; nextRow < row; nextRow++) at += beside(nextRow).count(part.columns());
        }

        private Places.Fits beside(int row) {
            return fits.beside(rows.stones(row * Places.IMAGES), part.columns());
        }
    }
}
