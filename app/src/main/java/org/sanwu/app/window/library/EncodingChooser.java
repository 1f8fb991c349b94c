package org.sanwu.app.window.library;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;

/** Asks which encoding a file is in, and shows its words in whichever is selected. */
public final class EncodingChooser {
    /** Whether it also holds for the other files of the import. */
    public record Choice(Charset encoding, boolean forOthers) {}

    private EncodingChooser() {}

    /** Nothing if the user would rather leave the file out. */
    public static Optional<Choice> ask(Workbench workbench, String name, RecordFile file, boolean othersFollow) {
        JComboBox<Script> scripts = Widgets.choice(List.of(Script.values()), Script::label);
        JTextArea preview = Widgets.paragraph("");
        Lane decoding = workbench.jobs().latest();
        Runnable showPreview = () -> {
            Charset encoding = Widgets.chosen(scripts).encoding();
            decoding.run(monitor -> file.in(encoding).preview()).onDone(preview::setText);
        };
        scripts.setName("encoding");
        scripts.setMaximumRowCount(Script.values().length);
        scripts.setSelectedItem(Script.of(file.encoding()));
        scripts.addActionListener(event -> showPreview.run());
        Widgets.named(preview, "encodingPreview", Text.of("shelf.encoding.preview"));
        showPreview.run();
        JCheckBox forOthers = new JCheckBox(Text.of("shelf.encoding.forOthers"), othersFollow);
        JPanel form = Widgets.panel("insets 0, wrap 2, gapy 10", "[][grow, fill]", "");
        form.add(Widgets.heading(name), "span, w 0:480:480");
        form.add(Widgets.label(Text.of("shelf.encoding.advice")), "span");
        Widgets.addRow(form, Text.of("shelf.encoding"), scripts, "");
        JPanel card = Widgets.card("insets 10, fill", "", "");
        card.add(Widgets.scrollDown(preview), "grow, wmin 0, hmin 0");
        form.add(card, "span, growx, w 480, h 180!");
        if (othersFollow) form.add(forOthers, "span");
        return Dialogs.form(workbench.window(), Text.of("shelf.encoding.title"), form, Text.of("shelf.import"))
                ? Optional.of(new Choice(Widgets.chosen(scripts).encoding(), forOthers.isSelected()))
                : Optional.empty();
    }
}
