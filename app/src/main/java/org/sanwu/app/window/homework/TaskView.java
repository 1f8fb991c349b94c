package org.sanwu.app.window.homework;

import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;

/** One task on the board, with the wrong moves that were played and who played them. */
final class TaskView extends Pane {
    /** More arrows than these could not be told apart. */
    private static final int MOST_DRAWN = 5;

    private final Gradebook book;
    private final JLabel name = Widgets.heading("");
    private final JLabel standing = Widgets.muted("");
    private final JTextArea prompt = Widgets.paragraph("");
    private final JLabel answer = Widgets.muted("");
    private final BoardView board = new BoardView();
    private final JList<Gradebook.Mistake> list = new JList<>();
    private List<Gradebook.Mistake> mistakes = List.of();
    private Tour.Stop task;

    TaskView(Workbench workbench, Gradebook book) {
        super(
                "insets 4 0 0 0, wrap, gapy 4",
                "[0:0, grow, fill]",
                "[][][][0:300, grow 70, fill][][0:100, grow 30, fill]");
        this.book = book;
        task = book.tasks().get(0);
        board.setFocusable(false);
        Widgets.named(list, "mistakes", Text.of("homework.mistakes"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(Lists.labelled(this::words));
        list.addListSelectionListener(event -> draw());
        Runnable open = () -> workbench
                .studies()
                .openPosition(
                        task.place().position(),
                        list.isSelectionEmpty()
                                ? List.of()
                                : list.getSelectedValue().line().moves());
        Action analyse = Actions.of(Text.of("homework.analyse"), Icons.ANALYSE, open);
        Lists.onOpen(list, mistake -> open.run());
        add(name, "wmin 0");
        add(standing, "wmin 0");
        add(prompt, "wmin 0, hmax 54");
        add(board, "wmin 0, hmin 0");
        add(Widgets.bold(Text.of("homework.mistakes")), "split 3, growx 0");
        answer.setHorizontalAlignment(SwingConstants.TRAILING);
        add(answer, "wmin 0");
        add(Widgets.toolButton(analyse), "growx 0");
        add(Widgets.scrollCard(Widgets.scroll(list), 4));
        showTask(book.mostMissed().stream().findFirst().orElse(0));
    }

    /** Shows what the whole class did. */
    void showTask(int number) {
        task = book.tasks().get(number);
        mistakes = book.mistakes(number);
        name.setText(TaskWords.name(book, number));
        standing.setText(TaskWords.misses(book, number));
        prompt.setText(TaskWords.prompt(task));
        answer.setText(task.place().children().stream()
                .findFirst()
                .map(first -> Text.of("homework.answer", first.move()))
                .orElse(""));
        list.setListData(mistakes.toArray(Gradebook.Mistake[]::new));
        draw();
    }

    /** Shows the task with the first of this pupil's wrong moves. */
    void showAnswer(Pupil pupil, int number) {
        showTask(number);
        standing.setText(Text.of("homework.standing", pupil.name(), book.result(pupil, number)));
        mistakes.stream()
                .filter(mistake -> mistake.pupils().contains(pupil))
                .findFirst()
                .ifPresent(mistake -> list.setSelectedValue(mistake, true));
    }

    private String words(Gradebook.Mistake mistake) {
        String line = mistake.line().length() == 1
                ? mistake.move().toString()
                : PuzzleWords.line(task.place().position(), mistake.line().moves());
        return Text.of(
                "homework.mistake",
                line,
                mistake.pupils().size(),
                mistake.pupils().stream().map(Pupil::name).toList());
    }

    /** The selected wrong move, or else the commonest with the others that were played in its position. */
    private void draw() {
        Diagram diagram = Illustrations.of(task.place());
        List<Gradebook.Mistake> drawn = list.isSelectionEmpty() ? mistakes : list.getSelectedValuesList();
        MovePath before = drawn.isEmpty() ? MovePath.ROOT : drawn.get(0).line().parent();
        Position at = task.place().position();
        for (Move move : before.moves()) {
            at = at.play(move);
            diagram = diagram.withSetup(at.setup())
                    .withLastMove(move)
                    .withMarks(List.of())
                    .withNumbers(Map.of());
        }
        Hints hints = Hints.NONE;
        for (Gradebook.Mistake mistake : drawn.stream()
                .filter(each -> each.line().parent().equals(before))
                .limit(MOST_DRAWN)
                .toList()) {
            hints = hints.move(mistake.move(), Tone.LOSS);
        }
        board.show(diagram.withHints(hints));
    }
}
