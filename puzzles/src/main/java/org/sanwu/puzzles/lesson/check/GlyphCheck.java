package org.sanwu.puzzles.lesson.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.lesson.marks.LessonFault;

/**
 * Holds a node's glyphs against the solver, by result and never by length. {@code !?} and {@code ?!} are matters of
 * taste and are left alone.
 */
record GlyphCheck(Place place, Values values, Remarks remarks) {
    private static final Set<Glyph> PRAISE = Set.of(Glyph.GOOD, Glyph.BRILLIANT, Glyph.ONLY_MOVE);
    private static final Set<Glyph> BLAME = Set.of(Glyph.MISTAKE, Glyph.BLUNDER);

    /** Returns how many glyphs say something that can be true or false. */
    int run() {
        int judged = 0;
        for (Glyph glyph : place.annotations().glyphs()) {
            if (glyph.symbol().equals(Glyph.ZUGZWANG.symbol()))
                remarks.verify(place.position(), glyph, () -> zugzwang(glyph));
            else if (!place.isRoot() && (PRAISE.contains(glyph) || BLAME.contains(glyph)))
                remarks.verify(place.position(), glyph, () -> move(glyph));
            else continue;
            judged++;
        }
        return judged;
    }

    private void move(Glyph glyph) {
        Side side = place.mover();
        Position from = place.parent().position();
        Optional<Proof> after = values.prove(place.position());
        // A move that wins has spoilt nothing, whatever is known of the position before it.
        Optional<Proof> before = after.filter(worth -> worth.isWinFor(side)).or(() -> values.prove(from));
        if (after.isEmpty() || before.isEmpty()) {
            remarks.doubt(after.isEmpty() ? place.position() : from, glyph);
        } else if (after.get().seenBy(side).spoils(before.get())) {
            if (PRAISE.contains(glyph))
                remarks.wrong(LessonFault.PRAISED_MISTAKE.with(glyph, before.get(), after.get()));
        } else if (BLAME.contains(glyph)) {
            remarks.wrong(LessonFault.BLAMED_GOOD_MOVE.with(glyph, after.get()));
        } else if (glyph.equals(Glyph.ONLY_MOVE)) {
            onlyMove(from, after.get().outcomeFor(side));
        }
    }

    private void onlyMove(Position from, Outcome result) {
        List<Move> rivals = new ArrayList<>();
        Optional<Position> unknown = Optional.empty();
        for (Move move : from.legalMoves()) {
            // Another choice of take is not what a reader means by another move.
            boolean same = move.to() != null
                    && move.taking(List.of()).equals(place.move().taking(List.of()));
            if (same || move.equals(place.move())) continue;
            Position after = from.playUnchecked(move);
            Optional<Proof> worth = values.prove(after);
            if (worth.isEmpty()) unknown = Optional.of(after);
            else if (worth.get().outcomeFor(from.turn()) == result) rivals.add(move);
        }
        if (!rivals.isEmpty()) remarks.wrong(LessonFault.NOT_THE_ONLY_MOVE.with(rivals));
        else unknown.ifPresent(position -> remarks.doubt(position, Glyph.ONLY_MOVE));
    }

    private void zugzwang(Glyph glyph) {
        Position position = place.position();
        Side side = position.turn();
        Setup waited = position.setup().withTurn(side.other());
        if (position.phase() != Phase.MOVE || !waited.faults().isEmpty()) {
            remarks.doubt(position, glyph);
            return;
        }
        Optional<Proof> moving = values.prove(position);
        Optional<Proof> waiting = values.prove(waited.validate());
        if (moving.isEmpty() || waiting.isEmpty())
            remarks.doubt(moving.isEmpty() ? position : waited.validate(), glyph);
        else if (waiting.get().outcomeFor(side).compareTo(moving.get().outcomeFor(side)) <= 0)
            remarks.wrong(LessonFault.NO_ZUGZWANG.with(side));
    }
}
