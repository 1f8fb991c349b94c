package org.sanwu.app.window.shell;

import java.util.Optional;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;

/**
 * What solving a game's outcome tables would take on this computer.
 *
 * @param stones the most that fit, which is all of them unless there is a refusal
 * @param refusal why the whole game cannot be solved
 */
public record WholeGame(Rules rules, int stones, Estimate cost, Optional<Fault> refusal) {
    /** Looks at the disk, so call it from a job. The rules must be ones that {@link OutcomeTables#covers}. */
    public static WholeGame plan(TableStore store, Rules rules) {
        OutcomeSolver solver = new OutcomeSolver(store);
        int most = OutcomeTables.mostStones(rules);
        try {
            solver.requireRoom(rules, most);
            return new WholeGame(rules, most, solver.estimate(rules, most), Optional.empty());
        } catch (FaultException e) {
            Optional<Integer> fitting =
                    e.fault().details(Integer.class).stream().skip(1).findFirst();
            return new WholeGame(
                    rules,
                    fitting.orElse(0),
                    fitting.map(stones -> solver.estimate(rules, stones)).orElse(Estimate.NOTHING),
                    Optional.of(e.fault()));
        }
    }

    public boolean isSolved() {
        return refusal.isEmpty() && cost.tables().isEmpty();
    }

    /** The offer with its time and disk, or why there is none. */
    public String words() {
        if (cost.tables().isEmpty())
            return refusal.map(Text::describe).orElseGet(() -> Text.of("outcomes.solved", rules.game()));
        return refusal.isEmpty()
                ? Text.of("outcomes.offer", rules.game(), cost.time(), cost.disk())
                : Text.of("outcomes.offerPart", rules.game(), stones, cost.time(), cost.disk());
    }

    /** The name of the button that accepts the offer. */
    public String verb() {
        return refusal.isEmpty() ? Text.of("outcomes.solve") : Text.of("outcomes.solvePart", stones);
    }

    /** Accepts the offer, which is of as many stones as fit. */
    public void start(Solving solving) {
        solving.solveOutcomes(rules, stones);
    }
}
