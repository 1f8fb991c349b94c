package org.sanwu.app.window.shell;

import java.util.Optional;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.text.Text;

/**
 * What solving a table with lengths would take on this computer.
 *
 * @param refusal why this computer cannot do it, if it cannot
 */
public record TablePlan(Estimate cost, Optional<Fault> refusal) {
    /** Looks at the disk, so call it from a job. */
    public static TablePlan of(TableStore store, Rules rules, Material material) {
        Solver solver = new Solver(store);
        Estimate cost = solver.estimate(rules, material);
        try {
            solver.requireRoom(rules, material);
            return new TablePlan(cost, Optional.empty());
        } catch (FaultException e) {
            return new TablePlan(cost, Optional.of(e.fault()));
        }
    }

    /** The refusal for the window: the fault's own words may advise an option of the command line. */
    public static String words(Fault refusal) {
        return refusal.reason() == TableFault.TOO_LITTLE_MEMORY
                ? Text.of(
                        "tables.tooLittleMemory",
                        refusal.details(ByteSize.class).get(1))
                : Text.describe(refusal);
    }
}
