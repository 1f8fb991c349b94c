package org.sanwu.app.window.shell.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.rules.MoveFault;

class JobsTest {
    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final Jobs jobs = new Jobs(
            CompletableFuture.completedFuture(true),
            fault -> hear("dialog " + fault.fault().reason().name()));

    private void hear(String event) {
        heard.add(SwingUtilities.isEventDispatchThread() ? event : "off the event thread");
    }

    private String next() throws InterruptedException {
        return heard.poll(60, TimeUnit.SECONDS);
    }

    @Test
    void aStaleResultNeverArrivesEvenIfItsWorkIgnoresCancelling() throws Exception {
        Lane lane = jobs.latest();
        CompletableFuture<String> began = new CompletableFuture<>();
        CompletableFuture<String> release = new CompletableFuture<>();
        SwingUtilities.invokeAndWait(() -> lane.run(monitor -> began.complete("") ? release.join() : "")
                .onDone(this::hear)
                .onCancel(() -> hear("dropped")));
        began.join();
        SwingUtilities.invokeAndWait(() -> {
            lane.run(monitor -> heard.add("skipped work ran"));
            lane.run(monitor -> "fresh").onDone(this::hear);
        });
        release.complete("stale");
        assertThat(List.of(next(), next())).containsExactly("dropped", "fresh");
    }

    @Test
    void faultsGoToTheListenerOrElseToTheDialogAndTheLaneGoesOn() throws Exception {
        Lane lane = jobs.inOrder();
        SwingUtilities.invokeAndWait(() -> {
            lane.run(monitor -> {
                        throw MoveFault.GAME_OVER.exception();
                    })
                    .onFault(fault -> hear("listener"));
            lane.run(monitor -> new long[Integer.MAX_VALUE]);
            lane.run(monitor -> "next").onDone(this::hear);
        });
        assertThat(List.of(next(), next(), next())).containsExactly("listener", "dialog OUT_OF_MEMORY", "next");
    }

    @Test
    void noWorkBeginsBeforeTheStart() throws Exception {
        CompletableFuture<Boolean> start = new CompletableFuture<>();
        CompletableFuture<Boolean> sawStart = new CompletableFuture<>();
        SwingUtilities.invokeAndWait(
                () -> new Jobs(start, fault -> {}).quietly(monitor -> sawStart.complete(start.isDone())));
        while (start.getNumberOfDependents() == 0 && !sawStart.isDone()) Thread.sleep(1);
        start.complete(true);
        assertThat(sawStart.get()).isTrue();
    }

    @Test
    void closingCancelsLongWorkButLetsASaveFinish() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            Lane lane = jobs.inOrder();
            lane.run("Solving", Jobs.step(monitor -> {
                while (!monitor.cancelled()) LockSupport.parkNanos(1_000_000);
            }));
            lane.run(monitor -> heard.add("saved"));
            jobs.close();
        });
        assertThat(jobs.awaitStop(Duration.ofSeconds(60))).isTrue();
        assertThat(heard).containsExactly("saved");
    }
}
