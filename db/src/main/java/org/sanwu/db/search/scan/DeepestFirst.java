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
import org.sanwu.analysis.endgames.features.Later;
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

    /** Each band of depths costs a pass over the tables, and holds up to this many times the candidates of those above. */
    private static final int BAND_GROWTH = 4;

    /** An {@link OfferPass} takes wider bands, and only so many, as it holds all that it finds in one. */
    private static final int BACKWARD_PAGES = 8;

    private static final int BACKWARD_BANDS = 4;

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
        boolean backwards = OfferPass.suits(segments, condition);
        List<Integer> floors = limit == 0 || limit > page
                ? List.of()
                : backwards
                        ? floorsOfBands(segments, early(condition), backwardPages(condition) * page)
                        : floors(segments, condition, (int) limit, page);
        for (int band = 0; band < floors.size() && found < limit; band++) {
            int floor = floors.get(band);
            int room = (int) (limit - found);
            Condition deep = new FieldTerm(Field.DEPTH, ValueCode.plies(floor), FieldTerm.OPEN);
            if (backwards && band < BACKWARD_BANDS) {
                int most = band == 0 ? FieldTerm.OPEN : ValueCode.plies(floors.get(band - 1)) - 1;
                found += new OfferPass(segments, condition)
                        .run(new FieldTerm(Field.DEPTH, ValueCode.plies(floor), most), room, sink, monitor);
            } else {
                boolean inTurn = band == 0 && readsSuccessors(condition);
                Condition candidates = Condition.all(List.of(deep, inTurn ? early(rest) : rest));
                List<SegmentSearch> confirmations = inTurn ? SegmentSearch.each(segments, rest) : List.of();
                found += new DepthPass(
                                SegmentSearch.each(segments, candidates),
                                confirmations,
                                DepthPass.START,
                                floor,
                                room,
                                sink)
                        .run(monitor);
            }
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

    /** What must also happen later is rarer still, so its page will not be filled from the first band. */
    private static long backwardPages(Condition condition) {
        boolean rare = condition.conjuncts().stream().anyMatch(Later.class::isInstance);
        return (long) BACKWARD_PAGES * (rare ? BAND_GROWTH : 1);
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
     * Falling codes above which the hits are likely to lie. Without them, a condition that is dear and seldom met would be
     * tested on millions of shallow positions before the page was full.
     */
    private static List<Integer> floors(List<TableSegment> segments, Condition condition, int room, int page) {
        if (condition.asks(Field.MUTUAL) && !readsSuccessors(condition) && room < page) {
            int sure = floorOfListedZugzwangs(segments, condition, room);
            if (sure != NO_FLOOR) return List.of(sure);
        }
        return readsSuccessors(condition) || condition.asks(Field.ZUGZWANG)
                ? floorsOfBands(segments, early(condition), page)
                : List.of();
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

    /** The least codes from which on the tables hold at most a page of candidates, and then ever more pages. */
    private static List<Integer> floorsOfBands(List<TableSegment> segments, Condition candidates, long page) {
        NavigableMap<Integer, Long> byCode = new TreeMap<>();
        for (Table table : tables(segments)) {
            for (TableSummary.Bar bar : table.summary().histogram())
                byCode.merge(ValueCode.of(bar.value()), bar.classes(), Long::sum);
        }
        List<Integer> floors = new ArrayList<>();
        int floor = NO_FLOOR;
        long held = 0;
        long most = page;
        for (Map.Entry<Integer, Long> bar :
                byCode.tailMap(ValueCode.DRAW, false).descendingMap().entrySet()) {
            if (Narrowing.byValue(candidates, bar.getKey()).isNever()) continue;
            held += bar.getValue();
            if (held > most && floor != NO_FLOOR) floors.add(floor);
            if (held > most && floor == NO_FLOOR) return floors;
            while (held > most) most *= BAND_GROWTH;
            floor = bar.getKey();
        }
        if (floor != NO_FLOOR) floors.add(floor);
        return floors;
    }

    private static List<Table> tables(List<TableSegment> segments) {
        return segments.stream()
                .flatMap(segment -> segment.table().summarised().stream())
                .distinct()
                .toList();
    }
}
