package org.sanwu.app.cli;

import java.time.Duration;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.analysis.work.Pace;
import org.sanwu.app.text.Text;

/** Shows long work on standard error: one line that is redrawn on a terminal, or now and then a new one in a log. */
final class TerminalMonitor implements Monitor {
    private static final long REDRAW_NANOS = 200_000_000L;
    private static final long LOG_NANOS = 10_000_000_000L;

    private final Terminal terminal;
    private String stage = "";
    private long started = System.nanoTime();
    private long shownAt = started;
    private double last;
    private int drawn;

    TerminalMonitor(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public boolean cancelled() {
        return false;
    }

    @Override
    public synchronized void stage(Object what) {
        stage = what instanceof Material || what instanceof LayerId
                ? Text.of("cli.solving", what)
                : Text.describe(what);
    }

    @Override
    public synchronized void progress(double share) {
        long now = System.nanoTime();
        if (share < last - 0.5) started = now;
        last = share;
        if (now - shownAt < (terminal.interactive() ? REDRAW_NANOS : LOG_NANOS) || share <= 0) return;
        shownAt = now;
        String line = line(stage, share, Duration.ofNanos(now - started));
        if (!terminal.interactive()) {
            terminal.tell(line);
            return;
        }
        clear();
        terminal.err().print(line);
        terminal.err().flush();
        drawn = Columns.width(line);
    }

    static String line(String stage, double share, Duration spent) {
        int percent = (int) (100 * share);
        return Pace.timeLeft(spent, share)
                .map(left -> Text.of("cli.progress", stage, percent, left))
                .orElseGet(() -> Text.of("cli.share", stage, percent))
                .strip();
    }

    /** Wipes the line, so that other output starts on a clean one. */
    synchronized void clear() {
        if (drawn == 0) return;
        terminal.err().print("\r" + " ".repeat(drawn) + "\r");
        terminal.err().flush();
        drawn = 0;
    }
}
