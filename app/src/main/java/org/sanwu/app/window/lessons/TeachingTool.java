package org.sanwu.app.window.lessons;

import java.awt.CardLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.puzzles.PuzzleChooser;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.PuzzleChapters;
import org.sanwu.puzzles.lesson.marks.Question;

/** The Teach tab of the Analyse page: the selected node's marks, the lesson check, and the ways to a class. */
public final class TeachingTool implements StudyTool {
    private static final String NAME = TeachingTool.class.getName();
    private static final int TYPING_PAUSE = 600;

    private final Workbench workbench;
    private final ToolHost host;
    private final StudySession session;
    private final AnswersPane answers;
    private final Lazy<MarksForm> marks;
    private final CheckPane check;
    private final JPanel panel = Widgets.panel("insets 0, wrap, gap 0", "[0:0, grow, fill]", "[][0:0, grow, fill]");
    private final CardLayout cards = new CardLayout();
    private final JPanel body = new JPanel(cards);
    private final Action checking;
    private final List<Action> commands;
    private final Runnable afterTyping = Widgets.debounced(TYPING_PAUSE, this::catchUp);
    private @Nullable PublishWindow preview;

    private boolean showing;

    public TeachingTool(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        session = host.session();
        answers = new AnswersPane(workbench, host);
        marks = new Lazy<>(() -> new MarksForm(session, answers, new ClaimMenu(workbench, session)::open));
        check = new CheckPane(workbench, session);
        checking = Actions.toggle(Text.of("lessons.check"), Icons.CHECK, null, false, this::showCheck);
        Action present = Actions.of(Text.of("lessons.present"), Icons.PRESENT, "F5", this::present);
        Action rehearse = Actions.of(Text.of("lessons.rehearse"), Icons.PLAY, this::rehearse);
        Action publish = Actions.of(Text.of("lessons.publish"), Icons.DOCUMENT, "F6", this::publish);

        Action puzzles = Actions.of(Text.of("lessons.addPuzzles"), Icons.PUZZLES, this::addPuzzles);
        commands = List.of(
                Actions.of(Text.of("lessons.check"), Icons.CHECK, "F7", this::check),
                present,
                rehearse,
                publish,
                puzzles);

        JToolBar bar = Widgets.toolbar(checking);
        ((AbstractButton) bar.getComponent(0)).setHideActionText(false);
        bar.add(Box.createHorizontalGlue());
        for (Action action : List.of(puzzles, rehearse)) bar.add(Widgets.toolButton(action));
        bar.setBorder(BorderFactory.createCompoundBorder(
                Widgets.rule(0, 0, 1, 0), BorderFactory.createEmptyBorder(3, 6, 3, 6)));
        body.setOpaque(false);
        body.add(Lazy.panel(() -> Widgets.scrollDown(marks.get())), "false");
        body.add(Widgets.scrollDown(check), "true");
        panel.add(bar);
        panel.add(body);
        panel.add(toClass(present, publish), "south");
        workbench.window().getRootPane().putClientProperty(NAME, this);
        session.addListener(change -> {
            if (showing) refresh();
            afterTyping.run();
        });
        workbench.onTablesChanged(() -> {
            answers.forget();
            if (showing) refresh();
        });
    }

    /** What a lesson is written for, so these two are named and not only pictured. */
    private static JPanel toClass(Action present, Action publish) {
        JPanel row = Widgets.panel("insets 8 10 8 10, gap 6", "[][0:0, grow, fill]", "");
        row.add(new JButton(present));
        row.add(new JButton(publish), "wmin 0");
        return row;
    }

    /** Brings the tab to the front, if the Analyse page has been built. */
    static void reveal(Workbench workbench) {
        if (workbench.window().getRootPane().getClientProperty(NAME) instanceof TeachingTool tool)
            tool.host.reveal(tool);
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(Text.of("lessons.tab"), panel));
    }

    @Override
    public void setShowing(boolean now) {
        showing = now;
        if (now) {
            refresh();
            catchUp();
        } else {
            answers.forget();
            check.stop();
        }
    }

    @Override
    public Diagram decorate(Diagram diagram) {
        return answers.decorate(Illustrations.withExtras(diagram, session.place()));
    }

    /** A diagram is seen as it will be printed, and a question with the moves that it accepts. */
    @Override
    public boolean hidesValues() {
        return Lesson.isIllustrated(session.place());
    }

    @Override
    public List<Action> actions() {
        return commands;
    }

    @Override
    public List<Action> nodeActions() {
        Annotations notes = session.place().annotations();
        return List.of(
                mark(Text.of("lessons.diagram"), Figure.of(notes).isPresent(), MarksForm::setDiagram),
                mark(Text.of("lessons.question"), Question.of(notes).isPresent(), MarksForm::setQuestion));
    }

    private Action mark(String name, boolean on, BiConsumer<StudySession, Boolean> set) {
        return Actions.toggle(name, null, null, on, now -> {
            set.accept(session, now);
            checking.putValue(Action.SELECTED_KEY, false);
            host.reveal(this);
        });
    }

    @Override
    public String badge(Annotations notes) {
        if (Question.of(notes).isPresent()) return Text.of("lessons.question");
        if (Figure.of(notes).isPresent()) return Text.of("lessons.diagram");
        return Claim.of(notes).isEmpty() ? "" : Text.of("lessons.claim");
    }

    private void refresh() {
        marks.get().refresh();
        answers.refresh();
    }

    /** Brings what is slow in step with the study. */
    private void catchUp() {
        if (preview != null && preview.isOpen()) preview.follow(session.study(), session.chapter());
        if (showing && Boolean.TRUE.equals(checking.getValue(Action.SELECTED_KEY))) check.run();
    }

    private void check() {
        host.reveal(this);
        checking.putValue(Action.SELECTED_KEY, true);
    }

    private void showCheck(boolean on) {
        cards.show(body, String.valueOf(on));
        if (on) check.run();
        else check.stop();
    }

    private void present() {
        Presenter.open(workbench, Lesson.of(session.study()), session.chapter());
    }

    private void rehearse() {
        PupilView.rehearse(workbench, host, Lesson.of(session.study()), session.chapter());
    }

    /** The puzzles follow the chapter that is open, under its heading. */
    private void addPuzzles() {
        PuzzleChooser.choose(workbench, session.chapter().rules().game(), puzzles -> {
            List<Chapter> added = puzzles.stream().map(PuzzleChapters::of).toList();
            session.insert(Text.of("lessons.puzzlesAdded"), session.gapAfter(), added);
        });
    }

    private void publish() {
        if (preview == null || !preview.isOpen()) preview = new PublishWindow(workbench, session.study());
        else catchUp();
        preview.open();
    }
}
