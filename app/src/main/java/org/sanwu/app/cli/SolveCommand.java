package org.sanwu.app.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.solver.Cluster;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve")
final class SolveCommand extends SanwuCommand {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,15}(?:\\.[0-9]+)?) ?(?:([kmgt])i?)?b?");

    @Parameters(index = "0", paramLabel = "RULES", descriptionKey = "rules")
    String rulesName = "";

    @Parameters(index = "1", paramLabel = "AvB", descriptionKey = "table")
    String table = "";

    @Option(names = "--threads", paramLabel = "N")
    @Nullable
    Integer threads;

    @Option(names = "--memory", paramLabel = "SIZE")
    @Nullable
    String memory;

    @Option(names = "--spark", paramLabel = "MASTER")
    @Nullable
    String master;

    @Override
    int run() {
        Rules rules = Notation.rules(rulesName);
        Material goal = Typing.fold(table).equals("all") ? Solver.largest(rules) : Material.parse(rules, table);
        int usual = master == null ? Runtime.getRuntime().availableProcessors() : 1;
        int count = threads == null ? usual : threads;
        CliFault.requireRange("--threads", count, 1, 1024);
        long allowed = memory == null ? Long.MAX_VALUE : bytes(memory);
        Solver solver = new Solver(folder().tables()).withThreads(count);
        if (master == null) {
            solve(solver.withMemory(allowed), rules, goal);
        } else {
            long asked = memory == null ? solver.leastMemory(rules, goal) : allowed;
            try (Cluster cluster = Cluster.connector().connect(master, count, asked)) {
                solve(solver.on(cluster).withMemory(allowed), rules, goal);
            }
        }
        return TableRows.print(this, rules, material -> material.isWithin(goal));
    }

    private void solve(Solver solver, Rules rules, Material goal) {
        solver.requireRoom(rules, goal);
        Estimate estimate = solver.estimate(rules, goal);
        if (!estimate.tables().isEmpty()) tell(master == null ? plan(estimate) : clusterPlan(estimate));
        solver.solve(rules, goal, monitor());
    }

    private static String clusterPlan(Estimate estimate) {
        return Text.of("cli.sparkPlan", estimate.tables().size(), estimate.time(), estimate.memory(), estimate.disk());
    }

    static String plan(Estimate estimate) {
        return Text.of("cli.plan", estimate.tables().size(), estimate.time(), estimate.memory(), estimate.disk());
    }

    /** Says that a table is not solved, with the command that would solve it and its cost. */
    static String advice(Solver solver, Rules rules, Material missing) {
        Estimate cost = solver.estimate(rules, missing);
        return Text.of("cli.notSolved", rules, missing, cost.time(), cost.memory(), cost.disk());
    }

    private static long bytes(String text) {
        Matcher size = SIZE.matcher(Typing.fold(text));
        if (!size.matches()) throw CliFault.NOT_A_SIZE.exception(Typing.excerpt(text));
        int power = size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2)) + 1;
        return (long) (Double.parseDouble(size.group(1)) * (1L << (10 * power)));
    }
}
