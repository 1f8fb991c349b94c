package org.sanwu.app.window.board;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramExport;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.diagram.Palette;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;

/** Shows a diagram as it will be exported, and saves it as SVG or PNG or copies it. */
public final class DiagramDialog {
    private static final String STYLE = "picture.style";
    private static final String WIDTH = "picture.width";

    private final Workbench workbench;
    private final JComboBox<DiagramStyle> style = Widgets.choice(List.of(DiagramStyle.values()), Text::describe);
    private final SpinnerNumberModel width =
            new SpinnerNumberModel(1200, DiagramExport.LEAST_WIDTH, DiagramExport.MOST_WIDTH, 100);
    private final JComponent preview = new Preview();
    private Diagram diagram;

    public DiagramDialog(Workbench workbench, Diagram diagram) {
        this.workbench = workbench;
        // Value labels and other hints belong to the screen.
        this.diagram = diagram.withHints(Hints.NONE);
    }

    public void show() {
        String[] buttons = {Text.of("diagram.save"), Text.of("diagram.copy"), Text.of("shell.cancel")};
        int choice = Dialogs.show(workbench.window(), Text.of("diagram.export"), form(), buttons);
        if (choice != 0 && choice != 1) return;
        DiagramPainter painter = painter();
        int pixels = width.getNumber().intValue();
        workbench.settings().put(STYLE, painter.style());
        workbench.settings().put(WIDTH, pixels);
        if (choice == 1) copy(workbench, painter, diagram, pixels);
        else
            workbench
                    .files()
                    .save(Text.of("diagram.export"), Text.of("diagram.fileName"), "png", "svg")
                    .ifPresent(file -> save(painter, pixels, file));
    }

    /** Puts a picture of this width on the clipboard. */
    public static void copy(Workbench workbench, DiagramPainter painter, Diagram diagram, int pixels) {
        workbench
                .jobs()
                .start(Text.of("diagram.drawing"), monitor -> painter.image(diagram, pixels))
                .onDone(image -> {
                    DiagramExport.copy(image);
                    workbench.status().flash(Text.of("diagram.copied"));
                });
    }

    private void save(DiagramPainter painter, int pixels, Path file) {
        Function<Monitor, Boolean> write = Jobs.step(monitor -> DiagramExport.write(painter, diagram, pixels, file));
        workbench
                .jobs()
                .start(Text.of("diagram.drawing"), write)
                .onDone(done -> workbench.status().flash(Text.of("diagram.wrote", file)));
    }

    private JComponent form() {
        style.setSelectedItem(workbench.settings().get(STYLE, DiagramStyle.LIGHT));
        style.addActionListener(event -> preview.repaint());
        int last = workbench.settings().get(WIDTH, width.getNumber().intValue());
        width.setValue(Math.max(DiagramExport.LEAST_WIDTH, Math.min(DiagramExport.MOST_WIDTH, last)));
        JTextField caption = new JTextField(diagram.caption());
        Widgets.onEdit(caption, () -> change(diagram.withCaption(caption.getText())));
        JPanel fields = Widgets.panel("insets 0, wrap, gapy 4", "[240!, fill]", "");
        field(fields, Text.of("diagram.styleLabel"), style);
        field(fields, Text.of("diagram.widthLabel"), new JSpinner(width));
        field(fields, Text.of("diagram.caption"), caption);
        for (Detail detail : Detail.values()) {
            JCheckBox box = new JCheckBox(Text.describe(detail), diagram.shows(detail));
            box.addItemListener(event -> change(box.isSelected() ? diagram.with(detail) : diagram.without(detail)));
            fields.add(box);
        }
        JPanel form = Widgets.panel("insets 0, gap 18", "", "[top]");
        form.add(preview, "w 380!, h 450!");
        form.add(fields);
        return form;
    }

    private static void field(JPanel fields, String name, JComponent field) {
        Widgets.styled(Widgets.addRow(fields, name, field, "gapbottom 8"), "muted");
    }

    private DiagramPainter painter() {
        return new DiagramPainter(Widgets.chosen(style), Text.language());
    }

    private void change(Diagram changed) {
        diagram = changed;
        preview.repaint();
    }

    private final class Preview extends JComponent {
        @Override
        protected void paintComponent(Graphics g) {
            g.setColor(Palette.of(painter().style()).paper());
            g.fillRect(0, 0, getWidth(), getHeight());
            painter().paint((Graphics2D) g, diagram, new Rectangle(8, 8, getWidth() - 16, getHeight() - 16));
        }
    }
}
