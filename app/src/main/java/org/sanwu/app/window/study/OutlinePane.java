package org.sanwu.app.window.study;

import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** The study's title, whether it is saved, and its outline. */
final class OutlinePane extends JPanel {

    OutlinePane(StudySession session, Autosave autosave, OutlineList list, Commands commands, Action details) {
        super(new MigLayout("insets 0, gap 0, wrap", "[0:0, grow, fill]", "[][grow, fill]"));
        JLabel title = Widgets.heading("");
        title.setName("studyTitle");
        JLabel saved = Widgets.caption("");
        saved.setName("saved");
        AbstractButton add = Widgets.toolButton(Actions.of(Text.of("study.outline.add"), Icons.ADD, () -> {}));
        add.addActionListener(event -> commands.popup(Group.ADD_CHAPTER).show(add, 0, add.getHeight()));
        JPanel head = Widgets.panel("insets 10 14 6 6, gap 0 2", "[0:0, grow, fill][][]", "");
        head.add(title, "cell 0 0, wmin 0");
        head.add(saved, "cell 0 1, wmin 0");
        head.add(Widgets.toolButton(details), "cell 1 0 1 2");
        head.add(add, "cell 2 0 1 2");
        JScrollPane scroll = Widgets.scroll(list);
        // The keys that step through moves and chapters work here too.
        for (String key : List.of(
                "LEFT", "RIGHT", "HOME", "END", "PAGE_UP", "PAGE_DOWN", "ctrl shift PAGE_UP", "ctrl shift PAGE_DOWN")) {
            list.getInputMap().put(Actions.stroke(key), "none");
            scroll.getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(Actions.stroke(key), "none");
        }
        list.addPropertyChangeListener("visibleRowCount", event -> revalidate());
        add(head);
        add(scroll, "hmin 0, gap 6 6 0 2");
        Runnable refresh = () -> {
            title.setText(StudyDetails.shown(session.study().title()));
            Widgets.tint(saved, autosave.state() == Autosave.State.FAILED ? Tone.FAULT : null)
                    .setText(Text.describe(autosave.state()));
        };
        // It hears of every edit, and of another study.
        autosave.addListener(refresh);
        refresh.run();
    }
}
