package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Column;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.TreeLayout.Kind;
import org.sanwu.app.window.study.TreeLayout.Piece;

/** The variation tree. It is laid out when it changes, and a step only paints the rows in sight. */
public final class TreeView extends Column {
    private final StudySession session;
    private final Function<Annotations, String> badges;
    private final Supplier<JPopupMenu> nodeMenu;
    private final Set<Address> folded = new HashSet<>();
    private TreeFacts facts = TreeFacts.none();
    private @Nullable TreeType type;
    private @Nullable TreeLayout layout;
    private @Nullable Piece hovered;
    private Node shownRoot;
    private int laidOutFor;

    /** Shows the session's chapter, without values or a menu. A click selects a node. */
    public TreeView(StudySession session) {
        this(session, annotations -> "", JPopupMenu::new);
    }

    TreeView(StudySession session, Function<Annotations, String> badges, Supplier<JPopupMenu> nodeMenu) {
        setOpaque(true);
        this.session = session;
        this.badges = badges;
        this.nodeMenu = nodeMenu;
        shownRoot = session.chapter().root();
        Widgets.named(this, "tree", Text.of("study.tree.name"));
        setFocusable(false);
        ToolTipManager.sharedInstance().registerComponent(this);
        MouseAdapter mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        Widgets.onResize(this, () -> {
            if (laidOutFor == getWidth()) return;
            laidOutFor = getWidth();
            layOutAgain();
            revealSelection();
        });
        session.addListener(this::changed);
    }

    @Override
    public void updateUI() {
        super.updateUI();
        setBackground(Look.card());
        type = null;
        layout = null;
    }

    /** A new scroll pane around the tree. */
    public JScrollPane scrolled() {
        JScrollPane pane = Widgets.scroll(this);
        // A bar that came and went would change the width, and with it the height that decides on the bar.
        pane.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
        pane.putClientProperty(FlatClientProperties.STYLE, "background: $Sanwu.card");
        pane.getVerticalScrollBar()
                .putClientProperty(FlatClientProperties.STYLE, "track: $Sanwu.card; hoverTrackColor: $Sanwu.card");
        return pane;
    }

    void setFacts(TreeFacts found) {
        boolean inSight = bounds(session.place().path())
                .filter(getVisibleRect()::intersects)
                .isPresent();
        facts = found;
        layOutAgain();
        if (inSight) revealSelection();
    }

    /** Folds the innermost variation that holds the selected node, or opens it again. */
    void toggleFold() {
        Place first = session.place();
        while (!first.isRoot() && first.index() == 0) first = first.parent();
        if (!first.isRoot()) toggleFold(first);
    }

    void foldAll(boolean fold) {
        String chapter = session.chapter().id();
        folded.removeIf(address -> address.chapterId().equals(chapter));
        if (fold)
            session.chapter().top().stream()
                    .filter(place -> place.index() > 0)
                    .forEach(first -> folded.add(address(first.path())));
        unfoldSelection();
        layOutAgain();
        revealSelection();
    }

    /** Where a node's move is drawn, unless it is folded away. */
    Optional<Rectangle> bounds(MovePath path) {
        int height = type().rowHeight();
        return treeLayout()
                .pieceOf(path)
                .map(piece -> new Rectangle(piece.x(), top() + piece.row() * height, piece.width(), height));
    }

    private void toggleFold(Place first) {
        if (!folded.remove(address(first.path()))) {
            if (session.place().path().startsWith(first.path())) session.goTo(first.path());
            folded.add(address(first.path()));
        }
        layOutAgain();
    }

    private Address address(MovePath path) {
        return new Address(session.chapter().id(), path);
    }

    private void changed(StudySession.Change change) {
        if (change.opened()) folded.clear();
        getAccessibleContext().setAccessibleDescription(name(session.place()));
        if (unfoldSelection() || !session.chapter().root().equals(shownRoot)) layOutAgain();
        revealSelection();
        repaint();
    }

    private boolean unfoldSelection() {
        boolean opened = false;
        for (Place at = session.place().parent(); !at.isRoot() && !folded.isEmpty(); at = at.parent())
            opened |= folded.remove(address(at.path()));
        return opened;
    }

    private void layOutAgain() {
        layout = null;
        hovered = null;
        revalidate();
        repaint();
    }

    private void revealSelection() {
        if (getWidth() == 0) return;
        // The viewport would only later give a longer tree its height, too late to scroll to its end.
        setSize(getWidth(), Math.max(getPreferredSize().height, getVisibleRect().height));
        bounds(session.place().path()).ifPresent(box -> {
            box.grow(0, Math.min(2 * box.height, getVisibleRect().height / 3));
            scrollRectToVisible(box);
        });
    }

    private TreeType type() {
        if (type == null) type = new TreeType(this);
        return type;
    }

    private TreeLayout.Content content() {
        return new TreeLayout.Content(shownRoot, facts, path -> folded.contains(address(path)), badges);
    }

    private TreeLayout treeLayout() {
        if (layout == null) {
            shownRoot = session.chapter().root();
            layout = new TreeLayout(content(), type(), Math.max(getWidth(), UIScale.scale(120)));
        }
        return layout;
    }

    private static int top() {
        return UIScale.scale(6);
    }

    private Optional<Piece> pieceAt(MouseEvent event) {
        return treeLayout().pieceAt(Math.floorDiv(event.getY() - top(), type().rowHeight()), event.getX());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        List<TreeLayout.Row> rows = treeLayout().rows();
        Rectangle clip = Objects.requireNonNullElseGet(g.getClipBounds(), this::getVisibleRect);
        TreePainter painter =
                new TreePainter(g, this, type(), content(), session.place().path(), hovered);
        int height = type().rowHeight();
        int last = Math.min(rows.size() - 1, (clip.y + clip.height) / height);
        for (int row = Math.max(0, (clip.y - top()) / height); row <= last; row++)
            painter.paint(rows.get(row), top() + row * height);
        if (shownRoot.children().isEmpty()) painter.advise(Text.of("study.tree.empty"), top() + rows.size() * height);
        g.dispose();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return pieceAt(event)
                .flatMap(piece -> switch (piece.kind()) {
                    case MOVE, VALUE -> facts.words(piece.place());
                    case LINK -> twin(piece.place()).map(twin -> Text.of("study.tree.transposes", name(twin)));
                    default -> Optional.empty();
                })
                .orElse(null);
    }

    private static String name(Place place) {
        return place.isRoot() ? Text.of("study.tree.start") : place.numberedMove();
    }

    void goToTwin(Place place) {
        twin(place).ifPresent(twin -> session.goTo(twin.path()));
    }

    /** The next node with the same position. */
    Optional<Place> twin(Place place) {
        return facts.transpositions().others(place).stream().findFirst();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(200), 2 * top() + treeLayout().rows().size() * type().rowHeight());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return UIScale.scale(new Dimension(200, 200));
    }

    private final class Mouse extends MouseAdapter {

        @Override
        public void mousePressed(MouseEvent event) {
            pieceAt(event).ifPresent(piece -> {
                Kind kind = Clicks.isLeft(event) ? piece.kind() : Kind.MOVE;
                switch (kind) {
                    case FOLD, HIDDEN -> toggleFold(piece.place());
                    case LINK -> goToTwin(piece.place());
                    default -> session.goTo(piece.place().path());
                }
            });
            mouseReleased(event);
        }

        /** Which of press and release opens a menu depends on the platform. */
        @Override
        public void mouseReleased(MouseEvent event) {
            if (!event.isPopupTrigger()) return;
            JPopupMenu menu = nodeMenu.get();
            if (menu.getComponentCount() > 0) menu.show(TreeView.this, event.getX(), event.getY());
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            hover(pieceAt(event).filter(piece -> piece.kind() != Kind.WORD).orElse(null));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            hover(null);
        }

        private void hover(@Nullable Piece piece) {
            if (Objects.equals(piece, hovered)) return;
            hovered = piece;
            setCursor(Cursor.getPredefinedCursor(piece == null ? Cursor.DEFAULT_CURSOR : Cursor.HAND_CURSOR));
            repaint();
        }
    }
}
