package org.sanwu.app.window.homework;

import java.awt.event.HierarchyEvent;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.Action;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.DiagramCell;
import org.sanwu.app.window.shell.look.DiagramCell.Face;
import org.sanwu.app.window.shell.look.DiagramCell.Line;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.homework.Gradebook;

/** The tasks that the class missed, the most missed first. */
final class MissedList extends Pane {
    /** The listener hears of each task that is selected. */
    MissedList(Gradebook book, IntConsumer selected, Action followUp) {
        super("insets 8 0 0 0, wrap, gapy 8", "[grow, fill]", "[grow, fill][]");
        JList<Integer> tasks = new JList<>(book.mostMissed().toArray(Integer[]::new));
        if (tasks.getModel().getSize() == 0) {
            add(Widgets.emptyPane(Icons.CHECK, Text.of("homework.noMisses"), Text.of("homework.noMissesAdvice")));
            return;
        }
        Widgets.named(tasks, "mostMissed", Text.of("homework.mostMissed"));
        tasks.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        DiagramCell.rows(tasks, 62, 2, task -> face(book, task));
        tasks.setSelectedIndex(0);
        Runnable tell = () -> Optional.ofNullable(tasks.getSelectedValue()).ifPresent(selected::accept);
        tasks.addListSelectionListener(event -> tell.run());
        tasks.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && tasks.isShowing()) tell.run();
        });
        add(Widgets.scrollCard(Widgets.scroll(tasks), 6));
        add(Widgets.primary(followUp), "split, growx 0");
        add(Widgets.muted(Text.of("homework.followUpAdvice")), "wmin 0");
    }

    private static Face face(Gradebook book, int task) {
        return new Face(
                Illustrations.of(book.tasks().get(task).place()),
                "",
                new Line(TaskWords.name(book, task)),
                new Line(TaskWords.misses(book, task)));
    }
}
