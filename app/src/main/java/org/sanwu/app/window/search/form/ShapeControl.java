package org.sanwu.app.window.search.form;

import java.awt.Insets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardListener;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** A board on which the user puts "own", "enemy", "empty" and "any", and draws a key. Own stones are white, as in the hits. */
final class ShapeControl extends TermControl {
    private final Rules rules;
    private final Runnable changed;
    private final BoardView view = new BoardView();
    private final Map<Point, Brush> drawn = new HashMap<>();
    private Brush brush = Brush.OWN;
    private @Nullable Move key;

    /** The first of the two clicks that draw a key. */
    private @Nullable Point keyStart;

    /** What a click puts on a point. */
    enum Brush {
        OWN,
        ENEMY,
        EMPTY,
        KEY,
        ANY
    }

    ShapeControl(Rules rules, Runnable changed) {
        super("insets 0, wrap, gapy 6", "[grow, fill]", "");
        this.rules = rules;
        this.changed = changed;
        view.setName("shape");
        view.setDrawing(false);
        view.addListener(new BoardListener() {
            @Override
            public void clicked(Point point) {
                if (brush == Brush.KEY) keyThrough(point);
                else put(point, drawn.get(point) == brush ? Brush.ANY : brush);
            }

            @Override
            public void rightClicked(Point point) {
                put(point, Brush.ANY);
            }

            @Override
            public boolean pickUp(Point point) {
                return true;
            }

            @Override
            public void dragged(Point from, Point to) {
                if (brush == Brush.KEY) {
                    keyStart = from;
                    keyThrough(to);
                    return;
                }
                Brush carried = drawn.getOrDefault(from, Brush.ANY);
                put(from, Brush.ANY);
                put(to, carried);
            }

            @Override
            public void draggedOff(Point from) {
                put(from, Brush.ANY);
            }
        });
        add(view, "w 0:284:, h 284!");
        add(brushes(), "wmin 0");
        redraw();
    }

    private JComponent brushes() {
        JPanel row = Widgets.panel("insets 0, gap 0", "[grow, fill]", "");
        ButtonGroup group = new ButtonGroup();
        for (Brush each : Brush.values()) {
            JToggleButton button =
                    new JToggleButton(each == Brush.ANY ? null : Text.describe(each), icon(each), each == brush);
            // There is no room for five names, and the eraser speaks for itself.
            if (each == Brush.ANY) button.setToolTipText(Text.describe(each));
            Widgets.named(Widgets.flat(button), "brush." + each.name(), Text.describe(each));
            button.setIconTextGap(2);
            button.setMargin(new Insets(3, 2, 3, 2));
            if (each == Brush.KEY) button.setToolTipText(Text.of("search.means.drawKey"));
            button.addActionListener(event -> {
                brush = each;
                keyStart = null;
                redraw();
            });
            group.add(button);
            row.add(Widgets.styled(button, "small"), "growx, pushx");
        }
        return row;
    }

    /** A second click that makes no slide starts again from there. */
    private void keyThrough(Point point) {
        Point from = keyStart;
        boolean slide = from != null
                && !from.equals(point)
                && (rules.flying() || (rules.board().neighbours(from.index()) & point.bit()) != 0);
        keyStart = slide ? null : point;
        if (from == null || !slide) {
            redraw();
            return;
        }
        drawn.put(from, Brush.OWN);
        if (drawn.get(point) != Brush.EMPTY) drawn.remove(point);
        key = Move.slide(from, point);
        redraw();
        changed.run();
    }

    /** Putting anything on a point of the key rubs the key out. */
    private void put(Point point, Brush content) {
        if (key != null
                && (point.equals(key.from())
                        || point.equals(key.to())
                        || key.takes().contains(point))) key = null;
        drawn.put(point, content);
        redraw();
        changed.run();
    }

    private void redraw() {
        List<Mark> rings = rules.board().points(points(Brush.EMPTY)).stream()
                .<Mark>map(point -> new Mark.Ring(Mark.Colour.BLUE, point))
                .toList();
        Hints hints = key == null ? Hints.NONE : Hints.NONE.move(key, Tone.ACCENT);
        view.show(Diagram.of(Setup.endgame(rules, points(Brush.OWN), points(Brush.ENEMY)))
                .without(Detail.SIDES, Detail.PRISONERS)
                .withMarks(rings)
                .withHints(keyStart == null ? hints : hints.light(keyStart, Tone.ACCENT)));
    }

    private int points(Brush content) {
        return Board.mask(drawn.keySet().stream()
                .filter(point -> drawn.get(point) == content)
                .toList());
    }

    @Override
    Condition condition() {
        ShapeTerm shape =
                new ShapeTerm(rules.board(), points(Brush.OWN), points(Brush.ENEMY), points(Brush.EMPTY), key);
        return (shape.own() | shape.enemy() | shape.empty()) == 0 && key == null ? Condition.always() : shape;
    }

    @Override
    boolean show(Condition condition) {
        if (!condition.isAlways() && !(condition instanceof ShapeTerm)) return false;
        drawn.clear();
        key = null;
        keyStart = null;
        if (condition instanceof ShapeTerm shape) {
            key = shape.key();
            rules.board().points(shape.own()).forEach(point -> drawn.put(point, Brush.OWN));
            rules.board().points(shape.enemy()).forEach(point -> drawn.put(point, Brush.ENEMY));
            rules.board().points(shape.empty()).forEach(point -> drawn.put(point, Brush.EMPTY));
        }
        redraw();
        return true;
    }

    private static Icon icon(Brush brush) {
        return switch (brush) {
            case OWN -> new StoneIcon(Stone.WHITE, 16);
            case ENEMY -> new StoneIcon(Stone.BLACK, 16);
            case EMPTY -> Icons.RING.icon(16, Tone.ACCENT);
            case KEY -> Icons.ARROW.icon(16, Tone.ACCENT);
            case ANY -> Icons.ERASER.icon();
        };
    }
}
