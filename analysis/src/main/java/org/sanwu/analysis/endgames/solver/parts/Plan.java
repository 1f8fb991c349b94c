package org.sanwu.analysis.endgames.solver.parts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.numbering.Kept;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** The steps that solve a unit with bans. Each comes after those whose parts it reads. */
public final class Plan {
    private static final Kept<Plan> KEPT = new Kept<>();
    private static final long WIDEST_BAND = 1 << 26;

    private final Rules rules;
    private final long band;
    private final double work;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Part, Integer> makers = new LinkedHashMap<>();

    /** The same in any process and with any memory, so that a solve can go on under other limits than it began with. */
    public static Plan of(Rules rules, Material unit) {
        return KEPT.get(() -> new Plan(rules, unit, band(rules, unit)), rules, unit);
    }

    /** No forward pass fills much more than {@code band} slots. */
    Plan(Rules rules, Material unit, long band) {
        this.rules = rules;
        this.band = band;
        List<TableId> tables = TableId.unit(rules, unit);
        for (TableId table : tables) addTakes(table);
        TableId table = tables.get(0);
        TableId twin = tables.get(tables.size() - 1);
        for (Span own : SideGraph.of(rules, unit.own()).kinds) {
            for (Span enemy : SideGraph.of(rules, unit.enemy()).kinds) {
                if (tables.size() == 2 || enemy.first() <= own.first())
                    addTwins(Stream.of(new Part(table, false, own, enemy), new Part(twin, false, enemy, own))
                            .distinct()
                            .toList());
            }
        }
        for (TableId each : tables)
            add(new TableStep(each, made(part -> part.table().equals(each) && !part.beforeTake())));
        work = steps.stream().mapToDouble(Step::work).sum();
    }

    /** Small beside what the rounds hold, which cannot be cut. On a full board that is little, and bands stay few. */
    private static long band(Rules rules, Material unit) {
        TableId table = new TableId(rules, unit);
        Span own = SideGraph.of(rules, unit.own()).places.all();
        Span enemy = SideGraph.of(rules, unit.enemy()).places.all();
        long slots = new Part(table, false, own, enemy).slots();
        return Math.min(WIDEST_BAND, Math.max(patternFreeSlots(table) / 2, slots / 32));
    }

    /** The size of a table's part in which neither side has a pattern or a ban. */
    static long patternFreeSlots(TableId table) {
        Span own = SideGraph.of(table.rules(), table.material().own()).kinds.get(0);
        Span enemy = SideGraph.of(table.rules(), table.material().enemy()).kinds.get(0);
        return new Part(table, false, own, enemy).slots();
    }

    private void addTakes(TableId table) {
        Span victims = SideGraph.of(rules, table.material().own()).places.all();
        Span closers = SideGraph.of(rules, table.material().enemy()).closers();
        for (Part part : new Part(table, true, victims, closers).bands(band)) add(new TakeStep(part));
    }

    private void addTwins(List<Part> twins) {
        if (twins.stream().noneMatch(Plan::moverIsBanned)) {
            add(new RoundsStep(
                    twins,
                    twins.stream()
                            .map(part -> successors(part, part.rowSide().exits))
                            .toList()));
            return;
        }
        // A mover without a ban may stay in its kind, and so needs the twin first.
        for (Part whole : moverIsBanned(twins.get(0)) ? twins : List.of(twins.get(1), twins.get(0))) {
            List<Part> reads = successors(whole, whole.rowSide().slides);
            for (Part part : whole.bands(band)) add(new ForwardStep(part, reads));
        }
    }

    private static boolean moverIsBanned(Part part) {
        return part.rowSide().isBanned(part.rows());
    }

    /** The parts that these moves lead to from a part. */
    private List<Part> successors(Part from, Links moves) {
        BitSet reached = moves.reached(from.rows());
        int classes = from.rowSide().places.all().size();
        Material twin = from.table().material().twin();
        return made(part -> {
            int offset = part.beforeTake() ? classes : 0;
            int next = reached.nextSetBit(offset + part.columns().first());
            return part.table().material().equals(twin)
                    && part.rows().overlaps(from.columns())
                    && next >= 0
                    && next < offset + part.columns().end();
        });
    }

    private List<Part> made(Predicate<Part> wanted) {
        return makers.keySet().stream().filter(wanted).toList();
    }

    private void add(Step step) {
        for (Part part : step.writes()) makers.put(part, steps.size());
        steps.add(step);
    }

    /** About how many slots the parts have in these rows. */
    static double slotsInRows(List<Part> parts, Span rows) {
        return parts.stream()
                .mapToDouble(part ->
                        (double) part.slots() * rows.size() / part.rows().size())
                .sum();
    }

    public int size() {
        return steps.size();
    }

    /** The earlier steps that a step needs. */
    public List<Integer> inputs(int step) {
        return steps.get(step).reads().stream()
                .map(part -> Objects.requireNonNull(makers.get(part)))
                .distinct()
                .toList();
    }

    /** The step's share of the unit's time. */
    public double share(int step) {
        return steps.get(step).work() / work;
    }

    /** The steps whose files are missing. Scratch files are read for their checksums. */
    public List<Integer> unfinished(TableStore store, Path scratchFolder, Monitor monitor) {
        try (DiskScratch scratch = new DiskScratch(scratchFolder)) {
            return IntStream.range(0, size())
                    .filter(step -> !isWritten(steps.get(step), store) && isMissing(steps.get(step), scratch, monitor))
                    .boxed()
                    .toList();
        }
    }

    private static boolean isMissing(Step step, DiskScratch scratch, Monitor monitor) {
        return step.writes().isEmpty() || !step.writes().stream().allMatch(part -> scratch.has(part, monitor));
    }

    /** A sound twin stays as it is, for it may be open. */
    private boolean isWritten(Step step, TableStore store) {
        return step instanceof TableStep last && store.has(rules, last.table().material());
    }

    /** Runs one step, from files to files. */
    public void run(int step, TableStore store, Path scratchFolder, Crew crew, Monitor monitor) {
        try (Scratch scratch = new DiskScratch(scratchFolder)) {
            steps.get(step).run(new Workshop(rules, store, scratch, crew), monitor);
        }
    }

    /** Runs all steps, and keeps their parts in memory. */
    public void runAll(TableStore store, Crew crew, Monitor monitor) {
        try (Scratch scratch = new MemoryScratch()) {
            double done = 0;
            for (int step = 0; step < size(); step++) {
                monitor.progress(done);
                if (isWritten(steps.get(step), store)) continue;
                steps.get(step).run(new Workshop(rules, store, scratch, crew), monitor.part(done, share(step)));
                done += share(step);
            }
        }
    }
}
