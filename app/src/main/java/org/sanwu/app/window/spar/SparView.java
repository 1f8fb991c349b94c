package org.sanwu.app.window.spar;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.StatusLine;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** A practice game in the place of the Analyse page. The study is not touched unless the game is saved. */
final class SparView extends JPanel {
    private final Component window;
    private final ToolHost host;
    private final StatusLine status;
    private final PracticeTerms terms;
    private final Sparring sparring;
    private final Symmetry view;
    private final BoardView board;
    private final MoveEntry entry;
    private final JTextArea state = Widgets.styled(Widgets.paragraph(""), "heading");
    private final JList<String> moves = new JList<>();
    private final Runnable closed;
    private final Action hint;
    private final Action takeBack;
    private final Action resign;
    private final Action again = Actions.of(Text.of("spar.again"), Icons.RESTORE, this::again);
    private final Action save = Actions.of(Text.of("spar.save"), this::save);
    private final Action leave = Actions.of(Text.of("spar.leave"), Icons.CLOSE, this::leave);

    /** The listener runs when the user leaves the game for good. */
    SparView(Workbench workbench, ToolHost host, KeptGame kept, Runnable closed) {
        super(new MigLayout("insets 12 16 12 16, gap 16", "[grow, fill][340!, fill]", "[grow, fill]"));
        window = workbench.window();
        this.host = host;
        status = workbench.status();
        terms = kept.terms();
        this.closed = closed;
        view = host.diagram().view();
        sparring = new Sparring(workbench, kept, this::refresh);
        board = new BoardView(Diagram.of(terms.start()));
        entry = new MoveEntry(board, status, sparring::play);
        hint = Actions.of(Text.of("spar.hint"), Icons.HINT, "ctrl I", sparring::askForHint);
        takeBack = Actions.of(Text.of("spar.takeBack"), Icons.UNDO, "ctrl Z", sparring::takeBack);
        resign = Actions.of(Text.of("spar.resign"), Icons.FLAG, sparring::resign);
        Actions.bind(this, hint, takeBack);
        add(board, "wmin 0, hmin 0");
        add(side(), "hmin 0");
    }

    private JPanel side() {
        state.setName("sparState");
        moves.setName("sparMoves");
        moves.getAccessibleContext().setAccessibleName(Text.of("spar.moves"));
        moves.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        moves.setVisibleRowCount(0);
        moves.setFixedCellHeight(UIScale.scale(24));
        moves.setFixedCellWidth(UIScale.scale(142));
        moves.setRequestFocusEnabled(false);

        JPanel card = Widgets.card(new MigLayout("insets 14 16 14 16, wrap, gapy 8", "[grow, fill]"));
        card.add(
                Widgets.styled(Widgets.label(Text.describe(terms.start().rules().game())), "muted"), "split 2, growx");
        card.add(Widgets.toolButton(leave), "growx 0");
        for (Side side : Side.values()) {
            JLabel player = Widgets.label(terms.player(side));
            player.setIcon(new StoneIcon(Stone.of(side), 22));
            player.setIconTextGap(UIScale.scale(8));
            card.add(player);
        }
        card.add(new JSeparator(), "gaptop 4");
        card.add(state, "wmin 0, hmin 44");
        card.add(Widgets.scroll(moves), "growy, pushy, wmin 0, h 0:48:");
        card.add(button(hint), "split 2, growx, sg button");
        card.add(button(takeBack), "growx, sg button");
        card.add(button(resign), "split 2, growx, sg button");
        card.add(button(again), "growx, sg button");
        card.add(Widgets.primary(save));
        return card;
    }

    private static JButton button(Action action) {
        JButton button = new JButton(action);
        button.setRequestFocusEnabled(false);
        if (action.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke key)
            button.setToolTipText(Actions.describe(key));
        return button;
    }

    void cover() {
        sparring.goOn();
        host.cover(this);
        board.requestFocusInWindow();
    }

    private void refresh() {
        PracticeGame game = sparring.game();
        List<Move> played = game.moves();
        Diagram diagram = Diagram.of(game.position())
                .viewedAs(view)
                .withLastMove(played.isEmpty() ? null : played.get(played.size() - 1))
                .withHints(sparring.hint()
                        .map(move -> Hints.NONE.move(move, Tone.ACCENT))
                        .orElse(Hints.NONE));
        entry.show(game.position(), diagram);
        entry.setEnabled(sparring.isHumansTurn());
        state.setText(state());
        // The board's own prompt knows nothing of a resignation or a repetition.
        status.show(state, sparring.result().isPresent() ? state() : "");
        Widgets.tint(
                state,
                sparring.result()
                        .map(end -> Tone.of(Value.of(end, terms.human()).outcome()))
                        .orElse(null));
        String[] cells = cells(terms.chapter(game, Optional.empty()));
        moves.setListData(cells);
        moves.setSelectedIndex(cells.length - 1);
        SwingUtilities.invokeLater(() -> moves.ensureIndexIsVisible(cells.length - 1));
        hint.setEnabled(sparring.isHumansTurn());
        takeBack.setEnabled(sparring.canTakeBack());
        resign.setEnabled(sparring.result().isEmpty());
        again.setEnabled(!played.isEmpty());
        save.setEnabled(!played.isEmpty());
    }

    /** Two cells to a row, White's and Black's, with a blank where a side has no turn. */
    private static String[] cells(Chapter game) {
        List<String> cells = new ArrayList<>();
        game.top().stream().skip(1).forEach(place -> {
            boolean white = place.mover() == Side.WHITE;
            if (white != (cells.size() % 2 == 0)) cells.add(white ? " " : place.moveNumber() + ". …");
            cells.add(white ? place.numberedMove() : place.move().toString());
        });
        return cells.toArray(String[]::new);
    }

    private String state() {
        Optional<Result> result = sparring.result();
        if (result.isEmpty()) {
            if (!sparring.isHumansTurn()) return Text.of("spar.thinking");
            return sparring.hint().map(move -> Text.of("spar.try", move)).orElseGet(() -> Text.of("spar.yourTurn"));
        }
        if (sparring.hasResigned()) return Text.of("spar.resigned");
        if (sparring.game().isRepetition()) return Text.of("spar.repetition");
        return switch (Value.of(result.get(), terms.human()).outcome()) {
            case WIN -> Text.of("spar.won");
            case DRAW -> Text.of("spar.drawn");
            case LOSS -> Text.of("spar.lost");
        };
    }

    private void again() {
        if (settle()) sparring.restart();
    }

    /** Ends the game unless the user objects, and tells whether it did. */
    boolean leave() {
        boolean agreed = settle();
        if (agreed) close();
        return agreed;
    }

    private void save() {
        keep();
        close();
    }

    /** Offers to keep a game that is about to go, and tells whether it may. */
    private boolean settle() {
        if (sparring.game().moves().isEmpty()) return true;
        int answer = Dialogs.choose(
                window,
                Icons.QUESTION,
                Text.of("spar.keep.title"),
                Text.of("spar.keep.question"),
                Text.of("spar.keep.yes"),
                Text.of("spar.keep.no"),
                Text.of("shell.cancel"));
        if (answer == 0) keep();
        return answer == 0 || answer == 1;
    }

    private void keep() {
        host.session().addChapter(terms.chapter(sparring.game(), sparring.result()));
    }

    private void close() {
        sparring.stop();
        closed.run();
        host.uncover();
    }
}
