package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.editing.Gap;
import org.sanwu.puzzles.lesson.editing.Selection;

/** The chapters and their positions. A click opens one, Ctrl and Shift select several, and a drag moves them. */
final class OutlineList extends JList<OutlineRow> {
    /** A study with no more positions than this opens with every heading unfolded. */
    private static final int MOST_UNFOLDED = 8;

    private final StudySession session;
    private final Set<String> unfolded = new HashSet<>();
    private List<OutlineRow> rows = List.of();
    private String opened = "";
    private boolean refreshing;
    private MouseAdapter mouse = new MouseAdapter() {};

    /** The row above which a drag would drop; or -1. */
    private int dropRow = -1;

    OutlineList(StudySession session) {
        this.session = session;
        Widgets.named(this, "chapters", Text.of("study.chapters"));
        setFixedCellHeight(UIScale.scale(OutlineCell.ROW));
        setFixedCellWidth(UIScale.scale(100));
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        setCellRenderer(new OutlineCell());
        addListSelectionListener(event -> {
            if (refreshing || event.getValueIsAdjusting()) return;
            if (getSelectedIndices().length == 1) open(getSelectedValue());
        });
        session.addListener(change -> {
            if (change.opened()) {
                unfolded.clear();
                opened = "";
                if (session.study().chapters().size() <= MOST_UNFOLDED) unfoldAll();
            }
            if (change.edited() || !opened.equals(session.chapter().id())) refresh();
        });
        refresh();
    }

    /** The selected rows' positions, or else the open one. */
    Selection selection() {
        List<OutlineRow> chosen = getSelectedValuesList();
        Study study = session.study();
        // Other listeners ask before the rows have caught up with an edit.
        Set<String> ids =
                chosen.stream().flatMap(row -> row.ids().stream()).collect(Collectors.toCollection(HashSet::new));
        ids.retainAll(study.chapters().stream().map(Chapter::id).collect(Collectors.toSet()));
        if (ids.isEmpty()) return new Selection(study, Set.of(session.chapter().id()), !isNested());
        return new Selection(study, ids, chosen.stream().anyMatch(row -> row.kind() != OutlineRow.Kind.POSITION));
    }

    /** Whether any chapter has several positions. */
    boolean isNested() {
        return rows.get(0).isHeading();
    }

    /** Selects these positions, or the chapters that hold them. */
    void select(Set<String> ids, boolean asSections) {
        if (!asSections) unfolded.addAll(ids);
        show(row -> (row.kind() == OutlineRow.Kind.POSITION) != (asSections || !isNested())
                && row.ids().stream().anyMatch(ids::contains));
    }

    void toggleFold(OutlineRow heading) {
        if (heading.kind() == OutlineRow.Kind.OPEN) heading.ids().forEach(unfolded::remove);
        else unfolded.addAll(heading.ids());
        show(selectedBefore());
    }

    void foldAll(boolean fold) {
        if (fold) unfolded.clear();
        else unfoldAll();
        show(selectedBefore());
    }

    /** Opens the row's position. A heading stays selected, and folded if it is. */
    void open(OutlineRow row) {
        opened = row.chapter().id();
        session.goToChapter(session.study().indexOf(opened));
    }

    /** The boundary between rows that is nearest to this height and that the selection can be dropped on. */
    int dropRowAt(int y) {
        boolean between = selection().asSections();
        return IntStream.rangeClosed(between ? 0 : 1, rows.size())
                .filter(i -> !between || i == rows.size() || rows.get(i).kind() != OutlineRow.Kind.POSITION)
                .boxed()
                .min(Comparator.comparingInt(i -> Math.abs(i * getFixedCellHeight() - y)))
                .orElseThrow();
    }

    Gap gapAbove(int row) {
        if (row == 0) return Gap.before(0);
        Gap inside = rows.get(row - 1).gapBelow();
        return selection().asSections() ? inside.afterSection() : inside;
    }

    void showDrop(int row) {
        dropRow = row;
        repaint();
    }

    /** Gives it all that the mouse does here, in the place of the list's own handling. */
    void setMouse(MouseAdapter handler) {
        mouse = handler;
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        switch (event.getID()) {
            case MouseEvent.MOUSE_PRESSED -> mouse.mousePressed(event);
            case MouseEvent.MOUSE_RELEASED -> mouse.mouseReleased(event);
            case MouseEvent.MOUSE_CLICKED -> mouse.mouseClicked(event);
            default -> super.processMouseEvent(event);
        }
    }

    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        if (event.getID() == MouseEvent.MOUSE_DRAGGED) mouse.mouseDragged(event);
        else super.processMouseMotionEvent(event);
    }

    /** Letters are moves on this page, and no search for a title. */
    @Override
    public int getNextMatch(String prefix, int startIndex, javax.swing.text.Position.Bias bias) {
        return -1;
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        if (dropRow < 0) return;
        int thickness = UIScale.scale(2);
        g.setColor(Look.colour(Tone.ACCENT));
        g.fillRect(0, Math.max(0, dropRow * getFixedCellHeight() - thickness), getWidth(), thickness);
    }

    private void unfoldAll() {
        session.study().chapters().forEach(chapter -> unfolded.add(chapter.id()));
    }

    private void refresh() {
        String id = session.chapter().id();
        if (id.equals(opened)) {
            show(selectedBefore());
            return;
        }
        opened = id;
        select(Set.of(id), false);
        SwingUtilities.invokeLater(() -> ensureIndexIsVisible(getSelectedIndex()));
    }

    private Predicate<OutlineRow> selectedBefore() {
        Set<String> keys = getSelectedValuesList().stream().map(OutlineRow::key).collect(Collectors.toSet());
        return row -> keys.contains(row.key());
    }

    private void show(Predicate<OutlineRow> selected) {
        refreshing = true;
        int anchor = getAnchorSelectionIndex();
        rows = OutlineRow.of(session.study(), unfolded);
        setListData(rows.toArray(OutlineRow[]::new));
        setSelectedIndices(IntStream.range(0, rows.size())
                .filter(i -> selected.test(rows.get(i)))
                .toArray());
        if (isSelectionEmpty()) {
            IntStream.range(0, rows.size())
                    .filter(i -> rows.get(i).ids().contains(session.chapter().id()))
                    .max()
                    .ifPresent(this::setSelectedIndex);
        }
        if (isSelectedIndex(anchor)) getSelectionModel().setAnchorSelectionIndex(anchor);
        setVisibleRowCount(Math.min(rows.size(), 4));
        refreshing = false;
    }
}
