package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.KeyMove;
import org.sanwu.analysis.endgames.features.Sacrifices;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.slices.BanFreeSlices;

/**
 * Finds wins by a sacrifice backwards. An offer leaves the enemy lost although it can take. That is rare and needs no
 * probe to tell, so only the positions one slide before those are tested. The order is that of a {@link DepthPass}.
 */
final class OfferPass {
    private static final Condition OFFERS = FieldTerm.is(Field.KEY, Field.number(KeyMove.OFFERS));
    private static final Condition WINS = FieldTerm.result(Outcome.WIN);

    /** Into how many parts a table is cut, for the cores to share. */
    private static final int PARTS = 8;

    private final List<SegmentSearch> searches;
    private final Condition condition;
    private final PackedPosition before;
    private final Sacrifices sacrifices;

    /** By depth, the positions after an offer: the mover's stones in the high half, the offering side's in the low. */
    private final NavigableMap<Integer, LongStream.Builder> afterOffers = new TreeMap<>();

    /** By depth, hits that were found forwards: the segment in the high half, the document in the low. */
    private final NavigableMap<Integer, LongStream.Builder> known = new TreeMap<>();

    OfferPass(List<TableSegment> segments, Condition condition) {
        searches = SegmentSearch.each(segments, condition);
        this.condition = condition;
        before = new PackedPosition(segments.get(0).rules());
        sacrifices = new Sacrifices(before.rules);
    }

    /** A shape rules out more by itself. Each table must be one segment, and none may hold bans. */
    static boolean suits(List<TableSegment> segments, Condition condition) {
        return condition.conjuncts().containsAll(List.of(OFFERS, WINS))
                && condition.leaves().noneMatch(ShapeTerm.class::isInstance)
                && !segments.isEmpty()
                && segments.stream()
                        .allMatch(segment -> segment.table() instanceof BanFreeSlices table
                                && segment.maxDoc() == (long) table.count() * table.slots());
    }

    /** Hands over the first hits whose depth lies in the range, and returns their number. */
    int run(FieldTerm depths, int room, Consumer<Hit> sink, Monitor monitor) {
        List<Runnable> scans = new ArrayList<>();
        for (int segment = 0; segment < searches.size(); segment++) plan(segment, depths, scans);
        try (Crew crew = new Crew(Runtime.getRuntime().availableProcessors(), monitor)) {
            crew.forEach(scans.size(), (worker, scan) -> scans.get(scan).run());
        }
        int found = 0;
        while (found < room && !(afterOffers.isEmpty() && known.isEmpty())) {
            int depth = Math.max(
                    afterOffers.isEmpty() ? 0 : afterOffers.lastKey() + 1, known.isEmpty() ? 0 : known.lastKey());
            LongStream.Builder places = Objects.requireNonNullElseGet(known.remove(depth), LongStream::builder);
            LongStream.Builder after = afterOffers.remove(depth - 1);
            if (after != null) after.build().forEach(stones -> takeBack((int) (stones >>> 32), (int) stones, places));
            long[] sorted = places.build().sorted().toArray();
            for (int i = 0; i < sorted.length && found < room; i++) {
                if (i > 0 && sorted[i] == sorted[i - 1]) continue;
                SegmentSearch search = searches.get((int) (sorted[i] >>> 32));
                int doc = (int) sorted[i];
                int code = search.segment.code(doc);
                if (code != depth + 1 || !search.scorer.matches(doc, code)) continue;
                sink.accept(search.segment.hit(doc, code));
                found++;
            }
        }
        return found;
    }

    private void plan(int index, FieldTerm depths, List<Runnable> scans) {
        TableSegment segment = searches.get(index).segment;
        if (segment.table().material().own() == Material.LEAST) return;
        Condition lostAnyway = Condition.all(List.of(
                FieldTerm.result(Outcome.LOSS),
                new FieldTerm(Field.DEPTH, depths.least() - 1, depths.most() - 1),
                new FieldTerm(Field.OWN_THREATS, 1, FieldTerm.OPEN)));
        for (TableSegment twin : segment.twin())
            inParts(twin, lostAnyway, () -> new SegmentSearch.Visit(this::noteOffer), scans);
        if (before.rules.reformBan() == 0) return;
        // An offer out of a formed pattern leads to a ban, so the few positions that have one are tested forwards.
        Condition withPattern =
                Condition.all(List.of(condition, depths, new FieldTerm(Field.OWN_PATTERNS, 1, FieldTerm.OPEN)));
        Supplier<SegmentSearch.Taker> keep = () -> new SegmentSearch.Taker() {
            @Override
            void take(int doc, int code) {
                add(known, ValueCode.plies(code), index, doc);
            }
        };
        inParts(segment, withPattern, keep, scans);
    }

    private static void inParts(
            TableSegment segment, Condition wanted, Supplier<SegmentSearch.Taker> taker, List<Runnable> scans) {
        int step = segment.slots() * (segment.table().count() / PARTS + 1);
        for (long start = 0; start < segment.maxDoc(); start += step) {
            int from = (int) start;
            int to = (int) Math.min(start + step, segment.maxDoc());
            scans.add(() -> new SegmentSearch(segment, wanted).collect(taker.get(), from, to));
        }
    }

    private void noteOffer(Features lost) {
        add(afterOffers, lost.get(Field.DEPTH), lost.position().own, lost.position().enemy);
    }

    private synchronized void add(Map<Integer, LongStream.Builder> byDepth, int depth, int high, int low) {
        byDepth.computeIfAbsent(depth, unused -> LongStream.builder()).add(((long) high << 32) | low);
    }

    /** Adds the place of each position from which an offer leads to these stones. With four stones nobody flies. */
    private void takeBack(int enemy, int stones, LongStream.Builder places) {
        Material material = new Material(Integer.bitCount(stones), Integer.bitCount(enemy));
        int index = 0;
        while (!searches.get(index).segment.table().material().equals(material)) index++;
        TableSegment segment = searches.get(index).segment;
        segment.throwIfCancelled();
        Board board = before.board;
        before.enemy = enemy;
        for (int moved = stones & ~board.pointsOf(board.formed(stones)); moved != 0; moved &= moved - 1) {
            int to = Integer.numberOfTrailingZeros(moved);
            for (int rest = board.neighbours(to) & ~(stones | enemy); rest != 0; rest &= rest - 1) {
                int from = Integer.numberOfTrailingZeros(rest);
                before.own = stones ^ (1 << to) ^ (1 << from);
                if (sacrifices.offers(before, PackedMove.of(from, to, 0)))
                    places.add(((long) index << 32) | ((BanFreeSlices) segment.table()).place(before.own, enemy));
            }
        }
    }
}
