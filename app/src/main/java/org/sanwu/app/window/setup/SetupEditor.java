package org.sanwu.app.window.setup;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardListener;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** A board on which to paint a position, with the fields for the rest of it. It works on a copy and touches no study. */
public final class SetupEditor {
    private static final int QUARTER_TURN = 1;
    private static final int MIRROR = 4;
    private static final int SWAP_RINGS = 8;

    private final Workbench workbench;
    private final SetupModel model = new SetupModel();
    private final BoardView board = new BoardView();
    private final Brushes brushes = new Brushes();
    private final JTextField notation = new JTextField();
    private final JPanel beside = new JPanel(new BorderLayout());
    private final JPanel root =
            new JPanel(new MigLayout("insets 12, hidemode 3, gap 16 6", "[grow, fill]", "[grow, fill]"));
    private final List<Consumer<Position>> doneListeners = new ArrayList<>();
    private final List<Runnable> cancelListeners = new ArrayList<>();
    private final Action undo = Actions.of(Text.of("setup.undo"), Icons.UNDO, "ctrl Z", model::undo);
    private final Action redo = Actions.of(Text.of("setup.redo"), Icons.REDO, "ctrl shift Z", model::redo);
    private final Action rings = Actions.of(Text.of("setup.rings"), Icons.RINGS, () -> transform(SWAP_RINGS));
    private final Action done = Actions.of(Text.of("setup.done"), null, "ctrl ENTER", this::finish);

    private final Action asNew = Actions.of(Text.of("setup.asNew"), () -> hand(doneListeners));
    private final JButton asNewButton = new JButton(asNew);
    private final JPanel notice = new JPanel(new BorderLayout());
    private @Nullable Consumer<Position> inPlace;

    public SetupEditor(Workbench workbench) {
        this.workbench = workbench;
        board.setDrawing(false);
        board.addListener(new Painting());
        notation.setName("setup.notation");
        notation.getAccessibleContext().setAccessibleName(Text.of("setup.notation"));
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
        root.add(middle, "wmin 0, hmin 0");
        root.add(controls(), "dock east, w 330!, gap 0 12 12 12");
        root.add(beside, "dock west, gap 12 0 12 12");
        model.addListener(this::refresh);
        refresh();
    }

    private JComponent controls() {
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
        fields.add(SetupVerdict.of(workbench, model), "wmin 0, gaptop 4");
        JPanel panel = Widgets.panel("insets 0, wrap, hidemode 3", "[0:0, grow, fill]", "[grow, fill][]");
        panel.add(Widgets.scrollDown(fields), "hmin 0");
        JButton accept = Widgets.primary(done);
        accept.setName("setup.done");
        bind(done);
        notice.setVisible(false);
        asNewButton.setVisible(false);
        panel.add(notice, "wmin 0");
        panel.add(accept, "split 2");
        panel.add(
                new JButton(Actions.of(Text.of("shell.cancel"), () -> cancelListeners.forEach(Runnable::run))),
                "growx 0");
        panel.add(asNewButton);
        return panel;
    }

    private AbstractButton shortcut(Action action) {
        bind(action);
        return Widgets.toolButton(action);
    }

    /** Bound to the editor itself, so that the key reaches it before the page's menus. */
    private void bind(Action action) {
        root.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                .put((KeyStroke) action.getValue(Action.ACCELERATOR_KEY), action);
        root.getActionMap().put(action, action);
    }

    /** The board and its controls, which want a whole page. */
    public JComponent component() {
        return root;
    }

    /** Begins with these stones, seen through this symmetry. */
    public void edit(Setup start, Symmetry view) {
        board.show(Diagram.of(start).viewedAs(view));
        model.begin(start);
        SwingUtilities.invokeLater(board::requestFocusInWindow);
    }

    /** Keeps the opening position's hands, which {@link #edit} empties. */
    public void restart(Setup start) {
        model.beginAsItIs(start);
    }

    /**
     * Makes the main button hand the position to {@code change}, under a notice of what that would do; a second button
     * then finishes as usual. Null takes the offer back.
     */
    public void offerInPlace(@Nullable Consumer<Position> change, JComponent words) {
        inPlace = change;
        notice.removeAll();
        notice.add(words);
        notice.setVisible(change != null);
        asNewButton.setVisible(change != null);
        done.putValue(Action.NAME, change == null ? Text.of("setup.done") : Text.of("setup.inPlace"));
    }

    /** Whether the stones are a free picture rather than a moment of a game. */
    public boolean isPicture() {
        return model.isPicture();
    }

    public void setPicture(boolean on) {
        model.setPicture(on);
    }

    public Setup setup() {
        return model.setup();
    }

    /** Hears of every edit: the position, or nothing while the set-up has faults. */
    public void onChange(Consumer<Optional<Position>> listener) {
        model.addListener(() -> listener.accept(model.position()));
    }

    public void onDone(Consumer<Position> listener) {
        doneListeners.add(listener);
    }

    public void onCancel(Runnable listener) {
        cancelListeners.add(listener);
    }

    /** Shows a panel of up to 300 pixels on the other side of the board. */
    public void setBeside(JComponent panel) {
        beside.removeAll();
        beside.add(panel);
        beside.setVisible(true);
        root.revalidate();
    }

    private void finish() {
        hand(inPlace == null ? doneListeners : List.of(inPlace));
    }

    private void hand(List<Consumer<Position>> listeners) {
        model.position().ifPresent(position -> listeners.forEach(listener -> listener.accept(position)));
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
        done.setEnabled(model.position().isPresent());
        asNew.setEnabled(done.isEnabled());
        workbench.status().show(board, Text.of("setup.status", setup.turn()));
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
