package org.sanwu.app.window.tables;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.TableRow;
import org.sanwu.db.home.DataFolder;

/**
 * One rule set's tables as the page last saw them.
 *
 * @param files those that have a file, be it catalogued or not
 * @param faults of the files that could not be catalogued
 */
record TableInventory(
        Rules rules, Map<Material, TableRow> rows, Set<Material> files, Map<Material, Fault> faults, Path directory) {
    static TableInventory unread(Rules rules) {
        return new TableInventory(rules, Map.of(), Set.of(), Map.of(), Path.of(""));
    }

    /** Reads the catalogue as it stands. */
    static TableInventory read(DataFolder folder, Rules rules) {
        return new TableInventory(
                rules,
                Catalogue.of(folder).tables(rules).stream().collect(Collectors.toMap(TableRow::material, row -> row)),
                Set.copyOf(folder.tables().solved(rules)),
                Map.of(),
                folder.tables().directory());
    }

    /** Brings the catalogue in step with the files first, which reads every new one. */
    static TableInventory refresh(DataFolder folder, Rules rules, Monitor monitor) {
        List<Fault> all = Catalogue.of(folder).refresh(monitor);
        TableInventory inventory = read(folder, rules);
        Map<Material, Fault> faults = new HashMap<>();
        for (Material material : inventory.files) {
            String file = new TableId(rules, material).file(inventory.directory).toString();
            all.stream()
                    .filter(fault -> fault.details().stream()
                            .anyMatch(detail -> detail.toString().equals(file)))
                    .findFirst()
                    .ifPresent(fault -> faults.put(material, fault));
        }
        return new TableInventory(rules, inventory.rows, inventory.files, faults, inventory.directory);
    }

    Optional<TableRow> row(Material material) {
        return Optional.ofNullable(rows.get(material))
                .filter(row -> files.contains(material) && !faults.containsKey(material));
    }

    Optional<Fault> fault(Material material) {
        return Optional.ofNullable(faults.get(material));
    }

    ByteSize size() {
        return new ByteSize(rows.values().stream().mapToLong(TableRow::bytes).sum());
    }

    /** The share of all placements that have this result for the side to move. */
    static double share(TableRow row, Outcome outcome) {
        long count = switch (outcome) {
            case WIN -> row.won();
            case DRAW -> row.drawn();
            case LOSS -> row.lost();
        };
        return (double) count / (row.won() + row.drawn() + row.lost());
    }

    /** A share as a percentage that says 0 and 100 only when they are exact. */
    static String percent(double share) {
        if (share > 0 && share < 0.005) return "<1%";
        return share < 1 && share >= 0.995 ? ">99%" : Math.round(100 * share) + "%";
    }
}
