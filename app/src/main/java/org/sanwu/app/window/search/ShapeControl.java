package org.sanwu.app.window.search;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.ButtonGroup;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardListener;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** A board on which the user puts "own", "enemy", "empty" and "any". Own stones are white, as in the hits. */
final class ShapeControl implements TermControl {
    private final Rules rules;
    private final Runnable changed;
    private final JPanel panel = Widgets.panel("insets 0, wrap, gapy 6", "[grow, fill]", "");
    private final BoardView view = new BoardView();
    private final Map<Point, Brush> drawn = new HashMap<>();
    private Brush brush = Brush.OWN;

    /** What a click puts on a point. */
    enum Brush {
        OWN,
        ENEMY,
        EMPTY,
        ANY
    }

    ShapeControl(Rules rules, Runnable changed) {
        this.rules = rules;
        this.changed = changed;
        view.setName("shape");
        view.setDrawing(false);
        view.addListener(new BoardListener() {
            @Override
            public void clicked(Point point) {
                put(point, drawn.get(point) == brush ? Brush.ANY : brush);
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
                put(to, Objects.requireNonNullElse(drawn.remove(from), Brush.ANY));
            }

            @Override
            public void draggedOff(Point from) {
                put(from, Brush.ANY);
            }
        });
        panel.add(view, "w 0:284:, h 284!");
        panel.add(brushes(), "wmin 0");
        redraw();
    }

    private JComponent brushes() {
        JPanel row = Widgets.panel("insets 0, gap 2", "[grow, fill]", "");
        ButtonGroup group = new ButtonGroup();
        for (Brush each : Brush.values()) {
            JToggleButton button = new JToggleButton(Text.describe(each), icon(each), each == brush);
            button.setName("brush." + each.name());
            button.setIconTextGap(4);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.addActionListener(event -> brush = each);
            group.add(button);
            row.add(Widgets.styled(button, "small"), "growx, pushx");
        }
        return row;
    }

    private void put(Point point, Brush content) {
        drawn.put(point, content);
        redraw();
        changed.run();
    }

    private void redraw() {
        List<Mark> rings = rules.board().points(points(Brush.EMPTY)).stream()
                .<Mark>map(point -> new Mark.Ring(Mark.Colour.BLUE, point))
                .toList();
        view.show(Diagram.of(Setup.endgame(rules, points(Brush.OWN), points(Brush.ENEMY)))
                .without(Detail.SIDES, Detail.PRISONERS)
                .withMarks(rings));
    }

    private int points(Brush content) {
        return Board.mask(drawn.keySet().stream()
                .filter(point -> drawn.get(point) == content)
                .toList());
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public Condition condition() {
        ShapeTerm shape = new ShapeTerm(rules.board(), points(Brush.OWN), points(Brush.ENEMY), points(Brush.EMPTY));
        return (shape.own() | shape.enemy() | shape.empty()) == 0 ? Condition.always() : shape;
    }

    @Override
    public boolean show(Condition condition) {
        if (!condition.isAlways() && !(condition instanceof ShapeTerm)) return false;
        drawn.clear();
        if (condition instanceof ShapeTerm shape) {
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
            case ANY -> Icons.ERASER.icon();
        };
    }
}
