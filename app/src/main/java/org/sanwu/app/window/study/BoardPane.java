package org.sanwu.app.window.study;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardListener;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.lesson.marks.Figure;

/** The board with the bars above and below it. Turning it changes only how it is seen, until the view is kept. */
final class BoardPane extends JPanel {
    private final Workbench workbench;
    private final StudySession session;
    private final ShownPosition shownPosition;
    private final ToolRack tools;
    private final BoardView view = new BoardView();
    private final MoveEntry entry;
    private final PenBar pens = new PenBar(view::setPen);
    private final AbstractButton keep = Widgets.toolButton(Actions.of(Text.of("study.view.keepShort"), this::keepView));
    private @Nullable Consumer<Point> picker;
    private int symmetry;
    /** The view that the chapter on show keeps. The board takes it on whenever it changes. */
    private int kept;

    BoardPane(Workbench workbench, StudySession session, ShownPosition shownPosition, ToolRack tools) {
        super(new MigLayout("insets 6 8 6 8, gap 0 2, wrap", "[grow, fill]", "[][grow, fill][]"));
        this.workbench = workbench;
        this.session = session;
        this.shownPosition = shownPosition;
        this.tools = tools;
        entry = new MoveEntry(view, workbench.status(), shownPosition::play);
        view.addListener(new BoardListener() {
            @Override
            public void marksDrawn(List<Mark> marks) {
                session.play(shownPosition.line().subList(0, shownPosition.steps()));
                session.annotate(Text.of("study.edit.marks"), notes -> notes.withMarks(marks));
            }

            @Override
            public void clicked(Point point) {
                if (picker != null) picker.accept(point);
            }

            @Override
            public void cancelled() {
                pens.putDown();
            }
        });
    }

    /** Fills the pane, once the commands of its bars exist. */
    void layOut(Commands commands, Navigation navigation) {
        Action turn = commands.add(Group.VIEW, "study.view.turn", Icons.ROTATE, "ctrl R", this::turn);
        commands.add(Group.VIEW, "study.view.mirror", Icons.MIRROR, "ctrl shift R", this::mirror);
        commands.add(Group.VIEW, "study.view.upright", null, null, () -> viewAs(0));
        commands.add(Group.VIEW, "study.view.keep", null, null, this::keepView);
        commands.add(
                Group.VIEW,
                Actions.toggle(Text.of("study.view.values"), null, "ctrl L", showsValues(), this::showValues),
                () -> true);

        List<Action> steps = commands.in(Group.GO_TO_MOVE);
        // Ahead of any pane around the board that has its own use for the arrows.
        steps.forEach(step -> Actions.bindFocused(view, step));
        view.addMouseWheelListener(navigation::roll);
        JPanel top = Widgets.panel("insets 0, gap 0", "[]push[]", "");
        List<Action> undoing = commands.in(Group.UNDO);
        JToolBar editing = Widgets.toolbar(commands.in(Group.SET_UP).get(0), null, undoing.get(0), undoing.get(1));
        AbstractButton setUp = (AbstractButton) editing.getComponent(0);
        setUp.setHideActionText(false);
        setUp.setHorizontalTextPosition(SwingConstants.TRAILING);
        top.add(editing);
        top.add(pens);
        JPanel bottom = Widgets.panel("insets 0, hidemode 3", "[grow, sg side][][grow, right, sg side]", "");
        bottom.add(moveField(), "w 60:120:120");
        bottom.add(Widgets.toolbar(steps.subList(0, 4).toArray(Action[]::new)));
        keep.setToolTipText(Text.of("study.view.keep"));
        bottom.add(Widgets.tint(keep, Tone.ACCENT), "split 2, wmin 0, gapright 0");
        bottom.add(Widgets.toolButton(turn));
        add(top, "wmin 0");
        add(view);
        add(bottom, "wmin 0");
    }

    private JTextField moveField() {
        JTextField field = Widgets.named(new JTextField(), "typedMove", Text.of("study.typeMove"));
        Widgets.prompt(field, Text.of("study.typeMove"));
        field.addActionListener(event -> {
            if (field.getText().isBlank()) focusBoard();
            else if (entry.type(field.getText())) field.setText("");
            else field.selectAll();
        });
        return field;
    }

    void pickPoints(@Nullable Consumer<Point> listener) {
        picker = listener;
        entry.setEnabled(listener == null);
    }

    void focusBoard() {
        view.requestFocusInWindow();
    }

    /** The selected node without hints. */
    Diagram nodeDiagram() {
        Place place = session.place();
        Diagram plain = turned(place.position());
        return (Figure.isFree(place.annotations()) ? plain.without(Detail.SIDES) : plain)
                .withLastMove(place.isRoot() ? null : place.move())
                .withMarks(place.annotations().marks());
    }

    /** What the board shows, without hints. */
    Diagram diagram() {
        if (shownPosition.steps() == 0) return nodeDiagram();
        return turned(shownPosition.position())
                .withLastMove(shownPosition.line().get(shownPosition.steps() - 1));
    }

    private Diagram turned(Position position) {
        return Diagram.of(position).viewedAs(position.board().symmetries().get(view()));
    }

    private int view() {
        int chapters = BoardTurn.of(session.chapter().top());
        if (chapters != kept) {
            kept = chapters;
            symmetry = chapters;
        }
        return symmetry;
    }

    /** Stores the view in the chapter, for the lesson player and every export. */
    private void keepView() {
        session.editChapter(Text.of("study.view.keep"), chapter -> BoardTurn.keep(chapter, symmetry));
    }

    /** What the board shows, with the caption and extras of the node's diagram mark. */
    Diagram picture() {
        return shownPosition.steps() == 0 ? Illustrations.captioned(nodeDiagram(), session.place()) : diagram();
    }

    void redraw() {
        entry.show(shownPosition.position(), tools.decorate(diagram()));
        entry.setValues(shownPosition
                .appraisal()
                .filter(known -> showsValues() && !showsPicture() && !tools.hidesValues())
                .map(Appraisal::moves)
                .orElse(List.of()));
        keep.setVisible(symmetry != kept);
        if (showsPicture()) workbench.status().show(view, Text.of("setup.picture"));
    }

    /** Whether the board shows a free picture, of which no turn, value or winner is told. */
    boolean showsPicture() {
        return shownPosition.steps() == 0 && Figure.isFree(session.place().annotations());
    }

    private boolean showsValues() {
        return workbench.settings().get("study.values", true);
    }

    private void showValues(boolean on) {
        workbench.settings().put("study.values", on);
        redraw();
    }

    /** A quarter turn clockwise. See {@link Symmetry#index()}. */
    private void turn() {
        viewAs((symmetry & 4) | ((symmetry + 1) & 3));
    }

    /** Swaps left and right as they are seen now, which reverses any turns. */
    private void mirror() {
        viewAs((~symmetry & 4) | (-symmetry & 3));
    }

    private void viewAs(int index) {
        symmetry = index;
        redraw();
    }
}
