package org.sanwu.analysis.endgames.solver.parts;

import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.endgames.blocks.FileHeader;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;

/**
 * A rectangle of a table's {@link ValueCode}s, and the scratch file that holds it. A row is a class of the mover's
 * formations. It lists the other side's {@link Places} among the columns that fit beside the representative.
 *
 * @param beforeTake if set, the other side has just closed a pattern, and the code is the mover's after the best take
 */
record Part(TableId table, boolean beforeTake, Span rows, Span columns) implements FileId {
    private static final int VERSION = 1;
    private static final int BLOCK = 1 << 16;

    SideGraph rowSide() {
        return SideGraph.of(table.rules(), table.material().own());
    }

    SideGraph columnSide() {
        return SideGraph.of(table.rules(), table.material().enemy());
    }

    /** About how many codes it has. */
    long slots() {
        Material material = table.material();
        int points = table.rules().board().size();
        double fitting = (double) Ranking.count(points - material.own(), material.enemy())
                / Ranking.count(points, material.enemy());
        return (long) (fitting * Places.IMAGES * rows.size() * columns.size()) + 1;
    }

    /** The same in parts of at most so many slots. */
    List<Part> bands(long most) {
        return columns.cut((slots() - 1) / most + 1).stream()
                .map(band -> new Part(table, beforeTake, rows, band))
                .toList();
    }

    int rowsPerBlock() {
        return (int) Math.max(1, Math.min(rows.size(), (long) BLOCK * rows.size() / slots()));
    }

    int blocks() {
        return (rows.size() - 1) / rowsPerBlock() + 1;
    }

    Span rowsOf(int block) {
        int first = rows.first() + block * rowsPerBlock();
        return new Span(first, Math.min(rows.end(), first + rowsPerBlock()));
    }

    private String name() {
        return table.material() + (beforeTake ? "_takes_" : "_") + rows + "_" + columns;
    }

    @Override
    public Path file(Path directory) {
        return directory.resolve(name());
    }

    @Override
    public FileHeader header() {
        return new FileHeader(VERSION, table.rules().toString(), name());
    }

    @Override
    public Fault damaged(Path file, TableFault.Damage damage) {
        return table.damaged(file, damage);
    }
}
