package org.sanwu.db.search.scan;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.search.SolvedTables;
import org.sanwu.db.search.query.NamedQuestion;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.theory.Theory;

/**
 * Times the named questions, a rule of thumb, and counts beside a bare scan of the same files. Each search opens the tables anew.
 * Arguments: a folder of tables, then optionally rules, and queries to time in place of all that. Run it with {@code -Xmx512m}.
 */
public final class SearchBenchmark {
    private static final List<String> COUNTS = List.of(
            "result:win depth:[9 TO 15]",
            "result:loss depth:>20",
            "result:draw",
            "result:win",
            "shape:\"own a1 d1 enemy d2\"");

    private SearchBenchmark() {}

    public static void main(String[] arguments) {
        Path directory = Path.of(
                arguments.length > 0
                        ? arguments[0]
                        : DataFolder.defaultLocation().resolve("tables").toString());
        Rules rules = Notation.rules(arguments.length > 1 ? arguments[1] : "chengsan");
        long classes;
        try (TableStore store = TableStore.open(directory)) {
            List<Material> tables = Coverage.of(store, query(rules, "*")).covered();
            classes = tables.stream()
                    .mapToLong(table -> store.table(rules, table).summary().classes())
                    .sum();
            System.out.printf(
                    "%s %s: %,d positions, heap %d MiB%n",
                    rules, tables, classes, Runtime.getRuntime().maxMemory() >> 20);
        }
        List<String> chosen = Stream.of(arguments).skip(2).toList();
        List<String> questions = chosen.isEmpty()
                ? NamedQuestion.under(rules).stream().map(NamedQuestion::query).toList()
                : chosen;
        for (String round : List.of("first 50, new JVM: ", "first 50, again: ")) {
            for (String text : questions)
                time(directory, round + text, 0, store -> firstPage(search(store, rules, text), text));
        }
        if (!chosen.isEmpty()) return;
        time(
                directory,
                "rules of thumb for 5v4",
                0,
                store -> Theory.of(search(store, rules, "table:5v4"), Monitor.NONE)
                        .rules()
                        .size());
        time(directory, "baseline: a bare loop over every slot", classes, store -> bareScan(store, rules));
        for (String text : COUNTS)
            time(
                    directory,
                    "count: " + text,
                    classes,
                    store -> search(store, rules, text).count(Monitor.NONE).total());
    }

    /** In the order in which the Search page shows a named question. */
    private static long firstPage(TableSearch search, String text) {
        boolean byTable = Stream.of(NamedQuestion.values())
                .anyMatch(question -> question.goesByTable() && text.startsWith(question.query()));
        return SolvedTables.first(search, byTable ? Order.TABLE : Order.DEPTH, 50, Monitor.NONE)
                .size();
    }

    private static SearchQuery query(Rules rules, String text) {
        return SearchQuery.parse(rules, "own.stones:<=6 enemy.stones:<=6 " + text);
    }

    private static TableSearch search(TableStore store, Rules rules, String text) {
        return TableSearch.prepare(store, query(rules, text), Monitor.NONE);
    }

    private static long bareScan(TableStore store, Rules rules) {
        long wins = 0;
        for (Material material : Coverage.of(store, query(rules, "*")).covered()) {
            Table table = store.table(rules, material);
            for (int slice = 0, slots = table.slots(); slice < table.slices(); slice++) {
                SliceCodes codes = table.stream(slice);
                for (int slot = 0; slot < slots; slot++) wins += codes.get(slot) & 1;
            }
        }
        return wins;
    }

    private static void time(Path directory, String name, long positions, ToLongFunction<TableStore> work) {
        var system = (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long cpuBefore = system.getProcessCpuTime();
        long before = System.nanoTime();
        try (TableStore store = TableStore.open(directory)) {
            long found = work.applyAsLong(store);
            double cpu = (system.getProcessCpuTime() - cpuBefore) / 1e9;
            System.out.printf(
                    "%-65s %,12d  wall %6.2f s  CPU %6.2f s", name, found, (System.nanoTime() - before) / 1e9, cpu);
            System.out.println(
                    positions == 0
                            ? ""
                            : String.format("  %,.0f million positions a CPU second", positions / cpu / 1e6));
        }
    }
}
