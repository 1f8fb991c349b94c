package org.sanwu.app.window.puzzles;

import java.awt.BorderLayout;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.BoardListener;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Round;

/** The board and the column beside it, where one puzzle follows another. */
final class TrainerPane extends JPanel {
    private final Workbench workbench;
    private final TrainingModel model;
    private final Consumer<JComponent> reveal;
    private final PuzzleBoard board;
    private final PoolChooser pool;
    private final RoundBar progress = new RoundBar();
    private final TaskCard card = new TaskCard();
    private final JPanel centre = new JPanel(new BorderLayout());
    private final JTextArea line = Widgets.paragraph("");
    private final JPanel middle = new JPanel(new BorderLayout());
    private final JPanel buttons = Widgets.panel("insets 0, gap 8 8, wrap 2", "[grow, fill, sg][grow, fill, sg]", "");
    private final JTextField typed = Widgets.prompt(new JTextField(), Text.of("trainer.type"));
    private final Action hint = command(Text.of("trainer.hint"), Icons.HINT, "ctrl I", PuzzleSession::hint);
    private final Action retry = command(Text.of("trainer.retry"), Icons.UNDO, "ctrl R", PuzzleSession::retry);
    private final Action defence =
            command(Text.of("trainer.defence"), Icons.SHUFFLE, "ctrl D", PuzzleSession::nextDefence);
    private final Action solution =
            command(Text.of("trainer.solution"), Icons.EYE, "ctrl L", now -> now.reveal(this::showTree));
    private final Action analyse = command(Text.of("trainer.analyse"), Icons.ANALYSE, null, this::analyse);
    private final Action keep = command(Text.of("trainer.addToStudy"), Icons.ADD, null, this::addToStudy);
    private final Action next = Actions.of(Text.of("trainer.next"), Icons.NEXT, "ctrl N", this::next);

    private Round round = Round.of(List.of());
    /** The round to come back to while its unsolved puzzles are tried again. */
    private @Nullable Round interrupted;

    private @Nullable PuzzleSession session;
    private @Nullable Node solutionTree;
    private String pupilId = "";
    private String source = "";

    /** It asks to be revealed when another tab sends it a set or a puzzle. */
    TrainerPane(Workbench workbench, TrainingModel model, Consumer<JComponent> reveal) {
        super(new MigLayout("insets 12 16 12 16, gapx 20, fill", "[grow, fill][340!, fill]", "[fill]"));
        this.workbench = workbench;
        this.model = model;
        this.reveal = reveal;
        board = new PuzzleBoard(
                workbench.status(), move -> Objects.requireNonNull(session).answer(move));
        pool = new PoolChooser(workbench.settings(), "puzzles.set", puzzles -> restart());
        Widgets.named(typed, "answer", Text.of("trainer.type"));
        typed.addActionListener(event -> {
            retryIfDue();
            if (board.type(typed.getText())) typed.setText("");
        });
        board.view().addListener(new BoardListener() {
            @Override
            public void clicked(Point point) {
                retryIfDue();
            }
        });
        middle.setOpaque(false);
        centre.setOpaque(false);
        JPanel column = Widgets.panel("insets 0, wrap, gapy 10, fill, hidemode 3", "[grow, fill]", "");
        column.add(pool, "wmin 0");
        column.add(progress, "wmin 0");
        column.add(card, "wmin 0");
        column.add(middle, "wmin 0, h 0:0, pushy, growy");
        column.add(typed);
        column.add(buttons, "wmin 0");
        add(centre, "w 0:0, h 0:0");
        add(column);
        showNothing(Text.of("trainer.loading"));
        model.addListener(this::rollChanged);
    }

    Action[] actions() {
        return new Action[] {next, hint, retry, defence, solution, analyse, keep};
    }

    void takeFocus() {
        board.view().requestFocusInWindow();
    }

    /** Goes on with a theme, if any, of this set or else of the present one. */
    void train(Optional<String> setId, Optional<Theme> theme) {
        reveal.accept(this);
        pool.choose(setId.orElseGet(() -> pool.set().id()), theme);
        restart();
    }

    void open(PuzzleSet set, Puzzle puzzle) {
        reveal.accept(this);
        pool.choose(set.id(), Optional.empty());
        model.with(roll -> {
            resume(roll);
            begin(roll, puzzle);
        });
    }

    /** Puts the reason in the place of the puzzles that could not be read. */
    void cannotOpen(FaultException fault) {
        if (session == null) showNothing(Text.describe(fault));
    }

    private Action command(String text, Icons icon, @Nullable String shortcut, Consumer<PuzzleSession> command) {
        return Actions.of(text, icon, shortcut, () -> command.accept(Objects.requireNonNull(session)));
    }

    /** Touching the board after a wrong move is as good as asking to try again. */
    private void retryIfDue() {
        if (session != null && retry.isEnabled()) session.retry();
    }

    private void rollChanged(TrainingModel.Roll roll) {
        pool.fill(roll.sets());
        boolean samePupil = roll.pupil().id().equals(pupilId);
        pupilId = roll.pupil().id();
        boolean samePool = pool.puzzles()
                .equals(Objects.requireNonNullElse(interrupted, round).pool());
        if (!samePupil || !samePool) restart();
        else if (session != null) showState(session);
    }

    private void resume(TrainingModel.Roll roll) {
        interrupted = null;
        round = Round.resumed(pool.puzzles(), roll.history());
    }

    private void restart() {
        model.with(this::resume);
        next();
    }

    private void next() {
        model.with(roll -> round.next(roll.history(), Instant.now())
                .ifPresentOrElse(puzzle -> begin(roll, puzzle), () -> {
                    if (round.size() > 0) sumUp(roll);
                    else
                        showNothing(
                                pool.set().puzzles().isEmpty()
                                        ? Text.of("trainer.emptySet")
                                        : Text.of("trainer.noMatch"));
                }));
    }

    private void begin(TrainingModel.Roll roll, Puzzle puzzle) {
        if (session != null) session.close();
        solutionTree = null;
        round = round.with(puzzle);
        String number = Integer.toString(pool.set().puzzles().indexOf(puzzle) + 1);
        boolean seen = roll.history().byPuzzle().containsKey(puzzle.id());
        source = seen ? Text.of("trainer.numberAgain", number) : Text.of("trainer.number", number);
        Consumer<Grade> sheet = model.markSheet(roll.pupil(), puzzle);
        session = new PuzzleSession(
                workbench, board, puzzle, sheet.andThen(grade -> round = round.graded(grade)), this::refresh);
        next.putValue(Action.NAME, round.isFull() ? Text.of("trainer.round.finish") : Text.of("trainer.next"));
        progress.setVisible(true);
        card.setVisible(true);
        Widgets.showOnly(centre, board.view());
        Widgets.showOnly(middle, Widgets.scrollDown(line));
        session.start();
    }

    private void sumUp(TrainingModel.Roll roll) {
        showNothing("");
        Round main = Objects.requireNonNullElse(interrupted, round);
        List<Action> actions = new ArrayList<>();
        actions.add(Actions.of(
                main.isWhole() ? Text.of("trainer.round.again") : Text.of("trainer.round.more"),
                Icons.NEXT,
                () -> start(main.following(roll.history()), null)));
        if (!round.unsolved().isEmpty())
            actions.add(Actions.of(
                    Text.of("trainer.round.unsolved"), Icons.UNDO, () -> start(Round.of(round.unsolved()), main)));
        Widgets.showOnly(centre, new RoundSummary(round, actions));
    }

    private void start(Round fresh, @Nullable Round afterwards) {
        round = fresh;
        interrupted = afterwards;
        next();
    }

    private void showState(PuzzleSession now) {
        model.with(roll -> {
            progress.show(round, roll);
            card.show(now, source, roll.showsRatings());
        });
    }

    private void showNothing(String why) {
        if (session != null) session.close();
        session = null;
        card.setVisible(false);
        progress.setVisible(false);
        Widgets.showOnly(centre, new JLabel());
        typed.setVisible(false);
        buttons.removeAll();
        for (Action action : actions()) action.setEnabled(false);
        Widgets.showOnly(middle, Widgets.note(why));
    }

    private void refresh() {
        PuzzleSession now = Objects.requireNonNull(session);
        PuzzleSession.Stage stage = now.stage();
        showState(now);
        line.setText(PuzzleWords.line(now.puzzle().position(), now.line()));
        hint.setEnabled(now.hasHint());
        retry.setEnabled(stage == PuzzleSession.Stage.TURNED_DOWN);
        defence.setEnabled(now.hasOtherDefence());
        solution.setEnabled(stage != PuzzleSession.Stage.CLOSED);
        analyse.setEnabled(now.isFinished());
        keep.setEnabled(solutionTree != null);
        next.setEnabled(true);
        boolean over = stage == PuzzleSession.Stage.SOLVED || stage == PuzzleSession.Stage.CLOSED;
        boolean typing = typed.isFocusOwner();
        typed.setVisible(!over);

        buttons.removeAll();
        JButton first = retry.isEnabled()
                ? Widgets.primary(retry)
                : new JButton(defence.isEnabled() ? defence : over ? analyse : hint);
        JButton last = over ? Widgets.primary(next) : new JButton(next);
        buttons.add(first, "wmin 0");
        buttons.add(new JButton(keep.isEnabled() ? keep : solution), "wmin 0");
        buttons.add(last, "span");
        buttons.revalidate();
        buttons.repaint();
        if (over) last.requestFocusInWindow();
        else if (retry.isEnabled()) first.requestFocusInWindow();
        else if (!typing) takeFocus();
    }

    private void showTree(Node tree) {
        solutionTree = tree;
        refresh();
        Position start = tree.position();
        SolutionView view = new SolutionView(tree, path -> board.show(start, path.moves(), Hints.NONE));
        Widgets.showOnly(middle, view);
        view.requestFocusInWindow();
    }

    private void addToStudy(PuzzleSession now) {
        Puzzle puzzle = now.puzzle();
        String title = PuzzleWords.task(puzzle);
        workbench.studies().addToStudy(Chapter.of(title, Objects.requireNonNull(solutionTree)));
    }

    private void analyse(PuzzleSession now) {
        workbench.studies().openPosition(now.puzzle().position(), now.puzzle().solution());
    }
}
