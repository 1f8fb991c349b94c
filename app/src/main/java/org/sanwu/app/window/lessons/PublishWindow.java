package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.print.PrinterJob;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.publish.formats.Format;
import org.sanwu.app.publish.formats.pdf.PdfPrinting;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** Shows the handout as it will be printed, follows the edits, prints it, and saves it in any format. */
final class PublishWindow {

    private final Workbench workbench;
    private final JDialog dialog;
    private final Lane setting;
    private final PageStack pages;
    private final EditionForm form;
    /** The buttons of the formats that have no worksheet. */
    private final List<JButton> wholeLessonOnly;

    private final JTextArea state = Widgets.note("");
    private Study study;
    /** The chapters of the preview, and the place among them of the one that was last turned to. */
    private List<Lesson.Section> shown = List.of();

    private int section = 1;

    PublishWindow(Workbench workbench, Study study) {
        this.study = study;
        this.workbench = workbench;
        setting = workbench.jobs().latest();
        pages = new PageStack(workbench.jobs());
        dialog = new JDialog(workbench.window(), Text.of("lessons.publishTitle"));
        form = new EditionForm(workbench.settings(), this::lesson, this::set);
        wholeLessonOnly = List.of(
                new JButton(Actions.of(Text.of("lessons.savePptx"), () -> save(Format.PPTX))),
                new JButton(Actions.of(Text.of("lessons.saveHtml"), () -> save(Format.HTML))));

        JPanel saving = Widgets.panel("insets 6 12 10 12, gap 6", "[]6:push[][][][]", "");
        saving.add(state, "span, growx, width 0:0, wrap");
        saving.add(new JButton(Actions.of(Text.of("lessons.print"), this::print)));
        saving.add(new JButton(Actions.of(Text.of("lessons.saveDocx"), () -> save(Format.DOCX))));
        wholeLessonOnly.forEach(saving::add);
        saving.add(Widgets.primary(Actions.of(Text.of("lessons.savePdf"), () -> save(Format.PDF))));

        dialog.add(form, BorderLayout.NORTH);
        dialog.add(pages.component());
        dialog.add(saving, BorderLayout.SOUTH);
        Actions.bind(form, Actions.of("", null, "ESCAPE", dialog::dispose));
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                setting.cancel();
                pages.show(PageStack.Pages.NONE);
            }
        });
        standBeside(workbench.window());
    }

    /** Beside the main window where the screen has room, and else over its board, between the texts being typed. */
    private void standBeside(Window main) {
        Rectangle screen = main.getGraphicsConfiguration().getBounds();
        int width = UIScale.scale(540);
        boolean room = main.getX() + main.getWidth() + width <= screen.getMaxX();
        int left = room ? main.getWidth() : (main.getWidth() - width) / 2 + UIScale.scale(20);
        dialog.setBounds(main.getX() + left, main.getY(), width, main.getHeight());
    }

    boolean isOpen() {
        return dialog.isDisplayable();
    }

    void open() {
        dialog.setVisible(true);
        set();
    }

    /** Shows a new version of the study, and turns to the section of the chapter that is being worked on. */
    void follow(Study edited, Chapter chapter) {
        int now = shown.stream()
                .filter(each ->
                        each.chapters().stream().anyMatch(part -> part.id().equals(chapter.id())))
                .findFirst()
                .map(each -> shown.indexOf(each) + 1)
                .orElse(section);
        if (now != section) pages.turnTo(now);
        section = now;
        if (edited.equals(study)) return;
        study = edited;
        set();
    }

    private Lesson lesson() {
        return Lesson.of(study);
    }

    /** The choices; nothing if the chapters cannot be read, which is then said. */
    private Optional<Edition> edition() {
        try {
            return Optional.of(form.edition(lesson()));
        } catch (FaultException unreadable) {
            state.setText(Text.describe(unreadable));
            return Optional.empty();
        }
    }

    private Function<Monitor, byte[]> pdf(Edition edition) {
        Study printed = study;
        return monitor -> Format.PDF.bytes(printed, edition, workbench.folder().values(monitor));
    }

    private void set() {
        wholeLessonOnly.forEach(button -> button.setEnabled(!form.isWorksheet()));
        setting.cancel();
        edition().ifPresent(this::set);
    }

    private void set(Edition edition) {
        shown = edition.chapters().of(lesson());
        state.setText(Text.of("lessons.setting"));
        setting.run(Text.of("lessons.setting"), pdf(edition).andThen(PageStack.Pages::of))
                .onDone(made -> {
                    pages.show(made);
                    state.setText(Text.of("lessons.pages", made.count()));
                })
                .onCancel(() -> {
                    if (!setting.isBusy() && state.getText().equals(Text.of("lessons.setting"))) state.setText("");
                })
                .onFault(fault -> {
                    pages.show(PageStack.Pages.NONE);
                    state.setText(Text.describe(fault));
                });
    }

    private void print() {
        edition()
                .map(this::pdf)
                .ifPresent(pdf -> workbench
                        .jobs()
                        .start(Text.of("lessons.printing"), monitor -> PdfPrinting.newJob())
                        .onDone(job -> print(pdf, job)));
    }

    private void print(Function<Monitor, byte[]> pdf, PrinterJob job) {
        job.setJobName(new Wording(Text.language()).title(lesson()));
        if (!job.printDialog()) return;
        workbench
                .jobs()
                .start(
                        Text.of("lessons.printing"),
                        Jobs.step(monitor -> PdfPrinting.print(pdf.apply(monitor), job, monitor)))
                .onDone(done -> state.setText(Text.of("lessons.printed")));
    }

    private void save(Format format) {
        edition()
                .ifPresent(edition -> workbench
                        .files()
                        .save(Text.of("lessons.publishTitle"), format.fileName(lesson(), edition), format.extension())
                        .ifPresent(file -> save(format, edition, file)));
    }

    private void save(Format format, Edition edition, Path file) {
        Study saved = study;
        workbench
                .jobs()
                .start(
                        Text.of("lessons.saving", file.getFileName()),
                        Jobs.step(monitor -> format.write(
                                saved, edition, file, workbench.folder().values(monitor))))
                .onDone(done -> {
                    state.setText(Text.of("lessons.saved", file.getFileName()));
                    workbench.status().flash(Text.of("lessons.saved", file));
                });
    }
}
