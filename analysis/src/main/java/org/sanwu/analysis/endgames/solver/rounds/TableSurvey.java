package org.sanwu.analysis.endgames.solver.rounds;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/** The first pass over a whole table of a game without bans. It reads the takes from the table below. */
final class TableSurvey implements Survey {
    private final SliceIndex work;
    private final Slides slides;
    private final Takes takes;
    private final KnownCodes smaller;
    private final @Nullable Table afterTake;
    private final PackedPosition position;
    private final int[] closers;
    private final int[] codes;

    /** {@code work} is the index of the table's twin. */
    TableSurvey(Rules rules, SliceIndex work, TableStore store) {
        this.work = work;
        slides = Slides.of(rules, work);
        takes = new Takes(work);
        smaller = new KnownCodes(store, rules);
        int left = work.outer().size() - 1;
        afterTake = left < Material.LEAST
                ? null
                : store.table(rules, new Material(left, work.inner().size()));
        position = new PackedPosition(rules);
        closers = new int[work.plainSlots() + 1];
        codes = new int[work.plainSlots()];
    }

    @Override
    public void survey(int slice, Findings findings) {
        int room = work.outer().room(slice);
        slides.enter(room);
        int count = slides.survey(findings.open, findings.start, closers);
        takes.best(room, closers, count, afterTake, codes);
        findings.draft.reserve(count + 1);
        for (int i = 0; i < count; i++) findings.draft.add(Agenda.capture(codes[i]), closers[i]);
        position.enemy = position.board.all() & ~room;
        for (int slot = 0; slot < codes.length; slot++) {
            if (findings.open[findings.start + slot] != 0) continue;
            position.own = work.plainStones(slice, slot);
            findings.put(slot, 0, smaller.blocked(position));
        }
    }
}
