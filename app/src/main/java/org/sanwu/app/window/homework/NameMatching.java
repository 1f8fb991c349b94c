package org.sanwu.app.window.homework;

import java.awt.Component;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.homework.Receipt;
import org.sanwu.puzzles.training.Pupil;

/** The report on codes of which some bear a name that is not in the class, with a choice of pupil for each. */
final class NameMatching {
    /** Stands for a pupil who is to be added under the name in the code. */
    static final Pupil NEW = new Pupil("new", "");

    private static final Pupil NOBODY = new Pupil("nobody", "");

    private NameMatching() {}

    /** The pupil for each name that the teacher did not leave out. */
    static Map<String, Pupil> ask(
            Component parent, String summary, List<String> notes, List<Receipt.UnknownName> codes, List<Pupil> pupils) {
        JPanel rows = Widgets.panel("insets 0 0 0 4, wrap 2, gapy 8", "[0:0, grow, fill][220!, fill]", "");
        rows.add(Widgets.paragraph(Text.of("homework.unknownNames")), "span, wmin 0");
        Map<String, JComboBox<Pupil>> choices = new LinkedHashMap<>();
        for (Receipt.UnknownName code : codes) {
            String name = code.handIn().name();
            if (choices.containsKey(name)) continue;
            JComboBox<Pupil> choice = Widgets.choice(
                    Stream.concat(Stream.of(NOBODY, NEW), pupils.stream()).toList(), NameMatching::label);
            choice.setMaximumRowCount(16);
            code.likely().ifPresent(choice::setSelectedItem);
            Widgets.addRow(rows, Text.of("homework.unknownName", name), choice, "w 220!");
            choices.put(name, choice);
        }
        if (!notes.isEmpty()) rows.add(new JSeparator(), "span, gapy 6 4");
        notes.stream().distinct().forEach(note -> rows.add(Widgets.paragraph(note), "span, wmin 0"));
        JPanel form = Widgets.panel("insets 0, wrap, gapy 10", "[fill]", "");
        form.add(Widgets.heading(summary));
        form.add(
                Widgets.scrollDown(rows),
                "w 560!, h " + Math.min(380, 50 + 40 * choices.size() + 50 * notes.size()) + "!");
        Map<String, Pupil> owners = new LinkedHashMap<>();
        if (Dialogs.form(parent, Text.of("homework.handIn"), form, Text.of("shell.ok"))) {
            choices.forEach((name, choice) -> owners.put(name, Widgets.chosen(choice)));
        }
        owners.values().removeIf(NOBODY::equals);
        return owners;
    }

    private static String label(Pupil pupil) {
        if (pupil.equals(NOBODY)) return Text.of("homework.leaveOut");
        return pupil.equals(NEW) ? Text.of("homework.newPupil") : pupil.name();
    }
}
