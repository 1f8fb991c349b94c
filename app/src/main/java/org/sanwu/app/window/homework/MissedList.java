package org.sanwu.app.window.homework;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.HierarchyEvent;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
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
        tasks.setFixedCellHeight(UIScale.scale(76));
        tasks.setFixedCellWidth(UIScale.scale(200));
        tasks.setCellRenderer(cell(book));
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

    private static ListCellRenderer<Integer> cell(Gradebook book) {
        Thumbnails pictures = new Thumbnails(62);
        JLabel picture = new JLabel();
        JLabel name = Widgets.bold("");
        JLabel misses = Widgets.muted("");
        JPanel cell = new JPanel(
                new MigLayout("insets 0 8 0 8, gap 14 4", "[][grow, fill]", "[grow, bottom, sg][grow, top, sg]"));
        cell.add(picture, "cell 0 0 1 2, aligny center");
        cell.add(name, "cell 1 0, wmin 0");
        cell.add(misses, "cell 1 1, wmin 0");
        return (list, task, index, selected, focused) -> {
            picture.setIcon(pictures.of(Illustrations.of(book.tasks().get(task).place())));
            name.setText(TaskWords.name(book, task));
            misses.setText(TaskWords.misses(book, task));
            cell.setBackground(selected ? Look.selection() : list.getBackground());
            cell.getAccessibleContext().setAccessibleName(name.getText() + ", " + misses.getText());
            return cell;
        };
    }
}
