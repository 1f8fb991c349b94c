package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.library.StudyEntry;

/**
 * The study that the user wants something added to.
 *
 * @param id empty for a new study
 */
record StudyChoice(Optional<Long> id, String title) {
    /** Offers a new study and those of the library, the open one or else the latest being chosen at first. */
    static Optional<StudyChoice> ask(
            Workbench workbench, List<StudyEntry> entries, Optional<Long> open, String newTitle) {
        List<StudyChoice> choices = new ArrayList<>();
        choices.add(new StudyChoice(Optional.empty(), Text.of("study.choice.new")));
        entries.stream()
                .sorted(Comparator.comparing((StudyEntry entry) -> !open.equals(Optional.of(entry.id())))
                        .thenComparing(StudyEntry::changed, Comparator.reverseOrder()))
                .forEach(entry ->
                        choices.add(new StudyChoice(Optional.of(entry.id()), StudyDetails.shown(entry.title()))));
        JComboBox<StudyChoice> studies = Widgets.choice(choices, StudyChoice::title);
        JTextField title = new JTextField(newTitle, 26);
        studies.setName("targetStudy");
        title.setName("newTitle");
        studies.addActionListener(event -> title.setEnabled(studies.getSelectedIndex() == 0));
        studies.setSelectedIndex(Math.min(1, entries.size()));
        JPanel form = Widgets.panel("insets 0, wrap", "[][320!, fill]", "");
        Widgets.addRow(form, Text.of("study.choice.study"), studies, "");
        Widgets.addRow(form, Text.of("study.choice.title"), title, "");
        if (!Dialogs.form(workbench.window(), Text.of("study.choice"), form, Text.of("study.choice.add")))
            return Optional.empty();
        return Optional.of(
                studies.getSelectedIndex() == 0
                        ? new StudyChoice(
                                Optional.empty(),
                                title.getText().isBlank()
                                        ? newTitle
                                        : title.getText().strip())
                        : choices.get(studies.getSelectedIndex()));
    }
}
