package org.sanwu.app.window.library;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;

/** The title and tags of a study, as the user edits them. */
public record StudyDetails(String title, List<String> tags) {
    /** A title, or words in the place of a blank one. */
    public static String shown(String title) {
        return title.isBlank() ? Text.of("shelf.untitled") : title;
    }

    /** Lets the user change these details; empty if they cancel. */
    public Optional<StudyDetails> edit(Component parent) {
        String joined = String.join(", ", tags);
        JTextField titleField = new JTextField(title);
        JTextField tagField = Widgets.prompt(new JTextField(joined), Text.of("shelf.tagsHint"));
        titleField.setName("detailsTitle");
        titleField.selectAll();
        tagField.setName("detailsTags");
        JPanel form = Widgets.panel("insets 0, wrap", "[][340!, fill]", "");
        Widgets.addRow(form, Text.of("shelf.title"), titleField, "");
        Widgets.addRow(form, Text.of("shelf.tags"), tagField, "");
        if (!Dialogs.form(parent, Text.of("shelf.details"), form, Text.of("shelf.apply"))) return Optional.empty();
        // An imported tag may hold a comma, and stays whole as long as the field is left alone.
        List<String> typed = tagField.getText().equals(joined)
                ? tags
                : List.of(tagField.getText().split("[,，、]", -1));
        return Optional.of(new StudyDetails(titleField.getText().strip(), typed));
    }

    public Study applyTo(Study study) {
        return study.withTitle(title).withTags(tags);
    }
}
