package org.sanwu.app.window.homework;

import com.formdev.flatlaf.FlatClientProperties;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.web.WebPage;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Drops;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.homework.Assignment;
import org.sanwu.puzzles.homework.Assignments;
import org.sanwu.puzzles.homework.FollowUp;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** One assignment at a time: giving it, taking it in, and its results. */
final class HomeworkPane extends JPanel {
    private final Workbench workbench;
    private final Lane lane;
    private final Action addPupils;
    private final JComboBox<Assignment> assignments = Widgets.choice(List.of(), HomeworkPane::label);
    private final JPanel head = Widgets.panel("insets 0, gapx 6", "[][][]push[][]", "");
    private final JPanel body =
            Widgets.panel("insets 0, gapx 20", "[0:0, grow 62, fill][0:0, grow 38, fill]", "[0:0, grow, fill]");
    private final Action assign = Actions.of(Text.of("homework.assign"), Icons.ADD, "ctrl N", this::assign);
    private final Action csv = onBook(Text.of("homework.saveCsv"), Icons.EXPORT, this::saveCsv);
    private final Action discard = onBook(Text.of("homework.discard"), Icons.CLOSE, this::discard);
    private final List<Action> ofAssignment;
    private final Drops drops;
    private Optional<Pupil> selected = Optional.empty();
    private @Nullable Gradebook book;
    private int tab;

    private record Read(List<Assignment> all, boolean anyPupil, Optional<Gradebook> book) {}

    HomeworkPane(Workbench workbench, Lane lane, Action addPupils) {
        super(new MigLayout("insets 14 24 12 24, wrap, gapy 6, hidemode 2", "[grow, fill]", "[][grow, fill]"));
        this.workbench = workbench;
        this.lane = lane;
        this.addPupils = addPupils;
        HandingIn handingIn = new HandingIn(workbench, lane, this::shownAssignment, this::refresh);
        Action handIn = Actions.of(Text.of("homework.handIn"), Icons.PASTE, "ctrl I", handingIn::ask);
        Action page = onBook(Text.of("homework.savePage"), Icons.EXPORT, shown -> savePage(shown.assignment()));
        Action delete = onBook(Text.of("homework.delete"), Icons.DELETE, shown -> delete(shown.assignment()));
        ofAssignment = List.of(handIn, page, csv, delete);
        assignments.getAccessibleContext().setAccessibleName(Text.of("homework.assignment"));
        assignments.addActionListener(event -> {
            if (assignments.getSelectedItem() instanceof Assignment chosen
                    && !shownAssignment().equals(Optional.of(chosen))) open(Optional.of(chosen));
        });
        head.add(assignments, "w 120:380:380");
        head.add(new JButton(page));
        head.add(Widgets.toolButton(delete));
        head.add(new JButton(assign));
        head.add(Widgets.primary(handIn));
        head.setVisible(false);
        add(head, "wmin 0");
        add(body, "wmin 0, hmin 0");
        drops = new Drops(handingIn::files, handingIn::text);
        setTransferHandler(drops);
    }

    private static String label(Assignment assignment) {
        return assignment.title() + " · " + Text.day(LocalDate.ofInstant(assignment.given(), ZoneId.systemDefault()));
    }

    private Action onBook(String name, Icons icon, Consumer<Gradebook> command) {
        return Actions.of(name, icon, () -> Optional.ofNullable(book).ifPresent(command));
    }

    Action[] actions() {
        return Stream.of(List.of(assign), ofAssignment, List.of(discard))
                .flatMap(List::stream)
                .toArray(Action[]::new);
    }

    private Assignments store() {
        return new Assignments(workbench.folder().database());
    }

    private Optional<Assignment> shownAssignment() {
        return Optional.ofNullable(book).map(Gradebook::assignment);
    }

    void refresh() {
        open(shownAssignment());
    }

    /** Shows an assignment, or else the latest. */
    private void open(Optional<Assignment> wanted) {
        lane.run(monitor -> {
                    List<Assignment> all = store().all();
                    Optional<Gradebook> read = wanted.filter(all::contains)
                            .or(() -> all.stream().findFirst())
                            .map(store()::gradebook);
                    return new Read(
                            all,
                            !new Pupils(workbench.folder().database()).inClass().isEmpty(),
                            read);
                })
                .onDone(this::fill);
    }

    private void fill(Read read) {
        // The teacher who comes back from another page finds the same cell selected.
        if (book != null
                && read.book().filter(book::isSameAs).isPresent()
                && assignments.getItemCount() == read.all().size()) return;
        book = read.book().orElse(null);
        select(Optional.empty());
        Widgets.refill(assignments, read.all(), shownAssignment().orElse(null));
        ofAssignment.forEach(action -> action.setEnabled(book != null));
        head.setVisible(book != null);
        body.removeAll();
        if (!read.anyPupil())
            body.add(
                    Widgets.emptyPane(
                            Icons.CLASS, Text.of("homework.noPupils"), Text.of("homework.noPupilsAdvice"), addPupils),
                    "span");
        else if (book == null)
            body.add(
                    Widgets.emptyPane(Icons.LESSONS, Text.of("homework.none"), Text.of("homework.noneAdvice"), assign),
                    "span");
        else showResults(book);
        workbench.status().show(this, read.book().map(HomeworkPane::handedIn).orElse(""));
        revalidate();
        repaint();
    }

    private static String handedIn(Gradebook book) {
        long count = book.pupils().stream().filter(book::hasHandedIn).count();
        return Text.of("homework.handedIn", count, book.pupils().size());
    }

    private void showResults(Gradebook shown) {
        TaskView task = new TaskView(workbench, shown);
        ResultGrid grid = new ResultGrid(shown, task::showAnswer);
        grid.onPupil(pupil -> select(pupil.filter(shown::hasHandedIn)));
        JTabbedPane views = new JTabbedPane();
        views.addTab(Text.of("homework.grid"), grid);
        views.addTab(
                Text.of("homework.mostMissed"),
                Lazy.panel(() -> drops.cover(new MissedList(
                        shown, task::showTask, Actions.of(Text.of("homework.followUp"), () -> followUp(shown))))));
        JPanel tools = Widgets.panel("insets 0, align right center, gapx 2", "", "");
        tools.add(Widgets.flat(new JButton(discard)));
        tools.add(Widgets.flat(new JButton(csv)));
        views.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, tools);
        views.setSelectedIndex(tab);
        views.addChangeListener(event -> tab = views.getSelectedIndex());
        body.add(drops.cover(views), "wmin 0, hmin 0");
        body.add(drops.cover(task), "wmin 0, hmin 0");
    }

    private void select(Optional<Pupil> pupil) {
        selected = pupil;
        discard.setEnabled(pupil.isPresent());
    }

    private void discard(Gradebook shown) {
        Pupil pupil = selected.orElseThrow();
        if (!Dialogs.confirm(
                this,
                Text.of(
                        "homework.discardTitle",
                        pupil.name(),
                        shown.assignment().title()),
                Text.of("homework.discardWarning"),
                Text.of("homework.discardVerb"))) return;
        lane.run(Jobs.step(monitor -> store().discard(shown.assignment(), pupil)));
        refresh();
    }

    private void assign() {
        workbench
                .jobs()
                .start(Text.of("lessons.reading"), monitor -> AssignForm.sources(workbench.folder(), monitor))
                .onDone(sources -> new AssignForm(sources)
                        .ask(this)
                        .ifPresent(study -> lane.run(monitor -> store().give(study))
                                .onDone(given -> {
                                    open(Optional.of(given));
                                    savePage(given);
                                })));
    }

    private void savePage(Assignment assignment) {
        workbench
                .files()
                .saveText(Text.of("homework.savePage"), Typing.excerpt(assignment.title()), "html", monitor -> {
                    Lesson lesson = store().lesson(assignment);
                    return WebPage.homework(
                            lesson,
                            Edition.languageOf(lesson),
                            workbench.folder().values(monitor),
                            assignment.id());
                });
    }

    private void saveCsv(Gradebook shown) {
        String name = Typing.excerpt(shown.assignment().title());
        workbench.files().saveText(Text.of("homework.saveCsv"), name, "csv", monitor -> GridCsv.of(shown));
    }

    private void delete(Assignment assignment) {
        if (!Dialogs.confirm(
                this,
                Text.of("homework.deleteTitle", assignment.title()),
                Text.of("homework.deleteWarning"),
                Text.of("trainer.delete"))) return;
        lane.run(Jobs.step(monitor -> store().delete(assignment)));
        refresh();
    }

    private void followUp(Gradebook shown) {
        workbench.addStudy(
                Text.of("homework.followUpMaking"),
                monitor -> FollowUp.of(
                        shown,
                        new Judge(workbench.folder().values(monitor)),
                        Text.of("homework.followUpTitle", shown.assignment().title()),
                        task -> TaskWords.name(shown, task),
                        pupils -> Text.of("homework.playedBy", pupils)));
    }
}
