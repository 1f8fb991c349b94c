package org.sanwu.app.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "probe")
final class ProbeCommand extends PositionCommand {

    @Option(names = "--solve")
    boolean solve;

    private final Set<TableId> advised = new HashSet<>();

    @Override
    int answer(Position at) {
        Values values = values();
        Solver solver = new Solver(folder().tables());
        Optional<Proof> value = values.inTables(at);
        Optional<Material> missing = values.missingTable(at);
        while (solve && missing.isPresent()) {
            tell(SolveCommand.plan(solver.estimate(at.rules(), missing.get())));
            solver.solve(at.rules(), missing.get(), monitor());
            value = values.inTables(at);
            missing = values.missingTable(at);
        }
        if (tsv()) row(at, result(value), plies(value));
        else explain(at, values);
        missing.filter(table -> advised.add(new TableId(at.rules(), table)))
                .ifPresent(table -> say(SolveCommand.advice(solver, at.rules(), table)));
        return DONE;
    }

    private void explain(Position at, Values values) {
        Optional<Proof> value = values.lookUp(at);
        List<RatedMove> moves = value.isPresent() ? values.moves(at) : List.of();
        List<Move> line = values.bestLine(at);
        TextBoard.print(out(), at);
        out().println(value.isEmpty() && at.phase() == Phase.PLACE ? Text.of("cli.placing") : words(value));
        if (!moves.isEmpty()) out().println();
        Columns list = new Columns(2);
        moves.forEach(rated -> list.add("  " + rated.move(), words(rated.proof())));
        list.print(out());
        if (!line.isEmpty())
            out().println("\n" + Text.of("cli.bestLine", MovePath.of(line).toString()));
    }
}
