package org.sanwu.db.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.Order;
import org.sanwu.db.search.scan.TableSearch;

/** The small tables that all tests share. */
public final class SolvedTables {
    public static final TableStore STORE = SmallTables.STORE;

    private SolvedTables() {}

    public static TableSearch search(String rules, String query) {
        return TableSearch.prepare(STORE, SearchQuery.parse(Notation.rules(rules), query), Monitor.NONE);
    }

    public static List<Hit> first(TableSearch search, Order order, int limit, Monitor monitor) {
        List<Hit> hits = new ArrayList<>();
        search.find(order, limit, hits::add, monitor);
        return hits;
    }

    /** Copies some tables, solved if need be, into another folder. */
    public static void copy(Rules rules, Path directory, String... tables) throws IOException {
        for (String name : tables) {
            Material table = Material.parse(rules, name);
            new Solver(STORE).solve(rules, table, Monitor.NONE);
            Path target = new TableId(rules, table).file(directory);
            Files.createDirectories(target.getParent());
            Files.copy(new TableId(rules, table).file(STORE.directory()), target);
        }
    }
}
