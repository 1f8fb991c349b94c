package org.sanwu.app.window.shell;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.sanwu.analysis.work.Resources;
import org.sanwu.app.program.Version;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Logo;
import org.sanwu.app.window.shell.look.Widgets;

/** The version, the data folder and the licences. */
final class About {
    private About() {}

    static void show(Workbench workbench) {
        JPanel head = Widgets.panel("insets 0, gap 16 2", "[][grow, fill]", "");
        head.add(new JLabel(Logo.icon(64)), "spany 3");
        head.add(Widgets.title(Text.of("shell.name") + " " + Version.current()), "wrap");
        head.add(Widgets.label(Text.of("shell.about.what")), "wrap");
        head.add(Widgets.muted(Text.of("shell.about.licence", Runtime.version().feature())));
        JTextField folder = new JTextField(workbench.folder().path().toString());
        folder.setEditable(false);
        JTextArea licences = new JTextArea(Resources.text(About.class, "/THIRD-PARTY.txt"));
        licences.setEditable(false);
        licences.putClientProperty(FlatClientProperties.STYLE, "font: -2 $monospaced.font; margin: 6,8,6,8");
        JPanel content = Widgets.panel("insets 0, wrap, gapy 6", "[660!, fill]", "");
        content.add(head, "gapbottom 8");
        content.add(Widgets.muted(Text.of("shell.about.folder")));
        content.add(folder, "gapbottom 6");
        content.add(Widgets.muted(Text.of("shell.about.libraries")));
        content.add(new JScrollPane(licences), "h 260!");
        Dialogs.show(workbench.window(), Text.of("shell.about"), content);
    }
}
