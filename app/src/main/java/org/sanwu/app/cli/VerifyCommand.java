package org.sanwu.app.cli;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Verifier;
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
        List<Material> tables =
                Typing.fold(table).equals("all") ? store.solved(rules) : List.of(Material.parse(rules, table));
        if (tables.isEmpty()) {
            tell(Text.of("cli.noTables", rules));
            return FAILED;
        }
        Verifier verifier = new Verifier(store, threads, sample == null ? Verifier.ALL : sample);
        int status = DONE;
        for (Material material : tables) {
            monitor().stage(Text.of("cli.verifying", material));
            Optional<String> fault = verifier.fault(rules, material, monitor()).map(Text::describe);
            if (tsv()) row(material, fault.orElse("ok"));
            else
                out().println(fault.orElseGet(
                        () -> sample == null ? Text.of("cli.verified", material) : Text.of("cli.sampled", material)));
            out().flush();
            if (fault.isPresent()) status = FAILED;
        }
        return status;
    }
}
