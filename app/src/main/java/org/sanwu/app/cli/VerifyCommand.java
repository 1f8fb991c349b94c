package org.sanwu.app.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeVerifier;
import org.sanwu.analysis.endgames.solver.Verifier;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify")
final class VerifyCommand extends SanwuCommand {
    @Parameters(index = "0", paramLabel = "RULES", descriptionKey = "rules")
    String rulesName = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "AvB", descriptionKey = "table")
    String table = "all";

    @Option(names = "--sample", paramLabel = "N")
    @Nullable
    Long sample;

    @Option(names = "--threads", paramLabel = "N")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    int run() {
        Rules rules = Notation.rules(rulesName);
        if (sample != null) CliFault.requireRange("--sample", sample, 1, Long.MAX_VALUE);
        CliFault.requireRange("--threads", threads, 1, 1024);
        TableStore store = folder().tables();
        List<Material> tables = store.solved(rules);
        List<Integer> layers = store.outcomes().solved(rules);
        if (!Typing.fold(table).equals("all")) {
            Material named = Material.parse(rules, table);
            layers = layers.stream()
                    .filter(stones -> stones == named.own() + named.enemy())
                    .toList();
            tables = layers.isEmpty() || tables.contains(named) ? List.of(named) : List.of();
        }
        if (tables.isEmpty() && layers.isEmpty()) {
            tell(Text.of("cli.noTables", rules));
            return FAILED;
        }
        long size = sample == null ? Verifier.ALL : sample;
        boolean sound = true;
        for (Material material : tables) {
            sound &= report(
                    material, material, () -> new Verifier(store, threads, size).fault(rules, material, monitor()));
        }
        for (int stones : layers) {
            sound &= report(
                    "outcomes-" + stones,
                    new LayerId(rules, stones),
                    () -> new OutcomeVerifier(store, threads, size).fault(rules, stones, monitor()));
        }
        return sound ? DONE : FAILED;
    }

    private boolean report(Object rowName, Object subject, Supplier<Optional<Fault>> check) {
        monitor().stage(Text.of("cli.verifying", subject));
        Optional<String> fault = check.get().map(Text::describe);
        if (tsv()) row(rowName, fault.orElse("ok"));
        else
            out().println(fault.orElseGet(
                    () -> sample == null ? Text.of("cli.verified", subject) : Text.of("cli.sampled", subject)));
        out().flush();
        return fault.isEmpty();
    }
}
