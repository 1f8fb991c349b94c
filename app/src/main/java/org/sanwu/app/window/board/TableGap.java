package org.sanwu.app.window.board;

import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.db.home.DataFolder;

/**
 * What to say of the table that a position lacks.
 *
 * @param fits whether this computer can solve it
 */
record TableGap(Material table, String words, boolean fits) {
    /** The unsolved table of the position, or else one that a move leads into. It reads the disk. */
    static Optional<TableGap> missing(DataFolder folder, Position position) {
        Values values = folder.values(Monitor.NONE);
        return Stream.concat(
                        Stream.of(position),
                        position.phase() == Phase.PLACE
                                ? Stream.empty()
                                : position.legalMoves().stream().map(position::playUnchecked))
                .flatMap(each -> values.missingTable(each).stream())
                .findFirst()
                .map(table -> unsolved(new Solver(folder.tables()), position.rules(), table));
    }

    private static TableGap unsolved(Solver solver, Rules rules, Material table) {
        try {
            solver.requireRoom(rules, table);
        } catch (FaultException noRoom) {
            return new TableGap(table, Text.of("value.tooLarge", table), false);
        }
        Estimate cost = solver.estimate(rules, table);
        return new TableGap(table, Text.of("value.notSolved", table, cost.time(), cost.memory(), cost.disk()), true);
    }

    /** The table that the fault calls damaged, without the command that the button replaces. */
    static Optional<TableGap> damaged(Fault fault) {
        return fault.details(TableFault.Damage.class).stream()
                .findFirst()
                .flatMap(damage -> fault.details(Material.class).stream()
                        .findFirst()
                        .map(table -> new TableGap(table, Text.of("value.damaged", table, damage), true)));
    }
}
