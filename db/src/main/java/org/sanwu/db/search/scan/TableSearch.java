package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.lucene.index.IndexWriter;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.query.SearchQuery;

/**
 * A query over every position of the solved tables in which it could match. Its methods read from disk, stop with a
 * {@link CancellationException} when the monitor says so, and throw a {@link TableFault} if a table is damaged.
 */
public final class TableSearch {
    /** Small enough to share a count among the cores, and to report its progress. */
    private static final int DOCS_FOR_ONE_TASK = 1 << 21;

    private final TableStore store;
    private final SearchQuery query;
    private final Coverage coverage;

    private TableSearch(TableStore store, SearchQuery query) {
        this.store = store;
        this.query = query;
        coverage = Coverage.of(store, query);
    }

    /** Solves the missing tables up to 4v4 that the query needs. See {@link #coverage()} for the larger ones. */
    public static TableSearch prepare(TableStore store, SearchQuery query, Monitor monitor) {
        for (Material table : Material.all(query.rules())) {
            Condition left = Narrowing.byMaterial(query.condition(), table);
            if (!table.isWithin(Material.SMALL) || left.isNever()) continue;
            for (Rules rules : Coverage.ruleSets(query.rules(), left)) {
                // Some fields read the twin and the tables below, which may have been deleted on their own.
                boolean whole = Material.all(rules).stream()
                        .allMatch(other -> !other.isWithin(table) || store.has(rules, other));
                if (!whole) new Solver(store).solve(rules, table, monitor);
            }
        }
        return new TableSearch(store, query);
    }

    public Coverage coverage() {
        return coverage;
    }

    /** Hands over up to {@code limit} hits in order, each as soon as its place is sure, and returns their number. */
    public long find(Order order, long limit, Consumer<Hit> sink, Monitor monitor) {
        List<List<Material>> groups = order == Order.DEPTH
                ? List.of(coverage.covered())
                : coverage.covered().stream().map(List::of).toList();
        monitor.stage(SearchStage.SEARCHING);
        long found = 0;
        for (int i = 0; i < groups.size() && found < limit; i++) {
            List<TableSegment> segments = segments(groups.get(i), IndexWriter.MAX_DOCS / 2, monitor);
            found += DeepestFirst.find(segments, query.condition(), limit - found, DeepestFirst.PAGE, sink, monitor);
        }
        return found;
    }

    public List<Hit> first(Order order, int limit, Monitor monitor) {
        List<Hit> hits = new ArrayList<>();
        find(order, limit, hits::add, monitor);
        return List.copyOf(hits);
    }

    /** Every hit once, found as the stream is read, in a varied order that the seed fixes. */
    public Stream<Hit> shuffled(long seed, Monitor monitor) {
        List<TableSegment> segments = segments(coverage.covered(), IndexWriter.MAX_DOCS / 2, monitor);
        monitor.stage(SearchStage.SEARCHING);
        return StreamSupport.stream(new Shuffle(segments, query.condition(), seed, monitor), false);
    }

    /** Counts on all cores. */
    public Counts count(Monitor monitor) {
        List<TableSegment> segments = segments(coverage.covered(), DOCS_FOR_ONE_TASK, monitor);
        double docs = segments.stream().mapToLong(TableSegment::maxDoc).sum();
        monitor.stage(SearchStage.COUNTING);
        AtomicLong done = new AtomicLong();
        SortedMap<Material, Counts.Split> byTable = new ConcurrentSkipListMap<>();
        try (Crew crew = new Crew(Runtime.getRuntime().availableProcessors(), monitor)) {
            crew.forEach(segments.size(), (worker, index) -> {
                TableSegment segment = segments.get(index);
                byTable.merge(
                        segment.table().material(), Tallier.count(segment, query.condition()), Counts.Split::plus);
                monitor.progress(done.addAndGet(segment.maxDoc()) / docs);
            });
        }
        return new Counts(byTable);
    }

    private List<TableSegment> segments(List<Material> tables, int mostDocs, Monitor monitor) {
        return tables.stream()
                .flatMap(table -> TableSegment.of(query.rules(), store, table, mostDocs, monitor).stream())
                .toList();
    }
}
