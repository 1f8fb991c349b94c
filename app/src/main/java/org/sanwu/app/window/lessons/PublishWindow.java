package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Format;
import org.sanwu.app.publish.Pdf;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** Shows the handout as it will be printed, follows the edits, and saves it as a PDF or a web page. */
final class PublishWindow {
    private static final String PAPER = "publish.paper";
    private static final String COPY = "publish.copy";
    private static final String PHOTOCOPY = "publish.photocopy";

    private final Workbench workbench;
    private final JDialog dialog;
    private final Lane setting;
    private final PageStack pages;
    private final JComboBox<Edition.Copy> copy = Widgets.choice(List.of(Edition.Copy.values()), Text::describe);
    private final JComboBox<Edition.Paper> paper = Widgets.choice(List.of(Edition.Paper.values()), Text::describe);
    private final JCheckBox photocopy;
    private final JTextArea state = Widgets.styled(Widgets.paragraph(""), "muted");
    private @Nullable Study study;
    private int section = 1;

    PublishWindow(Workbench workbench) {
        this.workbench = workbench;
        setting = workbench.jobs().latest();
        pages = new PageStack(workbench.jobs());
        dialog = new JDialog(workbench.window(), Text.of("lessons.publishTitle"));
        Settings settings = workbench.settings();
        copy.setSelectedItem(settings.get(COPY, Edition.Copy.TEACHER));
        paper.setSelectedItem(settings.get(PAPER, Edition.Paper.local()));
        copy.getAccessibleContext().setAccessibleName(Text.of("lessons.copy"));
        paper.getAccessibleContext().setAccessibleName(Text.of("lessons.paper"));
        photocopy = Forms.check(Text.of("lessons.photocopy"), on -> choose());
        photocopy.setSelected(settings.get(PHOTOCOPY, false));
        copy.addActionListener(event -> choose());
        paper.addActionListener(event -> choose());

        JPanel options = Widgets.panel("insets 10 12 10 12, gap 8", "", "");
        for (JComponent option : List.of(copy, paper, photocopy)) options.add(option);
        JPanel saving = Widgets.panel("insets 10 12 10 12, gap 8", "[0:0, grow, fill][][]", "");
        saving.add(state);
        saving.add(new JButton(Actions.of(Text.of("lessons.saveHtml"), () -> save(Format.HTML))));
        saving.add(Widgets.primary(Actions.of(Text.of("lessons.savePdf"), () -> save(Format.PDF))));
        dialog.add(options, BorderLayout.NORTH);
        dialog.add(pages.component());
        dialog.add(saving, BorderLayout.SOUTH);
        Actions.bind(options, Actions.of("", null, "ESCAPE", dialog::dispose));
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
        int width = UIScale.scale(530);
        boolean room = main.getX() + main.getWidth() + width <= screen.getMaxX();
        int left = room ? main.getWidth() : (main.getWidth() - width) / 2 + UIScale.scale(20);
        dialog.setBounds(main.getX() + left, main.getY(), width, main.getHeight());
    }

    boolean isOpen() {
        return dialog.isDisplayable();
    }

    void open(Study shown) {
        study = shown;
        dialog.setVisible(true);
        set();
    }

    /** Shows a new version of the study, and turns to the section of the chapter that is being worked on. */
    void follow(Study edited, Chapter chapter) {
        int now = Lesson.of(edited).sections().stream()
                .filter(each ->
                        each.chapters().stream().anyMatch(part -> part.id().equals(chapter.id())))
                .findFirst()
                .map(Lesson.Section::number)
                .orElse(section);
        if (now != section) pages.turnTo(now);
        section = now;
        if (edited.equals(study)) return;
        study = edited;
        set();
    }

    private void choose() {
        Settings settings = workbench.settings();
        settings.put(COPY, copy.getItemAt(copy.getSelectedIndex()));
        settings.put(PAPER, paper.getItemAt(paper.getSelectedIndex()));
        settings.put(PHOTOCOPY, photocopy.isSelected());
        set();
    }

    private Function<Lesson, Edition> edition() {
        Edition.Copy kind = copy.getItemAt(copy.getSelectedIndex());
        Edition.Paper size = paper.getItemAt(paper.getSelectedIndex());
        boolean plain = photocopy.isSelected();
        return lesson -> new Edition(kind, size, plain, Edition.languageOf(lesson));
    }

    private void set() {
        Lesson lesson = Lesson.of(Objects.requireNonNull(study));
        Function<Lesson, Edition> edition = edition();
        state.setText(Text.of("lessons.setting"));
        setting.run(
                        Text.of("lessons.setting"),
                        monitor -> PageStack.Pages.of(Pdf.of(
                                lesson,
                                edition.apply(lesson),
                                workbench.folder().values(monitor))))
                .onDone(made -> {
                    pages.show(made);
                    state.setText(Text.of("lessons.pages", made.count()));
                })
                .onCancel(() -> {
                    if (!setting.isBusy()) state.setText("");
                })
                .onFault(fault -> {
                    pages.show(PageStack.Pages.NONE);
                    state.setText(Text.describe(fault));
                });
    }

    private void save(Format format) {
        Study saved = Objects.requireNonNull(study);
        Lesson lesson = Lesson.of(saved);
        Function<Lesson, Edition> edition = edition();
        String name = new Wording(Text.language()).title(lesson) + "." + format.extension();
        workbench
                .files()
                .save(Text.of("lessons.publishTitle"), name, format.extension())
                .ifPresent(file -> workbench
                        .jobs()
                        .start(
                                Text.of("lessons.saving", file.getFileName()),
                                Jobs.step(monitor -> format.write(
                                        saved,
                                        edition.apply(lesson),
                                        file,
                                        workbench.folder().values(monitor))))
                        .onDone(done -> {
                            state.setText(Text.of("lessons.saved", file.getFileName()));
                            workbench.status().flash(Text.of("lessons.saved", file));
                        }));
    }
}
