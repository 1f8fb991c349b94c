package org.sanwu.app.window.search;

import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.TablePlan;
import org.sanwu.app.window.shell.WholeGame;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;

/** Tells what solving a table would cost, and solves it if the user agrees. */
final class SolveOffer {
    private SolveOffer() {}

    static void make(Workbench workbench, Rules rules, Material table) {
        workbench
                .jobs()
                .quietly(monitor -> TablePlan.of(workbench.folder().tables(), rules, table))
                .onDone(plan -> {
                    String title = Text.of("search.solveQuestion", name(rules, table));
                    Estimate cost = plan.cost();
                    String words = Text.of("search.solvePlan", cost.tables(), cost.time(), cost.memory(), cost.disk());
                    if (plan.refusal().isPresent())
                        Dialogs.tell(
                                workbench.window(),
                                Icons.INFO,
                                title,
                                TablePlan.words(plan.refusal().get()));
                    else if (Dialogs.confirm(workbench.window(), title, words, Text.of("search.solve")))
                        workbench.solving().solve(rules, table);
                });
    }

    /** The same for all outcome tables, which are enough for a query that needs no lengths. */
    static void wholeGame(Workbench workbench, Rules rules) {
        workbench
                .jobs()
                .quietly(monitor -> WholeGame.plan(workbench.folder().tables(), rules))
                .onDone(plan -> {
                    String title = Text.of("search.wholeGameQuestion");
                    if (plan.cost().tables().isEmpty())
                        Dialogs.tell(workbench.window(), Icons.INFO, title, plan.words());
                    else if (Dialogs.confirm(workbench.window(), title, plan.words(), plan.verb()))
                        plan.start(workbench.solving());
                });
    }

    /** The table, with its rules unless they are the usual ones. */
    static String name(Rules rules, Material table) {
        return rules.equals(rules.game().rules()) ? table.toString() : table + " (" + rules + ")";
    }
}
