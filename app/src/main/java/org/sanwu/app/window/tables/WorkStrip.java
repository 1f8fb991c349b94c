package org.sanwu.app.window.tables;

import java.util.Optional;
import java.util.StringJoiner;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;

/** The solve or chore that is running: what it is at, how far, the time left, and a way to cancel it. */
final class WorkStrip extends JPanel {
    private final JLabel words = Widgets.label("");
    private final JProgressBar bar = new JProgressBar(0, 1000);
    private Optional<Job<?>> job = Optional.empty();

    WorkStrip() {
        super(new MigLayout("insets 8 12 8 8, gap 12", "[grow, fill][220!][]"));
        Widgets.styled(this, "card");
        words.setName("tableWork");
        JButton cancel = new JButton(Actions.of(Text.of("shell.cancel"), () -> job.ifPresent(Job::cancel)));
        cancel.setName("cancelTableWork");
        add(words, "wmin 0");
        add(bar, "growx");
        add(cancel);
        setVisible(false);
    }

    void show(Optional<Job<?>> running) {
        job = running;
        setVisible(running.isPresent());
        running.ifPresent(work -> {
            StringJoiner line = new StringJoiner(" · ").add(work.title());
            work.stage().ifPresent(stage -> line.add(Text.of("tables.work.at", stage)));
            work.share().ifPresent(share -> line.add((int) (100 * share) + "%"));
            work.timeLeft().ifPresent(left -> line.add(Text.of("tables.work.left", left)));
            words.setText(line.toString());
            bar.setValue((int) (1000 * work.share().orElse(0)));
        });
    }
}
