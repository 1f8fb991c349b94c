package org.sanwu.analysis.endgames.files;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.blocks.FileHeader;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;

/**
 * Names a table file. Rules that differ only in what cannot change this table get the same id, and so share it.
 *
 * @param rules reduced to the options that matter to the table
 */
public record TableId(Rules rules, Material material) implements FileId {
    static final int VERSION = 1;
    static final String SUFFIX = ".swt";

    public TableId {
        Map<Option, String> kept = new EnumMap<>(TableStore.tableRules(rules).options());
        // More stones change no value, but without them the table's positions would not be legal ones.
        if (rules.game() == Game.MORRIS && Math.max(material.own(), material.enemy()) > 9)
            kept.put(Option.STONES, "12");
        if (material.own() + material.enemy() == 24 && rules.fullBoardResult(Side.WHITE) == Result.DRAW)
            kept.put(Option.FULL_BOARD, "draw");
        rules = Rules.of(rules.game(), kept);
    }

    /** The one or two tables that are solved together: that of the material, then its twin. */
    public static List<TableId> unit(Rules rules, Material material) {
        return Stream.of(material, material.twin())
                .distinct()
                .map(table -> new TableId(rules, table))
                .toList();
    }

    @Override
    public Path file(Path directory) {
        return directory.resolve(rules.toString()).resolve(material + SUFFIX);
    }

    @Override
    public FileHeader header() {
        return new FileHeader(VERSION, rules.toString(), material.toString());
    }

    @Override
    public Fault damaged(Path file, TableFault.Damage damage) {
        return TableFault.DAMAGED.with(rules, material, file, damage);
    }

    /** The table's numbering: slices by the mover, slots by the other side. */
    public SliceIndex index(long directoryBytes) {
        return new SliceIndex(
                Formations.of(rules, material.own()), Formations.of(rules, material.enemy()), directoryBytes);
    }
}
