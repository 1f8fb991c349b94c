package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.GridLayout;
import java.awt.Insets;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;

/** The glyphs of the selected node, as buttons and as commands. */
final class GlyphBar extends JPanel {
    GlyphBar(StudySession session, Commands commands) {
        super(new GridLayout(1, 0));
        setBorder(BorderFactory.createEmptyBorder(2, 4, 2, 4));
        putClientProperty(FlatClientProperties.STYLE, "background: $Sanwu.card");
        for (Glyph glyph : Glyph.OFFERED) {
            JToggleButton button = flat(new JToggleButton(glyph.symbol()), "bold");
            Widgets.named(button, "glyph" + glyph.nag(), name(glyph));
            button.setMargin(new Insets(3, 0, 3, 0));
            button.setToolTipText(name(glyph));
            Runnable toggle = () -> session.annotate(name(glyph), notes -> notes.toggle(glyph));
            Action command =
                    Actions.of(name(glyph) + "  " + glyph.symbol(), null, "alt " + (getComponentCount() + 1), toggle);
            commands.add(Group.GLYPH, command, () -> fits(glyph, session.place()));
            button.addActionListener(command);
            Runnable refresh = () -> {
                button.setSelected(session.place().annotations().glyphs().contains(glyph));
                button.setEnabled(fits(glyph, session.place()));
            };
            session.addListener(change -> refresh.run());
            refresh.run();
            add(button);
        }
    }

    private static String name(Glyph glyph) {
        return switch (glyph.nag()) {
            case 1 -> Text.of("study.glyph.good");
            case 2 -> Text.of("study.glyph.mistake");
            case 3 -> Text.of("study.glyph.brilliant");
            case 4 -> Text.of("study.glyph.blunder");
            case 5 -> Text.of("study.glyph.interesting");
            case 6 -> Text.of("study.glyph.dubious");
            case 7 -> Text.of("study.glyph.onlyMove");
            case 22 -> Text.of("study.glyph.zugzwang");
            default -> glyph.symbol();
        };
    }

    /** Whether the node can have the glyph: only zugzwang speaks of a position rather than a move. */
    private static boolean fits(Glyph glyph, Place place) {
        return !place.isRoot() || glyph.equals(Glyph.ZUGZWANG);
    }

    static JToggleButton flat(JToggleButton button, String style) {
        button.setMargin(new Insets(3, 5, 3, 5));
        button.setRequestFocusEnabled(false);
        return Widgets.styled(Widgets.flat(button), style);
    }
}
