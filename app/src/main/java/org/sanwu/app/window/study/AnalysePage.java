package org.sanwu.app.window.study;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.ValueCard;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.StudyHost;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;

/** What the author wrote on the left, the board in the middle, and what the program knows on the right. */
public final class AnalysePage implements Page, StudyHost {
    private final Workbench workbench;
    private final StudySession session;
    private final StudyOpener opener;
    private final ShownPosition shownPosition;
    private final Commands commands;
    private final ChapterCommands chapters;
    private final ToolRack tools = new ToolRack(this::refresh);
    private final BoardPane board;
    private final ValueCard value;
    private final JPanel header = new JPanel(new CardLayout());

    private final Stage stage = new Stage(this::covered);
    private final Lazy<SettingUp> settingUp;
    private final List<JMenu> menus;

    /** With the tools of the other subjects, in the order of their tabs. */
    public AnalysePage(Workbench workbench, Function<ToolHost, List<StudyTool>> toolMaker) {
        this.workbench = workbench;
        session = new StudySession(StudyOpener.first(workbench.settings()));
        opener = new StudyOpener(workbench, session);
        shownPosition = new ShownPosition(workbench, session);
        commands = new Commands(workbench::showFault);
        board = new BoardPane(workbench, session, shownPosition, tools);
        value = new ValueCard(workbench, shownPosition.appraiser());
        TreePane tree = new TreePane(workbench, session, tools::badge, this::nodeMenu, board::focusBoard, commands);
        CommentPane comment = new CommentPane(workbench.settings(), session, board::focusBoard);
        OutlineList list = new OutlineList(session);
        chapters = new ChapterCommands(workbench, commands, session, shownPosition);
        list.setMouse(new OutlineMouse(list, new OutlineCommands(workbench, commands, session, opener, list)));
        Action details = new FileCommands(workbench, commands, session, opener, board).details;
        OutlinePane outline = new OutlinePane(session, opener.autosave(), list, commands, details);
        settingUp = new Lazy<>(() -> new SettingUp(workbench, session, stage, chapters, tools.tools()));

        ToolHost host = new ToolHost(session, opener, shownPosition, board, tools, stage);
        MovesTool moves = new MovesTool(workbench, host, shownPosition);
        tools.addTool(moves);
        toolMaker.apply(host).forEach(tools::addTool);

        Pasting pasting = new Pasting(workbench, session, chapters::begin);
        new TreeCommands(workbench, commands, session, shownPosition, tree.tree(), comment, pasting);
        commands.add(Group.SET_UP, "study.setUp", Icons.EDIT, "ctrl E", this::setUp);
        commands.add(Group.SET_UP, "study.start.edit", null, "ctrl shift E", this::editStart);
        board.layOut(commands, new Navigation(commands, session, shownPosition, () -> tools.isShowing(moves)));
        commands.add(
                Group.VIEW, "study.view.foldAll", null, null, () -> tree.tree().foldAll(true));
        commands.add(
                Group.VIEW,
                "study.view.unfoldAll",
                null,
                null,
                () -> tree.tree().foldAll(false));
        menus = arrangeMenus();

        stage.add(new Panes(workbench.settings(), session, outline, tree, comment, board, known()), "study");
        stage.setTransferHandler(new Imports(workbench).dropHandler());

        workbench.window().add(new SaveBanner(workbench, opener.autosave()), BorderLayout.NORTH);
        session.addListener(change -> refresh());
        shownPosition.addListener(this::refresh);
        refresh();
        opener.resume();
    }

    private List<JMenu> arrangeMenus() {
        JMenu edit = commands.menu(
                Text.of("study.menu.edit"), Group.UNDO, Group.COPY_BRANCH, Group.VARIATION, Group.LINE, Group.COMMENT);
        edit.add(commands.menu(Text.of("study.menu.glyph"), Group.GLYPH));
        JMenu chapter = commands.menu(
                Text.of("study.menu.chapter"),
                Group.ADD_CHAPTER,
                Group.SET_UP,
                Group.FROM_HERE,
                Group.EDIT_CHAPTERS,
                Group.HEADING,
                Group.SEND_CHAPTERS,
                Group.GO_TO_CHAPTER);
        JMenu position = commands.menu(Text.of("study.menu.position"), Group.GO_TO_MOVE, Group.COPY_POSITION);
        JMenu ofTools = new JMenu(Text.of("study.menu.tools"));
        tools.appendTo(ofTools.getPopupMenu(), StudyTool::actions);
        return List.of(edit, chapter, position, ofTools);
    }

    /** Of the tree's commands, it holds only those that apply. */
    private JPopupMenu nodeMenu() {
        JPopupMenu menu = new JPopupMenu();
        for (Group group : List.of(Group.VARIATION, Group.COPY_BRANCH, Group.LINE))
            Commands.append(
                    menu, commands.in(group).stream().filter(Action::isEnabled).toList());
        Commands.append(menu, commands.in(Group.FROM_HERE));
        tools.appendTo(menu, StudyTool::nodeActions);
        return menu;
    }

    private JComponent known() {
        JPanel right = new JPanel(new BorderLayout());
        right.setBorder(Widgets.rule(0, 1, 0, 0));
        JPanel picture = Widgets.panel("insets 10 14 6 12, gapy 2, wrap", "[0:0, grow, fill]", "");
        picture.add(Widgets.heading(Text.of("setup.picture")));
        picture.add(Widgets.note(Text.of("setup.pictureAdvice")), "h 0:0:, growy, pushy");
        header.add(value, "false");
        header.add(picture, "true");
        right.add(header, BorderLayout.NORTH);
        right.add(tools);
        return right;
    }

    /** At a chapter's start it edits that, unless the start is only the empty board before a game. */
    private void setUp() {
        Chapter chapter = session.chapter();
        boolean game = chapter.start().equals(chapter.rules().start())
                && chapter.root().size() > 1;
        if (session.place().isRoot() && shownPosition.steps() == 0 && !game && !chapters.isBlank()) editStart();
        else settingUp.get().open(board.diagram(), false);
    }

    private void editStart() {
        session.goTo(MovePath.ROOT);
        settingUp.get().open(board.nodeDiagram(), true);
    }

    private void refresh() {
        ((CardLayout) header.getLayout()).show(header, String.valueOf(board.showsPicture()));
        Position position = shownPosition.position();
        value.setNote(
                shownPosition.steps() == 0
                        ? Text.of("study.table", position.rules().game(), Material.of(position))
                        : Text.of("study.line.ahead", shownPosition.steps()));
        board.redraw();
        commands.refresh();
    }

    private void covered(boolean hidden) {
        commands.rest(hidden);
        menus.forEach(menu -> menu.setEnabled(!hidden));
        if (!hidden) board.focusBoard();
    }

    @Override
    public JComponent component() {
        return stage;
    }

    @Override
    public List<JMenu> menus() {
        return menus;
    }

    @Override
    public List<Action> fileActions() {
        return commands.in(Group.FILE);
    }

    @Override
    public List<Action> viewActions() {
        return commands.in(Group.VIEW);
    }

    @Override
    public Optional<Rules> game() {
        return opener.autosave().state() == Autosave.State.FRESH
                ? Optional.empty()
                : Optional.of(session.chapter().rules());
    }

    @Override
    public void shown() {
        if (!stage.isCovered()) board.focusBoard();
        opener.autosave().exchange();
    }

    @Override
    public void hidden() {
        opener.autosave().exchange();
    }

    @Override
    public void closing() {
        opener.rememberPlace();
    }

    @Override
    public void openPosition(Position start, List<Move> line) {
        opener.start(Chapter.of("", start).addLine(MovePath.ROOT, line));
        comeForward();
    }

    @Override
    public void openStudy(long studyId, @Nullable Address node) {
        opener.open(studyId, node);
        comeForward();
    }

    @Override
    public void cover(Function<Runnable, JComponent> maker) {
        workbench.show(PageId.ANALYSE);
        stage.cover(maker.apply(stage::uncover));
    }

    @Override
    public void addToStudy(List<Chapter> chapters) {
        opener.addToStudy(chapters);
    }

    StudySession session() {
        return session;
    }

    private void comeForward() {
        stage.uncover();
        workbench.show(PageId.ANALYSE);
    }
}
