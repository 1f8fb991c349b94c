package org.sanwu.app.window.shell;

import java.awt.Insets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** The right end of the status line: each job's title, progress, time left and cancel button. */
final class JobsView extends Pane {
    private static final Duration MOMENT = Duration.ofMillis(350);
    private static final int MOST_SHOWN = 2;

    private final Jobs jobs;
    private final Map<Job<?>, Row> rows = new HashMap<>();

    JobsView(Jobs jobs) {
        super("insets 0, gap 16", "", "[center]");
        this.jobs = jobs;
        jobs.addListener(this::refresh);
    }

    private void refresh() {
        List<Job<?>> shown = jobs.running().stream()
                .filter(job -> !job.title().isEmpty()
                        && !job.isCancelled()
                        && job.elapsed().compareTo(MOMENT) > 0)
                .limit(MOST_SHOWN)
                .toList();
        if (!rows.keySet().equals(Set.copyOf(shown))) {
            rows.keySet().retainAll(shown);
            removeAll();
            for (Job<?> job : shown) add(rows.computeIfAbsent(job, Row::new));
            revalidate();
            repaint();
        }
        rows.values().forEach(Row::refresh);
    }

    private static final class Row extends JPanel {
        private final Job<?> job;
        private final JLabel words = Widgets.muted("");
        private final JProgressBar bar = new JProgressBar(0, 1000);

        Row(Job<?> job) {
            super(new MigLayout("insets 0, gap 8", "", "[center]"));
            this.job = job;
            setOpaque(false);
            bar.getAccessibleContext().setAccessibleName(job.title());
            AbstractButton cancel = Widgets.toolButton(Actions.of(Text.of("shell.cancel"), Icons.CLOSE, job::cancel));
            cancel.setName("job.cancel");
            cancel.setMargin(new Insets(2, 2, 2, 2));
            add(words, "wmax 420");
            add(bar, "w 100!");
            add(cancel);
        }

        void refresh() {
            StringJoiner text = new StringJoiner(" · ").add(job.title());
            job.stage().map(Text::describe).ifPresent(text::add);
            job.share().ifPresent(share -> text.add((int) (100 * share) + "%"));
            job.timeLeft().ifPresent(left -> text.add(Text.of("shell.timeLeft", left)));
            words.setText(text.toString());
            bar.setIndeterminate(job.share().isEmpty());
            bar.setValue((int) (1000 * job.share().orElse(0)));
        }
    }
}
