package org.sanwu.app.window.drill;

import com.formdev.flatlaf.util.UIScale;
import java.time.Instant;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.repertoire.DrillBook;

/** A strip that shows while some repertoire has positions due, and begins their review. */
public final class DrillReminder extends JPanel {
    private final Workbench workbench;
    private final Lane looking;

    public DrillReminder(Workbench workbench) {
        super(new MigLayout("insets 6 14 6 8", "[grow, fill][]"));
        this.workbench = workbench;
        looking = workbench.jobs().latest();
        Widgets.styled(this, "card");
        setVisible(false);
    }

    public void refresh() {
        looking.run(monitor -> DrillBook.reminder(workbench.folder(), Instant.now()))
                .onFault(toldElsewhere -> {})
                .onDone(reminder -> {
                    removeAll();
                    reminder.ifPresent(this::offer);
                    setVisible(reminder.isPresent());
                    revalidate();
                });
    }

    private void offer(DrillBook.Reminder due) {
        JLabel words = Widgets.label(
                Text.of("drill.reminder", due.due(), due.side(), due.study().title()));
        words.setIcon(new StoneIcon(Stone.of(due.side()), 18));
        words.setIconTextGap(UIScale.scale(8));
        add(words, "wmin 0");
        Chapter chapter = due.chapter();
        add(new JButton(Actions.of(
                Text.of("drill.review"),
                () -> workbench
                        .studies()
                        .cover(uncover -> new DrillView(
                                workbench,
                                new DrillView.Subject(
                                        Optional.of(due.study().id()), chapter, chapter.top(), due.side()),
                                BoardTurn.symmetry(chapter.top()),
                                () -> {
                                    uncover.run();
                                    workbench.show(PageId.LIBRARY);
                                })))));
    }
}
