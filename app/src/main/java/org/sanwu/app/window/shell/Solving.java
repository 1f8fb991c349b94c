package org.sanwu.app.window.shell;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.home.DataFolder;

/** Solves tables for all pages, so that two of them never ask for the same work twice. */
public final class Solving {
    private static final List<Rules> FIRST_USE = List.of(Game.CHENGSAN.rules(), Game.WUFU.rules());

    private record Order(List<Rules> games, Material material, Job<Boolean> job) {
        boolean covers(Rules rules, Material wanted) {
            return !job.isCancelled() && games.contains(TableStore.tableRules(rules)) && wanted.isWithin(material);
        }
    }

    private final DataFolder folder;
    private final Jobs jobs;
    // A table that takes seconds does not wait behind one that takes hours.
    private final Lane small;
    private final Lane large;
    private final List<Order> orders = new ArrayList<>();
    /** By the largest layer that each will solve. */
    private final Map<LayerId, Job<Boolean>> outcomeJobs = new LinkedHashMap<>();

    private final List<Runnable> tableListeners = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Timer proofs = new Timer(150, null);

    Solving(DataFolder folder, Jobs jobs) {
        this.folder = folder;
        this.jobs = jobs;
        small = jobs.inOrder();
        large = jobs.inOrder();
        proofs.setRepeats(false);
    }

    /** The job that solves the table, its twin and all below them: one that is under way already, or a new one. */
    public Job<Boolean> solve(Rules rules, Material material) {
        boolean quick = material.isWithin(Material.SMALL);
        return orders.stream()
                .filter(order -> order.covers(rules, material)
                        && quick == order.material().isWithin(Material.SMALL))
                .map(Order::job)
                .findFirst()
                .orElseGet(() -> start(
                        Text.of("shell.solving", rules.game(), material),
                        List.of(TableStore.tableRules(rules)),
                        material));
    }

    public boolean isSolving(Rules rules, Material material) {
        return orders.stream().anyMatch(order -> order.covers(rules, material));
    }

    /** The job that solves all outcome tables and replaces damaged ones. {@link WholeGame} says what it will take. */
    public Job<Boolean> solveWholeGame(Rules rules) {
        return solveOutcomes(rules, OutcomeTables.mostStones(rules));
    }

    Job<Boolean> solveOutcomes(Rules rules, int stones) {
        LayerId goal = new LayerId(rules, stones);
        Job<Boolean> underWay = outcomeJobs.get(goal);
        if (underWay != null && !underWay.isCancelled()) return underWay;
        Job<Boolean> job = large.run(Text.of("outcomes.solving", rules.game()), Jobs.step(monitor -> {
            new OutcomeSolver(folder.tables()).solve(rules, stones, monitor);
            Catalogue.of(folder).refresh(monitor.part(1, 0));
        }));
        outcomeJobs.put(goal, job);
        return announce(job.onEnd(() -> outcomeJobs.remove(goal, job)));
    }

    public boolean isSolvingOutcomes(Rules rules) {
        Rules shared = new LayerId(rules, LayerId.LEAST).rules();
        return outcomeJobs.entrySet().stream()
                .anyMatch(entry -> entry.getKey().rules().equals(shared)
                        && !entry.getValue().isCancelled());
    }

    /** The oldest job that is still solving. Its stages are {@link Material}s or {@link LayerId}s. */
    public Optional<Job<Boolean>> current() {
        return Stream.concat(orders.stream().map(Order::job), outcomeJobs.values().stream())
                .filter(job -> !job.isCancelled())
                .max(Comparator.comparing(Job::elapsed));
    }

    /** Runs when a job begins or ends. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    boolean isSolvingLarge() {
        return large.isBusy();
    }

    /** Listens for tables that come or go, and solves the small ones of both Chinese games if any is missing. */
    void begin() {
        jobs.quietly(monitor -> {
                    TableStore store = folder.tables();
                    store.addListener(() -> SwingUtilities.invokeLater(this::tablesChanged));
                    folder.knownValues().addListener(proofs::start);
                    if (!Files.isWritable(folder.path())) return List.<Rules>of();
                    return FIRST_USE.stream()
                            .filter(rules -> Material.all(rules).stream()
                                    .anyMatch(material ->
                                            material.isWithin(Material.SMALL) && !store.has(rules, material)))
                            .toList();
                })
                .onDone(missing -> {
                    if (!missing.isEmpty()) start(Text.of("shell.firstUse"), missing, Material.SMALL);
                });
    }

    private Job<Boolean> start(String title, List<Rules> games, Material material) {
        Lane lane = material.isWithin(Material.SMALL) ? small : large;
        Order order =
                new Order(games, material, lane.run(title, Jobs.step(monitor -> solveAll(games, material, monitor))));
        orders.add(order);
        return announce(order.job().onEnd(() -> orders.remove(order)));
    }

    private Job<Boolean> announce(Job<Boolean> job) {
        listeners.forEach(Runnable::run);
        return job.onEnd(() -> listeners.forEach(Runnable::run));
    }

    private void solveAll(List<Rules> games, Material material, Monitor monitor) {
        Solver solver = new Solver(folder.tables());
        double[] costs = games.stream()
                .mapToDouble(
                        rules -> 1 + solver.estimate(rules, material).time().toMillis())
                .toArray();
        double total = DoubleStream.of(costs).sum();
        double done = 0;
        for (int i = 0; i < costs.length; i++) {
            solver.solve(games.get(i), material, monitor.part(done / total, costs[i] / total));
            done += costs[i];
        }
        Catalogue.of(folder).refresh(monitor.part(1, 0));
    }

    /** Runs, a few times a second at most, when a search has proved something new. */
    public void onProofs(Runnable listener) {
        proofs.addActionListener(event -> listener.run());
    }

    void onTablesChanged(Runnable listener) {
        tableListeners.add(listener);
    }

    private void tablesChanged() {
        List.copyOf(tableListeners).forEach(Runnable::run);
    }
}
