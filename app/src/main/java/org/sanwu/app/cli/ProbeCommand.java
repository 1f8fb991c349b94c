package org.sanwu.app.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "probe")
final class ProbeCommand extends SanwuCommand {
    @Parameters(paramLabel = "POSITION", descriptionKey = "position")
    String position = "";

    @Option(names = "--solve")
    boolean solve;

    private final Set<TableId> advised = new HashSet<>();

    @Override
    int run() {
        return eachPosition(position, this::answer);
    }

    private int answer(Position at) {
        Tablebase tables = tablebase();
        Solver solver = new Solver(folder().tables());
        Probe probe = tables.probe(at);
        while (solve && probe instanceof Probe.NotBuilt missing) {
            tell(SolveCommand.plan(solver.estimate(at.rules(), missing.material())));
            solver.solve(at.rules(), missing.material(), monitor());
            probe = tables.probe(at);
        }
        if (probe instanceof Probe.Damaged damaged) throw new FaultException(List.of(damaged.fault()));
        if (tsv()) row(at, probe.known());
        else explain(at, probe, tables);
        if (probe instanceof Probe.NotBuilt missing && advised.add(new TableId(at.rules(), missing.material()))) {
            say(SolveCommand.advice(solver, at.rules(), missing.material()));
        }
        return DONE;
    }

    private void explain(Position at, Probe probe, Tablebase tables) {
        List<MoveValue> moves = probe instanceof Probe.Solved ? tables.moves(at) : List.of();
        Columns list = new Columns(2);
        for (MoveValue move : moves) {
            if (move.probe() instanceof Probe.Damaged damaged) throw new FaultException(List.of(damaged.fault()));
            list.add("  " + move.move(), words(move.probe(), at));
        }
        List<Move> line = tables.bestLine(at);
        TextBoard.print(out(), at);
        out().println(probe instanceof Probe.OutOfRange ? Text.of("cli.placing") : words(probe, at));
        if (!moves.isEmpty()) out().println();
        list.print(out());
        if (!line.isEmpty())
            out().println("\n" + Text.of("cli.bestLine", MovePath.of(line).toString()));
    }

    private static String words(Probe probe, Position at) {
        return probe.known().map(value -> Text.value(value, at.turn())).orElseGet(() -> Text.of("cli.unknown"));
    }
}
