package org.sanwu.app.window.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeVerifier;
import org.sanwu.analysis.endgames.solver.ScratchFolder;
import org.sanwu.analysis.endgames.solver.Verifier;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.catalogue.TableMover;

/** Verifying, deleting, moving and taking in table files, each with its question and its report. One runs at a time. */
final class TableActions {
    private static final long SAMPLE = 100_000;

    private final Workbench workbench;
    private final Runnable listener;
    private Optional<Job<?>> running = Optional.empty();

    /** The listener runs when a chore begins or ends. */
    TableActions(Workbench workbench, Runnable listener) {
        this.workbench = workbench;
        this.listener = listener;
    }

    Optional<Job<?>> running() {
        return running;
    }

    private <T> Job<T> start(String title, Function<Monitor, T> work) {
        Job<T> job = workbench.jobs().start(title, work).onEnd(() -> {
            running = Optional.empty();
            listener.run();
        });
        running = Optional.of(job);
        listener.run();
        return job;
    }

    void verify(TableInventory inventory, List<FileId> tables) {
        String title = Text.of("tables.verify.title", tables.size(), tables.get(0));
        int answer = Dialogs.choose(
                workbench.window(),
                Icons.CHECK,
                title,
                Text.of("tables.verify.question", SAMPLE),
                Text.of("tables.verify.sample"),
                Text.of("tables.verify.full"),
                Text.of("shell.cancel"));
        if (answer != 0 && answer != 1) return;
        long sample = answer == 0 ? SAMPLE : Verifier.ALL;
        String passed = Text.of(answer == 0 ? "tables.verify.sampled" : "tables.verify.whole", tables.size());
        start(Text.of("tables.verify.running"), monitor -> faults(inventory, tables, sample, monitor))
                .onDone(faults -> {
                    if (!faults.isEmpty()) tell(Icons.WARNING, Text.of("tables.verify.failed"), lines(faults));
                    else tell(Icons.CHECK, Text.of("tables.verify.passed"), passed);
                });
    }

    private List<Fault> faults(TableInventory inventory, List<FileId> tables, long sample, Monitor monitor) {
        List<Fault> faults = new ArrayList<>();
        ToDoubleFunction<FileId> effort = id -> sample == Verifier.ALL ? 1 + inventory.bytes(id) : 1;
        double total = tables.stream().mapToDouble(effort).sum();
        double done = 0;
        for (FileId id : tables) {
            double share = effort.applyAsDouble(id) / total;
            monitor.stage(id);
            fault(id, sample, monitor.part(done, share)).ifPresent(faults::add);
            done += share;
        }
        return faults;
    }

    private Optional<Fault> fault(FileId id, long sample, Monitor monitor) {
        TableStore store = workbench.folder().tables();
        int threads = Runtime.getRuntime().availableProcessors();
        if (id instanceof LayerId layer)
            return new OutcomeVerifier(store, threads, sample).fault(layer.rules(), layer.stones(), monitor);
        TableId table = (TableId) id;
        return new Verifier(store, threads, sample).fault(table.rules(), table.material(), monitor);
    }

    /** The files come in the order of {@link TableInventory#ids}. */
    void delete(TableInventory inventory, List<FileId> tables) {
        ByteSize size = new ByteSize(tables.stream().mapToLong(inventory::bytes).sum());
        String title = Text.of(
                "tables.delete.title",
                tables.size(),
                tables.get(0),
                inventory.rules().game());
        if (!Dialogs.confirm(
                workbench.window(), title, Text.of("tables.delete.question", size), Text.of("tables.delete.verb")))
            return;
        start(Text.of("tables.delete.running"), Jobs.step(monitor -> {
            TableStore store = workbench.folder().tables();
            // The largest go first, so that a cancelled run leaves no table without those below it.
            for (int i = tables.size() - 1; i >= 0; i--) {
                monitor.throwIfCancelled();
                store.delete(tables.get(i));
            }
            if (store.solved(inventory.rules()).isEmpty())
                ScratchFolder.removeAll(store.directory(), inventory.rules());
        }));
    }

    void move() {
        workbench.files().folder(Text.of("tables.move.choose")).ifPresent(directory -> {
            if (!Dialogs.confirm(
                    workbench.window(),
                    Text.of("tables.move.title"),
                    Text.of("tables.move.question", directory),
                    Text.of("tables.move.verb"))) return;
            start(
                            Text.of("tables.move.running"),
                            Jobs.step(monitor -> new TableMover(workbench.folder()).moveTo(directory, monitor)))
                    .onDone(done -> workbench.status().flash(Text.of("tables.move.done", directory)));
        });
    }

    void takeIn() {
        workbench
                .files()
                .folder(Text.of("tables.takeIn.choose"))
                .ifPresent(source -> start(
                                Text.of("tables.takeIn.running"),
                                monitor -> new TableMover(workbench.folder()).takeIn(source, monitor))
                        .onDone(intake -> {
                            String title =
                                    Text.of("tables.takeIn.done", intake.added().size());
                            if (!intake.refused().isEmpty())
                                tell(
                                        Icons.WARNING,
                                        title,
                                        Text.of("tables.takeIn.refused") + "\n" + lines(intake.refused()));
                            else if (intake.added().isEmpty())
                                tell(Icons.INFO, title, Text.of("tables.takeIn.nothing", source));
                            else tell(Icons.CHECK, title, Text.of("tables.takeIn.checked"));
                        }));
    }

    /** Only a fault's first line: the rest is advice for the command line. */
    static String lines(List<Fault> faults) {
        return faults.stream()
                .flatMap(fault -> Text.describe(fault).lines().limit(1))
                .collect(Collectors.joining("\n"));
    }

    private void tell(Icons icon, String title, String message) {
        Dialogs.tell(workbench.window(), icon, title, message);
    }
}
