package org.sanwu.app.window.homework;

import java.awt.Component;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.training.NameList;
import org.sanwu.puzzles.training.TrainingFault;

/** Asks for a class list, and shows beside it the names that will be taken from it. */
final class NamesForm extends Pane {
    /** No class list is as long, and a file that is something else must not hold up the window. */
    static final int MOST_CHARACTERS = 200_000;

    private final JTextArea text = new JTextArea();
    private final JComboBox<NameList> readings = Widgets.choice(List.of(), NamesForm::columns);
    private final JList<String> preview = new JList<>();
    private final JTextArea found = Widgets.paragraph("");

    /** No names if the user cancels. */
    static List<String> ask(Component parent, String initial) {
        NamesForm form = new NamesForm(initial);
        while (Dialogs.form(parent, Text.of("homework.addPupils"), form, Text.of("trainer.add"))) {
            if (!form.names().isEmpty() || form.text.getText().isBlank()) return form.names();
        }
        return List.of();
    }

    private NamesForm(String initial) {
        super("insets 0, wrap 2, gap 14 8", "[380!, fill][240!, fill]", "[top][300!, fill][]");
        text.getAccessibleContext().setAccessibleName(Text.of("homework.names"));
        text.setTabSize(10);
        text.setText(initial.replaceAll("\\R", "\n"));
        text.setCaretPosition(0);
        Widgets.onEdit(text, this::read);
        readings.getAccessibleContext().setAccessibleName(Text.of("homework.column"));
        readings.addActionListener(event -> showNames());
        preview.setCellRenderer(Lists.labelled(name -> name));
        preview.setFocusable(false);
        read();
        add(Widgets.paragraph(Text.of("homework.namesAdvice")), "h 54!");
        add(found, "h 54!");
        add(new JScrollPane(text));
        add(new JScrollPane(preview));
        add(readings, "skip");
    }

    private static String columns(NameList list) {
        return Text.of(
                "homework.columns",
                list.columns().size(),
                list.columns().stream().map(column -> column + 1).toList(),
                list.names().get(0));
    }

    private void read() {
        readings.removeAllItems();
        try {
            if (text.getDocument().getLength() > MOST_CHARACTERS) throw TrainingFault.LIST_TOO_LONG.exception();
            NameList.read(text.getText()).forEach(readings::addItem);
            showNames();
        } catch (FaultException e) {
            showNames();
            Widgets.tint(found, Tone.FAULT).setText(Text.describe(e));
        }
        readings.setVisible(readings.getItemCount() > 1);
    }

    private List<String> names() {
        return readings.getSelectedItem() instanceof NameList list ? list.names() : List.of();
    }

    private void showNames() {
        preview.setListData(names().toArray(String[]::new));
        Widgets.tint(found, null).setText(Text.of("homework.namesFound", names().size()));
    }
}
