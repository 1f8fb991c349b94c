package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.text.Text;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.TableRow;

/** Prints the catalogue's rows, for {@code tables} and {@code solve}. */
final class TableRows {
    private TableRows() {}

    /** Catalogues the files, then prints the chosen tables. Fails if a file of these rules is damaged. */
    static int print(SanwuCommand command, Rules rules, Predicate<Material> chosen) {
        List<Fault> faults = command.catalogue();
        List<TableRow> rows = Catalogue.of(command.folder()).tables(rules).stream()
                .filter(row -> chosen.test(row.material()))
                .toList();
        if (command.tsv()) {
            for (TableRow row : rows) {
                command.row(
                        rules,
                        row.material(),
                        row.classes(),
                        row.won(),
                        row.drawn(),
                        row.lost(),
                        row.longestWin(),
                        row.longestLoss(),
                        row.bytes());
            }
        } else if (rows.isEmpty()) {
            command.out().println(Text.of("cli.noTables", rules));
        } else {
            Columns columns = new Columns(1);
            columns.addHeadings(Text.of("cli.tableHeadings"));
            for (TableRow row : rows) {
                columns.add(
                        row.material(),
                        row.classes(),
                        row.won(),
                        row.drawn(),
                        row.lost(),
                        depth(row.longestWin()),
                        depth(row.longestLoss()),
                        new ByteSize(row.bytes()));
            }
            columns.print(command.out());
        }
        TableStore store = command.folder().tables();
        Set<Path> files = store.solved(rules).stream()
                .filter(chosen)
                .map(table -> new TableId(rules, table).file(store.directory()))
                .collect(Collectors.toSet());
        List<Fault> own = faults.stream()
                .filter(fault -> files.containsAll(fault.details(Path.class)))
                .toList();
        own.forEach(fault -> command.tell(Text.describe(fault)));
        return own.isEmpty() ? SanwuCommand.DONE : SanwuCommand.FAILED;
    }

    private static Object depth(int plies) {
        return plies < 0 ? "-" : plies;
    }
}
