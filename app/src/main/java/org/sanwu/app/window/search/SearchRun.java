package org.sanwu.app.window.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.db.home.HomeFault;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Coverage;

/** The state of the latest search, which background jobs fill in. Use it on the event thread. */
final class SearchRun {
    static final int PAGE = 60;

    private final Workbench workbench;
    private final Lane finding;
    private final Lane counting;
    private final Runnable changed;
    private final List<Card> cards = new ArrayList<>();
    private @Nullable Request request;
    private @Nullable Coverage coverage;
    private Request.@Nullable Totals totals;
    private @Nullable FaultException fault;
    private @Nullable Job<?> job;
    private @Nullable Object ticket;
    private boolean exhausted;

    /** The listener runs whenever anything has changed, and a few times a second while there is work. */
    SearchRun(Workbench workbench, Runnable changed) {
        this.workbench = workbench;
        this.changed = changed;
        finding = workbench.jobs().latest();
        counting = workbench.jobs().latest();
    }

    /** Forgets the search. */
    void clear() {
        stop();
        request = null;
        coverage = null;
        totals = null;
        fault = null;
        cards.clear();
        changed.run();
    }

    void start(Request next) {
        clear();
        reorder(next);
    }

    /** Finds the hits of the same query in another order, and keeps their count. */
    void reorder(Request next) {
        request = next;
        cards.clear();
        exhausted = false;
        changed.run();
        find(next, PAGE);
    }

    /** Finds as many hits again as there are, unless there are no more or some are being found. */
    void findMore() {
        if (request != null && hasMore() && !finding.isBusy()) find(request, Math.max(PAGE, 2 * cards.size()));
    }

    void stop() {
        finding.cancel();
        counting.cancel();
        ticket = null;
        changed.run();
    }

    private void find(Request asked, int limit) {
        Inbox inbox = new Inbox(cards.size());
        ticket = inbox;
        fault = null;
        watch(finding.run(
                        Text.of("search.job"),
                        Jobs.step(monitor -> asked.find(workbench.folder(), limit, inbox, monitor))))
                .onDone(done -> {
                    exhausted = cards.size() < limit;
                    if (totals == null && exhausted && !asked.varied()) totals = totalsOfCards();
                    if (totals == null && !counting.isBusy()) count(asked);
                    changed.run();
                });
    }

    private void count(Request asked) {
        watch(counting.run(Text.of("search.job"), monitor -> asked.count(workbench.folder(), monitor)))
                .onDone(counted -> {
                    totals = counted;
                    changed.run();
                });
    }

    /** When every hit is here, the tables need not be read again to count them. */
    private Request.Totals totalsOfCards() {
        SortedMap<Material, Counts.Split> byTable = new TreeMap<>();
        for (Card card : cards)
            byTable.merge(
                    Material.of(card.position()),
                    Counts.Split.one(card.value().orElseThrow().outcome()),
                    Counts.Split::plus);
        return new Request.Totals(new Counts(byTable), 0);
    }

    private <T> Job<T> watch(Job<T> started) {
        job = started;
        changed.run();
        return started.onProgress(running -> changed.run()).onCancel(changed).onFault(failure -> {
            fault = failure;
            changed.run();
            if (failure.fault().reason() == HomeFault.DAMAGED) workbench.showFault(failure);
        });
    }

    Optional<Request> request() {
        return Optional.ofNullable(request);
    }

    List<Card> cards() {
        return Collections.unmodifiableList(cards);
    }

    /** Known once the small tables are solved; never for the library. */
    Optional<Coverage> coverage() {
        return Optional.ofNullable(coverage);
    }

    Optional<Request.Totals> totals() {
        return Optional.ofNullable(totals);
    }

    Optional<FaultException> fault() {
        return Optional.ofNullable(fault);
    }

    boolean isBusy() {
        return finding.isBusy() || counting.isBusy();
    }

    /** The job that was started last. */
    Optional<Job<?>> job() {
        return Optional.ofNullable(job);
    }

    boolean hasMore() {
        return request != null && !exhausted && (totals == null || totals.all() > cards.size());
    }

    /** Carries one job's news to the event thread, where it counts only if no later job has taken over. */
    private final class Inbox implements Request.Listener {
        private final Queue<Card> arrived = new ConcurrentLinkedQueue<>();
        private int alreadyShown;

        Inbox(int alreadyShown) {
            this.alreadyShown = alreadyShown;
        }

        @Override
        public void covers(Coverage tables) {
            deliver(() -> coverage = tables);
        }

        @Override
        public void found(Card card) {
            if (alreadyShown-- > 0) return;
            arrived.add(card);
            SwingUtilities.invokeLater(() -> {
                if (arrived.isEmpty() || !equals(ticket)) return;
                for (Card next = arrived.poll(); next != null; next = arrived.poll()) cards.add(next);
                changed.run();
            });
        }

        @Override
        public void counted(Request.Totals all) {
            deliver(() -> totals = all);
        }

        private void deliver(Runnable news) {
            SwingUtilities.invokeLater(() -> {
                if (!equals(ticket)) return;
                news.run();
                changed.run();
            });
        }
    }
}
