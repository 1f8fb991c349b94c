package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.work.Monitor;

/** Finds hits deepest first, in as few {@link DepthPass}es as bounded memory allows. */
final class DeepestFirst {
    /** Bounds the memory for hits whose place is not sure yet. */
    static final int PAGE = 1 << 18;

    private static final int NO_FLOOR = 0;

    private DeepestFirst() {}

    /** Hands over up to {@code limit} hits, holding back at most a page of them, and returns their number. */
    static long find(
            List<TableSegment> segments,
            Condition condition,
            long limit,
            int page,
            Consumer<Hit> sink,
            Monitor monitor) {
        long found = 0;
        Condition rest = condition;
        int room = (int) Math.min(page, limit);
        int floor = room == 0 ? NO_FLOOR : firstFloor(segments, condition, room, page);
        if (floor != NO_FLOOR) {
            Condition deep = new FieldTerm(Field.DEPTH, ValueCode.plies(floor), FieldTerm.OPEN);
            Condition candidates = Condition.all(List.of(deep, early(condition)));
            found = DepthPass.above(
                            floor, segments, candidates, readsSuccessors(condition) ? condition : null, room, sink)
                    .run(monitor);
            rest = Condition.all(List.of(condition, deep.negate()));
        }
        for (long after = DepthPass.START; found < limit; ) {
            int size = (int) Math.min(page, limit - found);
            DepthPass pass = DepthPass.after(after, segments, rest, size, sink);
            int count = pass.run(monitor);
            found += count;
            if (count < size) break;
            after = pass.last();
        }
        return found;
    }

    /** A move's value may cost a block from the disk, so the terms that need one wait until the candidates are in order. */
    private static Condition early(Condition condition) {
        return Condition.all(condition.conjuncts().stream()
                .filter(part -> !readsSuccessors(part))
                .toList());
    }

    private static boolean readsSuccessors(Condition part) {
        return part.cost().compareTo(Field.Source.WITHOUT_BANS) >= 0;
    }

    /**
     * A code above which the hits are likely to lie. Without one, a condition that is dear and seldom met would be
     * tested on millions of shallow positions before the page was full.
     */
    private static int firstFloor(List<TableSegment> segments, Condition condition, int room, int page) {
        if (condition.asks(Field.MUTUAL) && !readsSuccessors(condition) && room < page) {
            int sure = floorOfListedZugzwangs(segments, condition, room);
            if (sure != NO_FLOOR) return sure;
        }
        return readsSuccessors(condition) || condition.asks(Field.ZUGZWANG)
                ? floorOfOnePage(segments, early(condition), page)
                : NO_FLOOR;
    }

    /** The code from which on the mutual zugzwangs in the tables' headers alone are enough hits. */
    private static int floorOfListedZugzwangs(List<TableSegment> segments, Condition condition, int room) {
        List<Integer> codes = new ArrayList<>();
        for (Table table : tables(segments)) {
            Features features = segments.get(0).newFeatures();
            for (Zugzwangs.Placement listed : table.summary().zugzwangs().deepest()) {
                int code = table.code(listed.own(), listed.enemy());
                features.position().own = listed.own();
                features.position().enemy = listed.enemy();
                features.setClass(code);
                if (condition.test(features)) codes.add(code);
            }
        }
        codes.sort(Comparator.reverseOrder());
        return codes.size() < room ? NO_FLOOR : codes.get(room - 1);
    }

    /** The least code from which on the tables hold at most a page of candidates. */
    private static int floorOfOnePage(List<TableSegment> segments, Condition candidates, int page) {
        NavigableMap<Integer, Long> byCode = new TreeMap<>();
        for (Table table : tables(segments)) {
            for (TableSummary.Bar bar : table.summary().histogram())
                byCode.merge(ValueCode.of(bar.value()), bar.classes(), Long::sum);
        }
        int floor = NO_FLOOR;
        long held = 0;
        for (Map.Entry<Integer, Long> bar :
                byCode.tailMap(ValueCode.DRAW, false).descendingMap().entrySet()) {
            if (Narrowing.byValue(candidates, bar.getKey()).isNever()) continue;
            held += bar.getValue();
            if (held > page) break;
            floor = bar.getKey();
        }
        return floor;
    }

    private static List<Table> tables(List<TableSegment> segments) {
        return segments.stream()
                .flatMap(segment -> segment.table().summarised().stream())
                .distinct()
                .toList();
    }
}
