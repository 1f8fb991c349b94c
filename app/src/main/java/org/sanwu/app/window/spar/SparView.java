package org.sanwu.app.window.spar;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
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
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** A practice game in the place of the Analyse page. It shows no values, and nothing is stored until it is saved. */
final class SparView extends JPanel {
    private final Component window;
    private final ToolHost host;
    private final Players players;
    private final Sparring sparring;
    private final Symmetry view;
    private final BoardView board = new BoardView();
    private final MoveEntry entry;
    private final JTextArea state = Widgets.styled(Widgets.paragraph(""), "heading");
    private final JList<String> moves = new JList<>();
    private final Runnable closed;
    private final Action hint;
    private final Action takeBack;
    private final Action resign = Actions.of(Text.of("spar.resign"), Icons.FLAG, this::resign);
    private final Action draw;
    private final Action review;
    private final Action again = Actions.of(Text.of("spar.again"), Icons.RESTORE, this::again);
    private final Action save = Actions.of(Text.of("spar.save"), this::save);
    private final Action leave = Actions.of(Text.of("spar.leave"), Icons.CLOSE, this::leave);

    /** {@code closed} runs when the user leaves the game for good, and {@code reviewer} reviews the open chapter. */
    SparView(Workbench workbench, ToolHost host, KeptGame kept, Runnable closed, Runnable reviewer) {
        super(new MigLayout("insets 12 16 12 16, gap 16", "[grow, fill][340!, fill]", "[grow, fill]"));
        window = workbench.window();
        this.host = host;
        players = kept.players();
        this.closed = closed;
        view = host.diagram().view();
        sparring = new Sparring(workbench, kept, this::refresh);
        entry = new MoveEntry(board, workbench.status(), sparring::play);
        hint = Actions.of(Text.of("spar.hint"), Icons.HINT, "ctrl I", sparring::askForHint);
        takeBack = Actions.of(Text.of("spar.takeBack"), Icons.UNDO, "ctrl Z", sparring::takeBack);
        draw = Actions.of(Text.of("spar.agree"), () -> sparring.concede(Result.DRAW));
        review = Actions.of(Text.of("spar.review"), Icons.ANALYSE, () -> {
            save();
            reviewer.run();
        });
        Actions.bind(this, hint, takeBack);
        add(board, "wmin 0, hmin 0");
        add(side(kept.start().rules().game()), "hmin 0");
    }

    private JPanel side(Game game) {
        state.setName("sparState");
        Widgets.named(moves, "sparMoves", Text.of("spar.moves"));
        moves.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        moves.setVisibleRowCount(0);
        moves.setFixedCellHeight(UIScale.scale(24));
        moves.setFixedCellWidth(UIScale.scale(142));
        moves.setRequestFocusEnabled(false);

        JPanel card = Widgets.card("insets 14 16 14 16, wrap, gapy 8", "[grow, fill]", "");
        card.add(Widgets.muted(Text.describe(game)), "split 2, growx");
        card.add(Widgets.toolButton(leave), "growx 0");
        for (Side side : Side.values()) {
            JLabel player = Widgets.label(players.name(side));
            player.setIcon(new StoneIcon(Stone.of(side), 22));
            player.setIconTextGap(UIScale.scale(8));
            card.add(player, "wmin 0");
        }
        card.add(new JSeparator(), "gaptop 4");
        card.add(state, "wmin 0, hmin 44");
        card.add(Widgets.scroll(moves), "growy, pushy, wmin 0, h 0:48:");
        card.add(button(isBetweenPeople() ? draw : hint), "split 2, growx, sg button");
        card.add(button(takeBack), "growx, sg button");
        card.add(button(resign), "split 2, growx, sg button");
        card.add(button(again), "growx, sg button");
        card.add(button(save), "split 2, growx, sg button");
        card.add(Widgets.primary(review), "growx, sg button");
        return card;
    }

    private boolean isBetweenPeople() {
        return players instanceof Players.TwoPeople;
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
        KeptGame kept = sparring.kept();
        PracticeGame game = kept.game();
        boolean over = kept.result().isPresent();
        List<Move> played = game.moves();
        Diagram diagram = Diagram.of(game.position())
                .viewedAs(view)
                .withEnding(kept.result().orElse(null))
                .withLastMove(played.isEmpty() ? null : played.get(played.size() - 1))
                .pointingAt(sparring.hint(), Tone.ACCENT);
        entry.show(game.position(), diagram);
        entry.setEnabled(sparring.isHumansTurn());
        state.setText(GameWords.state(kept, sparring.hint()));
        Widgets.tint(state, GameWords.tone(kept).orElse(null));
        String[] cells = cells(kept.chapter());
        moves.setListData(cells);
        moves.setSelectedIndex(cells.length - 1);
        SwingUtilities.invokeLater(() -> moves.ensureIndexIsVisible(cells.length - 1));
        hint.setEnabled(sparring.isHumansTurn() && !isBetweenPeople());
        takeBack.setEnabled(sparring.canTakeBack());
        resign.setEnabled(!over);
        draw.setEnabled(!over);
        review.setEnabled(over && !played.isEmpty());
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

    /** Of two people, either may resign at any time. */
    private void resign() {
        if (players instanceof Players.AgainstComputer against) {
            sparring.concede(Result.winFor(against.human().other()));
            return;
        }
        int answer = Dialogs.choose(
                window,
                Icons.FLAG,
                Text.of("spar.resign"),
                Text.of("spar.whoResigns", players.name(Side.WHITE), players.name(Side.BLACK)),
                Text.of("shell.cancel"),
                Text.of("spar.resigns", Side.WHITE),
                Text.of("spar.resigns", Side.BLACK));
        if (answer > 0) sparring.concede(answer == 1 ? Result.BLACK_WINS : Result.WHITE_WINS);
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
        if (sparring.kept().game().moves().isEmpty()) return true;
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
        if (host.studyId().isPresent()
                && sparring.kept().beginsIn(host.session().study()))
            host.session().addChapter(sparring.kept().chapter());
        else host.openNew(sparring.kept().study());
    }

    private void close() {
        sparring.stop();
        closed.run();
        host.uncover();
    }
}
