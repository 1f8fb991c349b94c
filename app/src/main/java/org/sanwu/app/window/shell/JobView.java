package org.sanwu.app.window.shell;

import java.awt.Insets;
import java.util.Optional;
import java.util.StringJoiner;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** A job's title, what it is at, how far it has come and the time left, with a button that cancels it. */
public final class JobView extends JPanel {
    private final JLabel words = Widgets.label("");
    private final JProgressBar bar = new JProgressBar(0, 1000);
    private Optional<Job<?>> job = Optional.empty();

    /** A wide one is a card across a page, and any other fits into the status line. */
    public JobView(boolean wide) {
        super(
                wide
                        ? new MigLayout("insets 8 12 8 8, gap 12", "[grow, fill][220!, fill][]")
                        : new MigLayout("insets 0, gap 8", "[::420][100!, fill][]"));
        Action stop = Actions.of(Text.of("shell.cancel"), wide ? null : Icons.CLOSE, () -> job.ifPresent(Job::cancel));
        AbstractButton cancel = wide ? new JButton(stop) : Widgets.toolButton(stop);
        cancel.setName(wide ? "job.cancelWide" : "job.cancel");
        if (wide) {
            Widgets.styled(this, "card");
        } else {
            setOpaque(false);
            Widgets.styled(words, "muted");
            cancel.setMargin(new Insets(2, 2, 2, 2));
        }
        add(words, "wmin 0");
        add(bar);
        add(cancel);
        setVisible(false);
    }

    /** It is invisible without a job. */
    public void show(Optional<Job<?>> running) {
        job = running;
        setVisible(running.isPresent());
        bar.setIndeterminate(running.filter(work -> work.share().isEmpty()).isPresent());
        running.ifPresent(this::describe);
    }

    private void describe(Job<?> work) {
        StringJoiner text = new StringJoiner(" · ").add(work.title());
        work.stage().map(Text::describe).ifPresent(text::add);
        work.share().ifPresent(share -> text.add((int) (100 * share) + "%"));
        work.timeLeft().ifPresent(left -> text.add(Text.of("shell.timeLeft", left)));
        words.setText(text.toString());
        bar.getAccessibleContext().setAccessibleName(work.title());
        bar.setValue((int) (1000 * work.share().orElse(0)));
    }
}
