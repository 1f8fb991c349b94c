package org.sanwu.app.window.lessons;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.Watch;
import org.sanwu.app.window.shell.LessonHost;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.PupilHost;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.home.Database;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.progress.Progress;
import org.sanwu.db.progress.ProgressStore;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** The shelf of courses and lessons, and the one that a pupil is playing. */
public final class LessonsPage implements Page, LessonHost {
    private static final int WATCH_MILLISECONDS = 1000;

    private final Workbench workbench;
    private final LessonList lessonList;
    /** Reads and writes take turns here, so the shelf always shows what was just played. */
    private final Lane lane;

    private final JPanel page = new JPanel(new BorderLayout());
    private final JPanel courses = grid();
    private final JPanel own = grid();
    private final JScrollPane listView;
    private @Nullable PupilView playing;
    /** What each grid shows. One is filled again only when that changes, so no button vanishes under a click. */
    private List<Object> coursesShown = List.of();

    private List<Object> ownShown = List.of();

    public LessonsPage(Workbench workbench) {
        this.workbench = workbench;
        lessonList = new LessonList(workbench.folder());
        lane = workbench.jobs().inOrder();
        JPanel both = Widgets.panel("insets 20 28 24 28, wrap, gapy 24", "[0:0, grow, fill]", "");
        both.add(courses);
        both.add(own);
        listView = Widgets.scrollDown(both);
        page.add(listView);
        Watch.whileOpen(workbench, WATCH_MILLISECONDS, () -> {
            if (!listView.isShowing() || lane.isBusy()) return;
            lane.run(monitor -> lessonList.isStale())
                    .onDone(stale -> {
                        if (stale) refresh();
                    })
                    .onFault(toldWhenShown -> {});
        });
    }

    @Override
    public JComponent component() {
        return page;
    }

    @Override
    public void shown() {
        if (playing == null) refresh();
        else playing.start();
    }

    @Override
    public void openCourse(Course course) {
        workbench.show(PageId.LESSONS);
        lane.run(monitor -> lessonList.courses()).onDone(read -> {
            if (playing != null) playing.close();
            read.courses().stream()
                    .filter(book -> book.id().equals(course.id()))
                    .forEach(book -> play(book, read.pupil()));
        });
    }

    private void refresh() {
        lane.run(monitor -> lessonList.courses()).onDone(this::fillCourses);
        lane.run(Text.of("lessons.reading"), lessonList::read).onDone(this::fill);
    }

    private void change(Consumer<Database> work) {
        lane.run(Jobs.step(monitor -> work.accept(workbench.folder().database())))
                .onDone(done -> refresh());
    }

    private static JPanel grid() {
        return Widgets.panel("insets 0, wrap 2, gap 16 10", "[0:0, grow, fill][0:0, grow, fill]", "");
    }

    private void fillCourses(LessonList.Contents read) {
        List<Object> now = List.of(read.pupils(), read.pupil(), read.courses());
        if (now.equals(coursesShown)) return;
        coursesShown = now;
        courses.removeAll();
        JPanel head = Widgets.panel("insets 0", "[]push[][]", "");
        head.add(Widgets.title(Text.describe(PageId.LESSONS)));
        head.add(pupilChoice(read), "width 160:160:260");
        head.add(Widgets.toolButton(PupilHost.manage(workbench)));
        courses.add(head, "span");
        courses.add(Widgets.heading(Text.of("lessons.courses")), "span, gaptop 4");
        addCards(courses, read.courses(), read.pupil());
    }

    private void fill(LessonList.Contents read) {
        fillCourses(read);
        List<Object> now = List.of(read.pupil(), read.own());
        if (now.equals(ownShown)) return;
        ownShown = now;
        own.removeAll();
        Action write = Actions.of(Text.of("lessons.new"), Icons.ADD, this::write);
        JPanel head = Widgets.panel("insets 0", "[]push[]", "");
        head.add(Widgets.heading(Text.of("lessons.own")));
        own.add(head, "span");
        if (read.own().isEmpty())
            own.add(
                    Widgets.emptyPane(Icons.LESSONS, Text.of("lessons.none"), Text.of("lessons.noneAdvice"), write),
                    "span");
        else head.add(new JButton(write));
        addCards(own, read.own(), read.pupil());
    }

    private void addCards(JPanel grid, List<LessonList.Book> books, Pupil pupil) {
        for (LessonList.Book book : books) grid.add(BookCard.of(book, actions(book, pupil)), "growy");
        grid.revalidate();
        grid.repaint();
    }

    private JComponent pupilChoice(LessonList.Contents read) {
        JComboBox<Pupil> box = Widgets.choice(read.pupils(), PuzzleWords::name);
        box.setSelectedItem(read.pupil());
        box.getAccessibleContext().setAccessibleName(Text.of("lessons.pupil"));
        box.setToolTipText(Text.of("lessons.pupil"));
        box.addActionListener(event -> {
            Pupil chosen = Widgets.chosen(box);
            change(database -> new Pupils(database).choose(chosen));
        });
        return box;
    }

    private List<Action> actions(LessonList.Book book, Pupil pupil) {
        boolean begun = book.progress().bookmark().isPresent();
        Action forget = Actions.of(Text.of("lessons.forget"), Icons.RESTORE, () -> {
            if (Dialogs.confirm(
                    page, Text.of("lessons.forget"), Text.of("lessons.forgetWarning"), Text.of("lessons.forget")))
                change(database -> new ProgressStore(database).forget(pupil.id(), book.id()));
        });
        forget.setEnabled(begun);
        return List.of(
                Actions.of(begun ? Text.of("lessons.continue") : Text.of("lessons.start"), () -> play(book, pupil)),
                Actions.of(
                        Text.of("lessons.present"),
                        Icons.PRESENT,
                        () -> Presenter.open(
                                workbench,
                                book.lesson(),
                                book.lesson().study().chapters().get(0))),
                Actions.of(
                        Text.of("lessons.publish"),
                        Icons.EXPORT,
                        () -> new PublishWindow(workbench, book.lesson().study()).open()),
                book.study().isPresent()
                        ? Actions.of(
                                Text.of("lessons.edit"),
                                Icons.EDIT,
                                () -> edit(book.study().getAsLong()))
                        : Actions.of(
                                Text.of("lessons.editCopy"),
                                Icons.COPY,
                                () -> add(book.lesson().study().withNewIds())),
                forget);
    }

    private void write() {
        JTextField title = new JTextField(28);
        JComboBox<Game> game = Widgets.choice(List.of(Game.values()), Text::describe);
        JPanel form = Widgets.panel("insets 0, wrap 2", "[][grow, fill]", "");
        Forms.labelled(form, Text.of("lessons.title"), title, "");
        Forms.labelled(form, Text.of("lessons.game"), game, "");
        if (!Dialogs.form(page, Text.of("lessons.new"), form, Text.of("lessons.create"))) return;
        Position start = Widgets.chosen(game).rules().start();
        add(Study.of(title.getText().strip(), Chapter.of("", start)));
    }

    private void add(Study study) {
        lane.run(monitor -> StudyLibrary.of(workbench.folder()).add(study).id()).onDone(this::edit);
    }

    private void edit(long study) {
        workbench.studies().openStudy(study, null);
        TeachingTool.reveal(workbench);
    }

    private void play(LessonList.Book book, Pupil pupil) {
        PupilView view = new PupilView(workbench, book.resume(), playback -> remember(book, pupil, playback), () -> {
            playing = null;
            Widgets.showOnly(page, listView);
            refresh();
        });
        playing = view;
        Widgets.showOnly(page, view);
        view.start();
    }

    private void remember(LessonList.Book book, Pupil pupil, Playback playback) {
        Tour.Stop stop = playback.stop();
        Progress.Bookmark bookmark = book.tour().bookmark(stop);
        boolean aided = playback.isAided();
        boolean shown = playback.isGivenAway();
        Optional<Boolean> solved =
                playback.step().filter(step -> step.next().isDone()).flatMap(step -> playback.solved(stop));
        lane.run(Jobs.step(monitor -> {
            ProgressStore store = new ProgressStore(workbench.folder().database());
            solved.ifPresent(unaided -> store.solve(pupil.id(), book.id(), stop.questionId(), unaided));
            if (aided || shown) store.help(pupil.id(), book.id(), stop.questionId(), shown);
            store.mark(pupil.id(), book.id(), bookmark);
        }));
    }
}
