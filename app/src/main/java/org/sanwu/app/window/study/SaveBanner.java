package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.library.Exports;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** Stays across the top of the window, on every page, for as long as a study cannot be saved. */
final class SaveBanner extends JPanel {

    SaveBanner(Workbench workbench, Autosave autosave) {
        super(new MigLayout("insets 8 16 8 12, gap 10 0", "[][grow, fill][][]"));
        JTextArea reason = Widgets.paragraph("");
        Action elsewhere = Actions.of(Text.of("study.save.elsewhere"), () -> export(workbench, autosave));
        setName("saveBanner");
        putClientProperty(FlatClientProperties.STYLE, "background: mix($Sanwu.fault,$Sanwu.card,14%)");
        setBorder(Widgets.rule(0, 0, 1, 0));
        add(new JLabel(Icons.WARNING.icon(22, Tone.FAULT)), "cell 0 0 1 2");
        add(Widgets.bold(Text.of("study.save.failedTitle")), "cell 1 0, wmin 0");
        add(reason, "cell 1 1, wmin 0, hmax 54");
        add(Widgets.primary(elsewhere), "cell 2 0 1 2");
        add(new JButton(Actions.of(Text.of("study.save.retry"), autosave::exchange)), "cell 3 0 1 2");
        setVisible(false);
        autosave.addListener(() -> {
            if (!reason.getText().equals(autosave.failure())) reason.setText(autosave.failure());
            setVisible(!autosave.failure().isEmpty());
        });
    }

    private static void export(Workbench workbench, Autosave autosave) {
        List<Study> studies =
                autosave.unsaved().stream().map(StudyDocument::study).toList();
        if (!studies.isEmpty()) new Exports(workbench).pgn(studies.get(0).title(), () -> studies);
    }
}
