package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexWriter;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.slices.BanFreeSlices;
import org.sanwu.db.search.slices.BannedSlices;
import org.sanwu.db.search.slices.OutcomeSlices;
import org.sanwu.db.search.slices.Slices;

/**
 * A query over every position of the solved tables in which it could match: those with lengths, and where they are missing
 * and the query needs none, the outcome tables. Its methods read from disk, stop with a
 * {@link CancellationException} when the monitor says so, and throw a {@link TableFault} if a table is damaged.
 */
public final class TableSearch {
    /** Small enough to share a count among the cores, and to report its progress. */
    private static final int DOCS_FOR_ONE_TASK = 1 << 21;

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final TableStore store;
    private final SearchQuery query;
    private final Coverage coverage;

    /** Solves nothing. */
    TableSearch(TableStore store, SearchQuery query, Field... alsoRead) {
        this.store = store;
        this.query = query;
        coverage = Coverage.of(store, query, alsoRead);
    }

    /**
     * Solves the missing tables up to 4v4 that the query needs. See {@link #coverage()} for the larger ones.
     *
     * @param alsoRead what the caller wants to know of each hit; {@link Field#DEPTH} keeps to the tables with lengths
     */
    public static TableSearch prepare(TableStore store, SearchQuery query, Monitor monitor, Field... alsoRead) {
        for (Material table : Material.all(query.rules())) {
            Condition left = Narrowing.byMaterial(query.condition(), table);
            if (!table.isWithin(Material.SMALL) || left.isNever()) continue;
            for (Rules rules : Coverage.ruleSets(query.rules(), Coverage.reading(left, alsoRead))) {
                // Some fields read the twin and the tables below, which may have been deleted on their own.
                boolean whole = Material.all(rules).stream()
                        .allMatch(other -> !other.isWithin(table) || store.has(rules, other));
                if (!whole) new Solver(store).solve(rules, table, monitor);
            }
        }
        return new TableSearch(store, query, alsoRead);
    }

    public SearchQuery query() {
        return query;
    }

    public Coverage coverage() {
        return coverage;
    }

    /** Hands over up to {@code limit} hits in order, each as soon as its place is sure, and returns their number. */
    public long find(Order order, long limit, Consumer<Hit> sink, Monitor monitor) {
        List<List<Material>> groups = new ArrayList<>();
        List<Material> together = new ArrayList<>(order == Order.DEPTH ? coverage.covered() : List.of());
        together.removeAll(coverage.withoutLengths());
        groups.add(together);
        coverage.covered().stream()
                .filter(table -> !together.contains(table))
                .forEach(table -> groups.add(List.of(table)));
        monitor.stage(SearchStage.SEARCHING);
        long found = 0;
        for (int i = 0; i < groups.size() && found < limit; i++) {
            List<TableSegment> segments = segments(groups.get(i), IndexWriter.MAX_DOCS / 2, monitor);
            found += DeepestFirst.find(segments, query.condition(), limit - found, DeepestFirst.PAGE, sink, monitor);
        }
        return found;
    }

    /** As {@link #find}, without near-duplicates. It gives up after {@link Varied#MOST_TRIED} hits. */
    public long findVaried(Order order, long limit, Consumer<Hit> sink, Monitor monitor) {
        Varied varied = new Varied();
        // Finding few hits is much quicker than finding many, so each round asks for more.
        for (long tried = 0, asked = Math.min(limit, Varied.MOST_TRIED / 8) * 8; tried < asked; ) {
            AtomicLong known = new AtomicLong(tried);
            Consumer<Hit> filter = hit -> {
                if (known.decrementAndGet() < 0 && varied.size() < limit && varied.test(hit.position()))
                    sink.accept(hit);
            };
            tried = find(order, asked, filter, monitor);
            if (tried < asked || varied.size() == limit) break;
            asked = Math.min(8 * asked, Varied.MOST_TRIED);
        }
        return varied.size();
    }

    /** Every hit once, found as the stream is read, in a varied order that the seed fixes. */
    public Stream<Hit> shuffled(long seed, Monitor monitor) {
        List<TableSegment> segments = segments(coverage.covered(), IndexWriter.MAX_DOCS / 2, monitor);
        monitor.stage(SearchStage.SEARCHING);
        return Stream.generate(new Shuffle(segments, query.condition(), seed, monitor)::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** Counts on all cores. */
    public Counts count(Monitor monitor) {
        SortedMap<Material, Counts.Split> byTable = new ConcurrentSkipListMap<>();
        onAllCores(
                (segment, worker) -> byTable.merge(
                        segment.table().material(), Tallier.count(segment, query.condition()), Counts.Split::plus),
                monitor);
        return new Counts(byTable);
    }

    /** Shows every hit to one of several visitors, each on a core of its own, and returns those. */
    public <T extends Consumer<Features>> List<T> visit(Supplier<T> newVisitor, Monitor monitor) {
        List<T> visitors = Stream.generate(newVisitor).limit(CORES).toList();
        onAllCores(
                (segment, worker) -> new SegmentSearch(segment, query.condition())
                        .collect(new SegmentSearch.Visit(visitors.get(worker)), 0, segment.maxDoc()),
                monitor);
        return visitors;
    }

    private void onAllCores(ObjIntConsumer<TableSegment> work, Monitor monitor) {
        List<TableSegment> segments = segments(coverage.covered(), DOCS_FOR_ONE_TASK, monitor);
        double docs = segments.stream().mapToLong(TableSegment::maxDoc).sum();
        monitor.stage(SearchStage.COUNTING);
        AtomicLong done = new AtomicLong();
        try (Crew crew = new Crew(CORES, monitor)) {
            crew.forEach(segments.size(), (worker, index) -> {
                work.accept(segments.get(index), worker);
                monitor.progress(done.addAndGet(segments.get(index).maxDoc()) / docs);
            });
        }
    }

    private List<TableSegment> segments(List<Material> tables, int mostDocs, Monitor monitor) {
        return tables.stream()
                .flatMap(this::slices)
                .flatMap(table -> TableSegment.of(query.rules(), store, table, mostDocs, monitor).stream())
                .toList();
    }

    private Stream<Slices> slices(Material material) {
        if (coverage.withoutLengths().contains(material)) {
            Layer layer = store.outcomes().layer(query.rules(), material.own() + material.enemy());
            return Stream.of(new OutcomeSlices(query.rules(), layer, material));
        }
        Table table = store.table(query.rules(), material);
        boolean withBans = query.rules().reformBan() > 0 && query.condition().asks(Field.BANS);
        return withBans
                ? Stream.of(new BanFreeSlices(table), new BannedSlices(table))
                : Stream.of(new BanFreeSlices(table));
    }
}
