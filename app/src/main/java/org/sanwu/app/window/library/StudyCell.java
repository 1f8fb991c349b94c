package org.sanwu.app.window.library;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.library.StudyEntry;

/** One study in the list: its first position, its title and tags, and when it was last changed. */
final class StudyCell extends Pane implements ListCellRenderer<StudyEntry> {
    static final int HEIGHT = 80;

    private static final int PICTURE = 62;

    private static final int MOST_TAGS = 5;

    private final Thumbnails pictures = new Thumbnails(PICTURE);
    private final JLabel picture = new JLabel();
    private final JLabel title = Widgets.heading("");
    private final JLabel facts = Widgets.muted("");
    private final JLabel changed = Widgets.muted("");
    private final JPanel tags = Widgets.panel("insets 0, gap 4", "", "");
    private boolean selected;

    StudyCell() {
        super("insets 0 9 0 16, gap 14 4", "[][grow, fill][right]", "[grow, bottom, sg][grow, top, sg]");
        add(picture, "cell 0 0 1 2, aligny center");
        add(title, "cell 1 0, wmin 0");
        add(facts, "cell 1 1, wmin 0");
        add(tags, "cell 2 0, wmax 45%");
        add(changed, "cell 2 1");
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends StudyEntry> list, StudyEntry entry, int index, boolean isSelected, boolean focused) {
        selected = isSelected;
        picture.setIcon(pictures.of(Diagram.of(entry.start())));
        title.setText(StudyDetails.shown(entry.title()));
        facts.setText(Text.of("shelf.facts", entry.start().rules().game(), entry.chapters()));
        changed.setText(Text.time(entry.changed()));
        tags.removeAll();
        entry.tags().stream().limit(MOST_TAGS).forEach(tag -> tags.add(Widgets.badge(tag, Tone.ACCENT)));
        getAccessibleContext().setAccessibleName(title.getText() + ", " + facts.getText());
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(selected ? Look.selection() : Look.card());
        int gap = UIScale.scale(2);
        g.fillRoundRect(0, gap, getWidth(), getHeight() - 2 * gap, 6 * gap, 6 * gap);
        g.dispose();
    }
}
