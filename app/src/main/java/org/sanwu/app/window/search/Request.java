package org.sanwu.app.window.search;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.index.LibraryHits;
import org.sanwu.db.index.LibraryIndex;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Coverage;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.Order;
import org.sanwu.db.search.scan.TableSearch;
import org.sanwu.db.search.scan.Varied;
import org.sanwu.puzzles.sets.PuzzleLibrary;

/** One search that the user has asked for, in one order. Its work runs off the event thread. */
record Request(SearchQuery query, Scope scope, Sorting sorting, long seed, boolean varied) {
    enum Sorting {
        DEPTH,
        TABLE,
        SHUFFLE
    }

    /** How many hits there are: those with a value by table and result, and those without. */
    record Totals(Counts known, long unknown) {
        long all() {
            return known.total() + unknown;
        }
    }

    /** Hears of a search's progress, on the thread that does the work. */
    interface Listener {
        void covers(Coverage coverage);

        void found(Card card);

        void counted(Totals totals);
    }

    /** Reports the first so many hits. A search of the library counts as it goes; one of the tables does not. */
    void find(DataFolder folder, int limit, Listener listener, Monitor monitor) {
        Order order = sorting == Sorting.TABLE ? Order.TABLE : Order.DEPTH;
        Predicate<Position> wanted = varied ? new Varied() : position -> true;
        int tried = varied ? Varied.MOST_TRIED : limit;
        if (scope == Scope.TABLES) {
            TableSearch search = TableSearch.prepare(folder.tables(), query, monitor);
            listener.covers(search.coverage());
            Consumer<Hit> sink = hit -> listener.found(Card.of(hit, query.condition(), folder.tables()));
            if (sorting == Sorting.SHUFFLE)
                search.shuffled(seed, monitor)
                        .limit(tried)
                        .filter(hit -> wanted.test(hit.position()))
                        .limit(limit)
                        .forEachOrdered(sink);
            else if (varied) search.findVaried(order, limit, sink, monitor);
            else search.find(order, limit, sink, monitor);
            return;
        }
        if (scope == Scope.LIBRARY || scope == Scope.NOTABLE)
            Catalogue.of(folder).refresh(monitor);
        LibraryIndex index = library(folder);
        LibraryHits findings = sorting == Sorting.SHUFFLE
                ? index.shuffled(query, scope, seed, tried, monitor)
                : index.search(query, scope, order, tried, monitor);
        findings.first().stream()
                .filter(found -> wanted.test(found.occurrence().position()))
                .limit(limit)
                .forEachOrdered(found -> listener.found(Card.of(found, query.condition(), folder.tables())));
        listener.counted(new Totals(findings.known(), findings.unknown()));
    }

    /** The index, once the built-in puzzles are in the database for it to find. */
    static LibraryIndex library(DataFolder folder) {
        PuzzleLibrary.of(folder);
        return LibraryIndex.of(folder);
    }

    /** Counts the hits in the tables. */
    Totals count(DataFolder folder, Monitor monitor) {
        return new Totals(TableSearch.prepare(folder.tables(), query, monitor).count(monitor), 0);
    }
}
