package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.LessonFault;

/** Holds a node's claims against the solver. */
record ClaimCheck(Place place, Values values, Remarks remarks) {

    /** Returns how many claims there are. */
    int run() {
        Claim.faults(place.annotations()).forEach(remarks::wrong);
        List<Claim> claims = Claim.of(place.annotations());
        for (Claim claim : claims) {
            Proof claimed = claim.asProof(place.position());
            remarks.verify(place.position(), claimed, () -> check(claimed, place.position()));
        }
        return claims.size();
    }

    private void check(Proof claim, Position position) {
        Optional<Proof> truth = values.prove(position);
        if (truth.isPresent() && truth.get().outcome() != claim.outcome()) {
            remarks.wrong(LessonFault.FALSE_CLAIM.with(claim, truth.get()));
        } else if (claim.outcome() == Outcome.DRAW || claim.length() == Proof.Length.UNKNOWN) {
            if (truth.isEmpty()) remarks.doubt(position, claim);
        } else {
            Optional<Proof> exact = truth.filter(Proof::isExact)
                    .or(() -> values.winWithin(position, claim.winner().orElseThrow(), claim.moves()));
            if (exact.isEmpty()) remarks.wrong(LessonFault.NO_WIN_SO_QUICK.with(claim));
            else if (claim.isExact()
                    ? exact.get().plies() != claim.plies()
                    : exact.get().moves() > claim.moves())
                remarks.wrong(LessonFault.FALSE_CLAIM.with(claim, exact.get()));
        }
    }
}
