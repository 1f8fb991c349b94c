package org.sanwu.app.window.board;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.outcomes.OutcomeFault;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Solving;
import org.sanwu.app.window.shell.TablePlan;
import org.sanwu.app.window.shell.WholeGame;
import org.sanwu.db.home.DataFolder;

/**
 * What could be solved to know more of a position.
 *
 * @param words a line on what is lacking
 * @param offer the name of the button, with time and disk; empty if this computer cannot do the work
 * @param running the line to show instead while the work is under way
 */
record TableGap(String words, String offer, Consumer<Solving> start, Function<Solving, Optional<String>> running) {
    /** The whole game, or where that is no help the table of the position or of a move. It reads the disk. */
    static Optional<TableGap> missing(DataFolder folder, Position position) {
        Values values = folder.values(Monitor.NONE);
        Rules rules = position.rules();
        Optional<Material> table = Stream.concat(
                        Stream.of(position),
                        position.phase() == Phase.PLACE
                                ? Stream.empty()
                                : position.legalMoves().stream().map(position::playUnchecked))
                .flatMap(each -> values.missingTable(each).stream())
                .findFirst();
        if (table.filter(small -> small.isWithin(Material.SMALL)).isPresent()) {
            return Optional.of(new TableGap(
                    Text.of("value.solving", table.get()), "", solving -> {}, solving -> Optional.empty()));
        }
        boolean decided = position.phase() == Phase.PLACE
                ? values.known().canSettle(position)
                : values.code(PackedPosition.of(position)) != ValueCode.UNKNOWN;
        Optional<TableGap> whole =
                decided || !OutcomeTables.covers(rules) ? Optional.empty() : wholeGame(folder.tables(), rules);
        return whole.or(() -> table.map(lacking -> unsolved(folder.tables(), rules, lacking, decided)));
    }

    private static Optional<TableGap> wholeGame(TableStore store, Rules rules) {
        WholeGame plan = WholeGame.plan(store, rules);
        if (plan.isSolved() || plan.refusal().isPresent()) return Optional.empty();
        return Optional.of(outcomes(
                rules,
                Text.of("value.notWhole"),
                Text.of("value.solveWhole", plan.cost().time(), plan.cost().disk())));
    }

    private static TableGap outcomes(Rules rules, String words, String offer) {
        return new TableGap(
                words,
                offer,
                solving -> solving.solveWholeGame(rules),
                solving -> Optional.of(Text.of("value.solvingWhole")).filter(line -> solving.isSolvingOutcomes(rules)));
    }

    private static TableGap unsolved(TableStore store, Rules rules, Material table, boolean decided) {
        TablePlan plan = TablePlan.of(store, rules, table);
        if (plan.refusal().isPresent())
            return lengths(rules, table, decided ? Text.of("value.noLength") : Text.of("value.tooLarge", table), "");
        Estimate cost = plan.cost();
        return lengths(
                rules,
                table,
                decided ? Text.of("value.lengthIn", table) : Text.of("value.notSolved", table),
                Text.of("value.solveFor", table, cost.time(), cost.disk()));
    }

    private static TableGap lengths(Rules rules, Material table, String words, String offer) {
        return new TableGap(
                words,
                offer,
                solving -> solving.solve(rules, table),
                solving ->
                        Optional.of(Text.of("value.solving", table)).filter(line -> solving.isSolving(rules, table)));
    }

    /** The table that the fault calls damaged, without the command that the button replaces. */
    static Optional<TableGap> damaged(Rules rules, Fault fault) {
        if (fault.reason() == OutcomeFault.DAMAGED)
            return Optional.of(outcomes(rules, Text.of("value.damagedOutcomes"), Text.of("value.solveAgain")));
        return fault.details(Material.class).stream()
                .filter(table -> fault.reason() == TableFault.DAMAGED)
                .findFirst()
                .map(table -> lengths(rules, table, Text.of("value.damaged", table), Text.of("value.solve", table)));
    }
}
