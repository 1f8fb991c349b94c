package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/** Shows each item of a list as a small diagram with a headline and some small print. Sizes are unscaled pixels. */
public final class DiagramCell<T> extends Pane implements ListCellRenderer<T> {
    private static final int MARGIN = 8;
    private static final int LINE = 18;

    /** How an item looks. The first line is the headline, and an empty tip is none. */
    public record Face(Diagram diagram, String tip, List<Line> lines) {
        public Face(Diagram diagram, String tip, Line... lines) {
            this(diagram, tip, List.of(lines));
        }
    }

    public record Line(
            String text, @Nullable Icon icon, @Nullable Tone tone) {
        public Line(String text) {
            this(text, null, null);
        }

        /** After a stone of this side. */
        public Line(Side side, String text) {
            this(text, new StoneIcon(Stone.of(side), 13), null);
        }
    }

    private final Function<T, Face> faces;
    private final Thumbnails pictures;
    private final JLabel picture = new JLabel();
    private final List<JLabel> labels = new ArrayList<>();
    private boolean selected;
    private boolean focused;

    private DiagramCell(String layout, String columns, int size, int lines, Function<T, Face> faces) {
        super(layout, columns, "");
        this.faces = faces;
        pictures = new Thumbnails(size);
        JPanel words = Widgets.panel("insets 0 2 0 0, wrap, gap 0", "[grow, fill]", "[" + LINE + "!]");
        for (int line = 0; line < lines; line++) labels.add(line == 0 ? Widgets.bold("") : Widgets.caption(""));
        labels.forEach(label -> words.add(label, "wmin 0"));
        add(picture);
        add(words, "wmin 0");
    }

    /** Makes the list a grid of diagrams with so many lines below each. */
    public static <T> void tiles(JList<T> list, int size, int lines, Function<T, Face> faces) {
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(UIScale.scale(size + 2 * MARGIN));
        list.setFixedCellHeight(UIScale.scale(size + 2 * MARGIN + 4 + lines * LINE));
        list.setCellRenderer(new DiagramCell<>("wrap, gapy 4, insets " + MARGIN, "[grow, fill]", size, lines, faces));
    }

    /** Makes it a column of diagrams with so many lines beside each. */
    public static <T> void rows(JList<T> list, int size, int lines, Function<T, Face> faces) {
        list.setFixedCellWidth(UIScale.scale(2 * size));
        list.setFixedCellHeight(UIScale.scale(size + 12));
        list.setCellRenderer(new DiagramCell<>("insets 6, gap 8", "[][grow, fill]", size, lines, faces));
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends T> list, T item, int index, boolean isSelected, boolean hasFocus) {
        Face face = faces.apply(item);
        selected = isSelected;
        focused = hasFocus;
        picture.setIcon(pictures.of(face.diagram()));
        StringJoiner spoken = new StringJoiner(", ")
                .add(Text.of("diagram.toMove", face.diagram().setup().turn()));
        for (int i = 0; i < labels.size(); i++) {
            Line line = face.lines().get(i);
            JLabel label = labels.get(i);
            label.setText(line.text());
            label.setIcon(line.icon());
            label.setForeground(
                    line.tone() != null ? Look.colour(line.tone()) : i == 0 ? list.getForeground() : Look.muted());
            spoken.add(line.text());
        }
        setToolTipText(face.tip().isEmpty() ? null : face.tip());
        getAccessibleContext().setAccessibleName(spoken.toString());
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        int arc = UIScale.scale(12);
        g.setColor(Look.selection());
        if (selected) g.fillRoundRect(1, 1, getWidth() - 3, getHeight() - 3, arc, arc);
        g.setColor(Look.colour(Tone.ACCENT));
        if (selected || focused) g.drawRoundRect(1, 1, getWidth() - 3, getHeight() - 3, arc, arc);
        g.dispose();
    }
}
