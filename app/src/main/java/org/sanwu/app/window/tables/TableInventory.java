package org.sanwu.app.window.tables;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.text.Text;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.LayerRow;
import org.sanwu.db.catalogue.TableRow;
import org.sanwu.db.home.DataFolder;

/**
 * One rule set's tables as the page last saw them.
 *
 * @param files those that have a file, be it catalogued or not
 * @param layers the catalogued outcome tables
 * @param layerFiles the outcome tables that have a file
 * @param faults of the files that could not be catalogued, under any rules
 */
record TableInventory(
        Rules rules,
        Map<Material, TableRow> rows,
        Set<Material> files,
        List<LayerRow> layers,
        List<LayerId> layerFiles,
        List<Fault> faults,
        Path directory) {
    static TableInventory unread(Rules rules) {
        return new TableInventory(rules, Map.of(), Set.of(), List.of(), List.of(), List.of(), Path.of(""));
    }

    /** Reads the catalogue as it stands. The faults are those of {@link Catalogue#refresh}, if that was called. */
    static TableInventory read(DataFolder folder, Rules rules, List<Fault> faults) {
        return new TableInventory(
                rules,
                Catalogue.of(folder).tables(rules).stream().collect(Collectors.toMap(TableRow::material, row -> row)),
                Set.copyOf(folder.tables().solved(rules)),
                Catalogue.of(folder).layers(rules),
                folder.tables().outcomes().solved(rules).stream()
                        .map(stones -> new LayerId(rules, stones))
                        .toList(),
                faults,
                folder.tables().directory());
    }

    private Optional<Fault> faultOf(FileId id) {
        return faults.stream()
                .filter(fault -> fault.details().contains(id.file(directory)))
                .findFirst();
    }

    /** Every file of either kind, each after those that it was solved from. */
    List<FileId> ids() {
        return Stream.<FileId>concat(
                        files.stream()
                                .sorted(Comparator.comparingInt(material -> material.own() + material.enemy()))
                                .map(material -> new TableId(rules, material)),
                        layerFiles.stream())
                .toList();
    }

    /** The counts from the table with lengths, or else from the outcome tables. */
    Optional<OutcomeCounts> counts(Material material) {
        return row(material)
                .map(TableInventory::counts)
                .or(() -> layers.stream()
                        .flatMap(layer -> Stream.ofNullable(layer.counts().get(material)))
                        .findFirst());
    }

    static OutcomeCounts counts(TableRow row) {
        return new OutcomeCounts(row.won(), row.drawn(), row.lost());
    }

    /** The size of a catalogued file, else 0. */
    long bytes(FileId id) {
        if (id instanceof TableId table)
            return row(table.material()).map(TableRow::bytes).orElse(0L);
        return layers.stream()
                .filter(layer -> new LayerId(rules, layer.stones()).equals(id))
                .mapToLong(LayerRow::bytes)
                .sum();
    }

    Optional<TableRow> row(Material material) {
        return Optional.ofNullable(rows.get(material))
                .filter(row -> files.contains(material) && fault(material).isEmpty());
    }

    Optional<Fault> fault(Material material) {
        return files.contains(material) ? faultOf(new TableId(rules, material)) : Optional.empty();
    }

    List<Fault> layerFaults() {
        return layerFiles.stream().flatMap(id -> faultOf(id).stream()).toList();
    }

    ByteSize size() {
        return new ByteSize(rows.values().stream().mapToLong(TableRow::bytes).sum()
                + LayerRow.size(layers).bytes());
    }

    /** The share of all placements that have this result for the side to move. */
    static double share(OutcomeCounts row, Outcome outcome) {
        long count = switch (outcome) {
            case WIN -> row.won();
            case DRAW -> row.drawn();
            case LOSS -> row.lost();
        };
        return (double) count / (row.won() + row.drawn() + row.lost());
    }

    /** A material's shares of wins, draws and losses in a line. */
    static String shares(Material material, OutcomeCounts counts) {
        return Text.of(
                "tables.cell.solved",
                material,
                percent(share(counts, Outcome.WIN)),
                percent(share(counts, Outcome.DRAW)),
                percent(share(counts, Outcome.LOSS)));
    }

    /** A share as a percentage that says 0 and 100 only when they are exact. */
    static String percent(double share) {
        if (share > 0 && share < 0.005) return "<1%";
        return share < 1 && share >= 0.995 ? ">99%" : Math.round(100 * share) + "%";
    }
}
