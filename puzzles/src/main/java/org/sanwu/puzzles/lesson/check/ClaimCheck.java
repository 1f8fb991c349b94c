package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.engine.search.ForcedWin;
import org.sanwu.analysis.engine.search.Turns;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.LessonFault;

/** Holds a node's claims against the solver. */
final class ClaimCheck {
    private ClaimCheck() {}

    /** Returns how many claims there are. */
    static int run(Place place, Referee referee, Remarks remarks) {
        Claim.faults(place.annotations()).forEach(remarks::wrong);
        List<Claim> claims = Claim.of(place.annotations());
        for (Claim claim : claims) check(claim, place.position(), referee, remarks);
        return claims.size();
    }

    private static void check(Claim claim, Position position, Referee referee, Remarks remarks) {
        Optional<Worth> worth = referee.worth(position);
        if (worth.isPresent() && worth.get().outcome(position.turn()) != claim.outcome()) {
            remarks.wrong(LessonFault.FALSE_CLAIM.with(claim, worth.get()));
        } else if (claim.precision() == Claim.Precision.ANY_LENGTH) {
            if (worth.isEmpty()) remarks.doubt(position, claim);
        } else {
            try {
                Optional<Worth> exact = worth.filter(Worth::shortest);
                compare(claim, exact.isPresent() ? exact : search(claim, position, referee), remarks);
            } catch (Referee.TooDeep undecided) {
                remarks.doubt(position, claim);
            }
        }
    }

    private static Optional<Worth> search(Claim claim, Position position, Referee referee) throws Referee.TooDeep {
        Side winner = claim.winner(position);
        int moves = claim.precision() == Claim.Precision.WITHIN
                ? claim.length()
                : Turns.within(position, winner, claim.length());
        return referee.winWithin(position, winner, moves).map(win -> new Worth(Optional.of(win), true));
    }

    private static void compare(Claim claim, Optional<Worth> exact, Remarks remarks) {
        if (exact.isEmpty()) {
            remarks.wrong(LessonFault.NO_WIN_SO_QUICK.with(claim));
            return;
        }
        ForcedWin win = exact.get().win().orElseThrow();
        boolean holds = claim.precision() == Claim.Precision.WITHIN
                ? win.moves() <= claim.length()
                : win.plies() == claim.length();
        if (!holds) remarks.wrong(LessonFault.FALSE_CLAIM.with(claim, exact.get()));
    }
}
