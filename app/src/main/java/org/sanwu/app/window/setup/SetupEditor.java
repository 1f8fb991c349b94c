package org.sanwu.app.window.setup;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.Appraiser;
import org.sanwu.app.window.board.BoardListener;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.Prompts;
import org.sanwu.app.window.board.ValueCard;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** A board on which to paint a position, with the fields for the rest of it. It works on a copy and touches no study. */
public final class SetupEditor extends JPanel {
    private static final int QUARTER_TURN = 1;
    private static final int MIRROR = 4;
    private static final int SWAP_RINGS = 8;

    private final Workbench workbench;
    private final SetupModel model = new SetupModel();
    private final BoardView board = new BoardView();
    private final Brushes brushes = new Brushes();
    private final JTextField notation = new JTextField();
    private final JPanel beside = new JPanel(new BorderLayout());
    private final Appraiser appraiser;
    private final ValueCard verdict;
    private final Action undo = Actions.of(Text.of("setup.undo"), Icons.UNDO, "ctrl Z", model::undo);
    private final Action redo = Actions.of(Text.of("setup.redo"), Icons.REDO, "ctrl shift Z", model::redo);
    private final Action rings = Actions.of(Text.of("setup.rings"), Icons.RINGS, () -> transform(SWAP_RINGS));

    /** {@code footer} has the buttons that leave the editor. */
    public SetupEditor(Workbench workbench, JComponent footer) {
        super(new MigLayout("insets 12, hidemode 3, gap 16 6", "[grow, fill]", "[grow, fill]"));
        this.workbench = workbench;
        appraiser = new Appraiser(workbench);
        verdict = new ValueCard(workbench, appraiser);
        board.setDrawing(false);
        board.addListener(new Painting());
        Widgets.named(notation, "setup.notation", Text.of("setup.notation"));
        notation.setToolTipText(Text.of("setup.notationTip"));
        notation.addActionListener(event -> read(notation.getText()));
        beside.setVisible(false);
        JPanel middle = Widgets.panel("insets 0, wrap, gap 4 8", "[grow, fill]", "[grow, fill][]");
        middle.add(board);
        middle.add(notation, "split 3, wmin 0");
        middle.add(shortcut(Actions.of(Text.of("setup.copy"), Icons.COPY, "ctrl C", this::copy)), "growx 0");
        middle.add(
                shortcut(Actions.of(Text.of("setup.paste"), Icons.PASTE, "ctrl V", () -> read(Clipboards.paste()))),
                "growx 0");
        add(middle, "wmin 0, hmin 0");
        add(controls(footer), "dock east, w 330!, gap 0 12 12 12");
        add(beside, "dock west, gap 12 0 12 12");
        model.addListener(this::refresh);
        refresh();
    }

    private JComponent controls(JComponent footer) {
        JToolBar tools = Widgets.toolbar(
                Actions.of(
                        Text.of("setup.clear"),
                        Icons.DELETE,
                        () -> model.set(Setup.empty(setup().rules()).withTurn(setup().turn()))),
                Actions.of(
                        Text.of("setup.start"),
                        Icons.HOME,
                        () -> model.set(setup().rules().start().setup())),
                null,
                Actions.of(Text.of("setup.swap"), Icons.SWAP, () -> model.set(setup().swapColours())),
                Actions.of(Text.of("setup.rotate"), Icons.ROTATE, () -> transform(QUARTER_TURN)),
                Actions.of(Text.of("setup.mirror"), Icons.MIRROR, () -> transform(MIRROR)),
                rings);
        tools.add(Box.createHorizontalGlue());
        tools.add(shortcut(undo));
        tools.add(shortcut(redo));
        JPanel fields = Widgets.panel("insets 0, wrap, gapy 10", "[grow, fill]", "");
        fields.add(Widgets.heading(Text.of("setup.title")));
        fields.add(brushes, "wmin 0");
        fields.add(tools, "wmin 0");
        fields.add(new SetupForm(model), "wmin 0");
        fields.add(verdict, "wmin 0, gaptop 4");
        JPanel panel = Widgets.panel("insets 0, wrap", "[0:0, grow, fill]", "[grow, fill][]");
        panel.add(Widgets.scrollDown(fields), "hmin 0");
        panel.add(footer);
        return panel;
    }

    private AbstractButton shortcut(Action action) {
        bind(action);
        return Widgets.toolButton(action);
    }

    /** Bound to the editor itself, so that the key reaches it before the page's menus. */
    public void bind(Action action) {
        getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                .put((KeyStroke) action.getValue(Action.ACCELERATOR_KEY), action);
        getActionMap().put(action, action);
    }

    /** Begins with the diagram's stones, view and kind. The opening position loses its hands unless they are to be kept. */
    public void edit(Diagram start, boolean keepHands) {
        board.show(Diagram.of(start.setup()).viewedAs(start.view()));
        if (keepHands) model.beginAsItIs(start.setup());
        else model.begin(start.setup());
        model.setPicture(!start.shows(Detail.SIDES));
        SwingUtilities.invokeLater(board::requestFocusInWindow);
    }

    /** Whether the stones are a free picture rather than a moment of a game. */
    public boolean isPicture() {
        return model.isPicture();
    }

    private Setup setup() {
        return model.setup();
    }

    /** Nothing while the set-up has faults. */
    public Optional<Position> position() {
        return model.position();
    }

    public void onChange(Runnable listener) {
        model.addListener(listener);
    }

    /** Shows a panel of up to 300 pixels on the other side of the board. */
    public void setBeside(JComponent panel) {
        beside.removeAll();
        beside.add(panel);
        beside.setVisible(true);
        revalidate();
    }

    private void transform(int symmetry) {
        model.transform(board.diagram().view(), symmetry);
    }

    private void copy() {
        Clipboards.copy(setup().toString());
        workbench.status().flash(Text.of("setup.copied"));
    }

    private void read(String text) {
        Rules rules = setup().rules();
        workbench
                .jobs()
                .quietly(monitor -> PastedSetup.read(text, rules))
                .onDone(pasted -> {
                    model.set(pasted);
                    refresh();
                })
                .onFault(fault -> {
                    notation.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
                    workbench.status().show(board, Text.describe(fault), Tone.FAULT);
                });
    }

    private void refresh() {
        Setup setup = setup();
        Hints faults = Hints.NONE;
        if (model.position().isEmpty()) {
            for (Fault fault : setup.faults()) faults = faults.light(fault);
        }
        board.show(Diagram.of(setup)
                .viewedAs(board.diagram().view())
                .without(model.isPicture() ? Detail.SIDES : Detail.PRISONERS)
                .withHints(faults));
        notation.setText(setup.toString());
        notation.setCaretPosition(0);
        notation.putClientProperty(FlatClientProperties.OUTLINE, null);
        undo.setEnabled(model.canUndo());
        redo.setEnabled(model.canRedo());
        rings.setEnabled(setup.rules().board().symmetries().size() > SWAP_RINGS);
        showVerdict();
        workbench.status().show(board, Text.of("setup.status", setup.turn()));
    }

    /** Says what is wrong with the set-up or, once nothing is, what is known of it. */
    private void showVerdict() {
        Setup setup = setup();
        Optional<Position> position = model.position();
        if (position.isPresent() && model.isPicture()) {
            verdict.say(Text.of("setup.picture"), null, Text.of("setup.pictureAdvice"));
        } else if (position.isPresent()) {
            appraiser.show(position.get());
            verdict.setNote(Prompts.of(position.get()));
        } else if (setup.vacant() == setup.rules().board().all() && setup.phase() == Phase.MOVE) {
            verdict.say(Text.of("setup.emptyTitle"), null, Text.of("setup.emptyAdvice"));
        } else {
            Stream<String> faults = setup.faults().stream().map(fault -> "• " + Text.describe(fault));
            verdict.say(Text.of("setup.notYet"), Tone.FAULT, faults.collect(Collectors.joining("\n")));
        }
    }

    private final class Painting implements BoardListener {
        @Override
        public void clicked(Point point) {
            model.paint(point, brushes.chosen());
        }

        @Override
        public void rightClicked(Point point) {
            Stone other = brushes.chosen() == Stone.BLACK ? Stone.WHITE : Stone.BLACK;
            model.paint(point, setup().at(point) == Stone.NONE ? other : Stone.NONE);
        }

        @Override
        public boolean pickUp(Point point) {
            return true;
        }

        @Override
        public void dragged(Point from, Point to) {
            model.move(from, to);
        }

        @Override
        public void draggedOff(Point from) {
            model.paint(from, Stone.NONE);
        }
    }
}
