package org.sanwu.app.window.board;

import com.formdev.flatlaf.util.Animator;
import com.formdev.flatlaf.util.CubicBezierEasing;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramCache;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.Geometry;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.diagram.Palette;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/** Shows a {@link Diagram} as large as fits and reports gestures. It knows nothing of what is legal. */
public final class BoardView extends JComponent implements Accessible {
    private static final int SLIDE_MILLISECONDS = 150;

    /** A stone between two points, in the units of the geometry. */
    private record Flight(Stone stone, Point lifted, Point2D place) {}

    private final List<BoardListener> listeners = new CopyOnWriteArrayList<>();
    private final DiagramCache cache = new DiagramCache();
    private final BoardKeys keys = new BoardKeys(this);
    private final BoardMouse mouse = new BoardMouse(this);
    private Diagram diagram;
    private boolean drawing = true;
    private @Nullable Pen pen;
    private @Nullable Point arrowStart;
    private @Nullable List<Mark> sketch;
    private @Nullable Flight flight;
    private @Nullable Animator slide;

    public BoardView() {
        this(Diagram.of(Game.CHENGSAN.rules().start()));
    }

    public BoardView(Diagram diagram) {
        this.diagram = diagram;
        setName("board");
        setFocusable(true);
        // An input method would swallow the names of the points.
        enableInputMethods(false);
        setPreferredSize(UIScale.scale(new Dimension(480, 550)));
        setMinimumSize(UIScale.scale(new Dimension(200, 230)));
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addKeyListener(keys);
        addFocusListener(keys);
    }

    public Diagram diagram() {
        return diagram;
    }

    public void show(Diagram next) {
        Diagram before = diagram;
        diagram = next;
        if (!next.setup().equals(before.setup())) {
            boolean dropped = mouse.isDropping();
            land();
            mouse.forget();
            arrowStart = null;
            if (next.board().size() != before.board().size()) keys.forget();
            if (!dropped) slideFrom(before.setup());
        }
        repaint();
    }

    public void addListener(BoardListener listener) {
        listeners.add(listener);
    }

    /** Whether the right button draws marks, as it does at first, or is reported as a click. */
    public void setDrawing(boolean on) {
        drawing = on;
    }

    /** Makes the left button and the keyboard draw; null lets them play again. */
    public void setPen(@Nullable Pen chosen) {
        pen = chosen;
        arrowStart = null;
        setCursor(chosen == null ? null : Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        repaint();
    }

    /** Where a point is in this component. */
    public Point2D centre(Point point) {
        return fit().transform(new Geometry(diagram).centre(point), null);
    }

    public Optional<Point> pointAt(Point2D place) {
        return new Geometry(diagram).pointAt(inUnits(place));
    }

    /** A stone's radius in pixels. */
    double radius() {
        return new Geometry(diagram).radius() * fit().getScaleX();
    }

    boolean isDrawing() {
        return drawing;
    }

    @Nullable
    Pen pen() {
        return pen;
    }

    void tell(Consumer<BoardListener> gesture) {
        listeners.forEach(gesture);
    }

    /** A point was chosen by mouse or keyboard: draws if a pen is in hand, or else reports it. */
    void choose(Point point, Consumer<BoardListener> report) {
        if (pen == null) {
            tell(report);
        } else if (pen.kind() == Pen.Kind.ARROW && arrowStart == null) {
            arrowStart = point;
            repaint();
        } else {
            draw(pen, arrowStart == null ? point : arrowStart, point);
        }
    }

    void cancel() {
        arrowStart = null;
        repaint();
        tell(BoardListener::cancelled);
    }

    /** Shows marks that are still being drawn, or with null the diagram's own again. */
    void sketch(@Nullable List<Mark> marks) {
        sketch = marks;
        repaint();
    }

    void draw(Pen with, Point from, Point to) {
        List<Mark> marks = with.draw(diagram.marks(), from, to);
        arrowStart = null;
        show(diagram.withMarks(marks));
        tell(listener -> listener.marksDrawn(marks));
    }

    boolean pickUp(Point point) {
        boolean allowed = false;
        for (BoardListener listener : listeners) allowed |= listener.pickUp(point);
        if (allowed) land();
        return allowed;
    }

    void carry(Point from, Point2D place) {
        flight = new Flight(diagram.setup().at(from), from, inUnits(place));
        repaint();
    }

    /** Ends a drag or a slide. */
    void land() {
        if (slide != null) slide.cancel();
        slide = null;
        flight = null;
        repaint();
    }

    /** Lets the eye follow a slide that the user's own hand did not make. */
    private void slideFrom(Setup before) {
        Move move = diagram.lastMove();
        Point from = move == null ? null : move.from();
        Point to = move == null ? null : move.to();
        if (from == null || to == null || !isShowing() || !Animator.useAnimation()) return;
        Stone stone = diagram.setup().at(to);
        if (before.at(from) != stone || before.at(to) != Stone.NONE) return;
        Point2D start = new Geometry(diagram).centre(from);
        Point2D end = new Geometry(diagram).centre(to);
        flight = new Flight(stone, to, start);
        Animator.TimingTarget glide = share -> {
            double x = start.getX() + share * (end.getX() - start.getX());
            double y = start.getY() + share * (end.getY() - start.getY());
            flight = new Flight(stone, to, new Point2D.Double(x, y));
            repaint();
        };
        slide = new Animator(SLIDE_MILLISECONDS, glide, () -> {
            flight = null;
            repaint();
        });
        slide.setInterpolator(CubicBezierEasing.EASE_OUT);
        slide.start();
    }

    private Rectangle area() {
        return SwingUtilities.calculateInnerArea(this, null);
    }

    private AffineTransform fit() {
        return DiagramPainter.fit(diagram, area());
    }

    private Point2D inUnits(Point2D place) {
        AffineTransform fit = fit();
        return new Point2D.Double(
                (place.getX() - fit.getTranslateX()) / fit.getScaleX(),
                (place.getY() - fit.getTranslateY()) / fit.getScaleY());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        Hints hints = diagram.hints();
        if (arrowStart != null) hints = hints.light(arrowStart, Tone.ACCENT);
        if (flight != null) hints = hints.lift(flight.lifted());
        DiagramPainter painter = DiagramPainter.onScreen();
        cache.paint(g, painter, diagram.withHints(hints).withMarks(sketch == null ? diagram.marks() : sketch), area());
        if (flight != null) painter.paint(g, flight.stone(), square(fit().transform(flight.place(), null), radius()));
        keys.visibleCursor().ifPresent(point -> {
            Rectangle2D box = square(centre(point), radius() * 1.2);
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setColor(Palette.of(painter.style()).colour(Tone.ACCENT));
            g.setStroke(new BasicStroke(UIScale.scale(3f)));
            g.draw(new RoundRectangle2D.Double(
                    box.getX(), box.getY(), box.getWidth(), box.getHeight(), radius(), radius()));
        });
        g.dispose();
    }

    static Rectangle2D square(Point2D centre, double reach) {
        return new Rectangle2D.Double(centre.getX() - reach, centre.getY() - reach, 2 * reach, 2 * reach);
    }

    /** Tells a screen reader that the keyboard's cursor has come to a point. */
    void announce(Point point) {
        if (accessibleContext == null) return;
        accessibleContext.firePropertyChange(
                AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, null, new AccessiblePoint(this, point));
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleBoard();
            accessibleContext.setAccessibleName(Text.of("entry.board"));
        }
        return accessibleContext;
    }

    private final class AccessibleBoard extends AccessibleJComponent {
        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.PANEL;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return diagram.board().size() + super.getAccessibleChildrenCount();
        }

        @Override
        public Accessible getAccessibleChild(int index) {
            int points = diagram.board().size();
            return index < points
                    ? new AccessiblePoint(BoardView.this, diagram.board().point(index))
                    : super.getAccessibleChild(index - points);
        }
    }
}
