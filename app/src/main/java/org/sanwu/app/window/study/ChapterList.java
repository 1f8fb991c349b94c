package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;

/** The chapters of the study. A click opens one, and a drag moves it. */
final class ChapterList extends JList<Chapter> {
    private static final int MOST_ROWS = 5;

    private final StudySession session;
    private final DefaultListModel<Chapter> model = new DefaultListModel<>();
    private boolean refreshing;
    private int dragged = -1;

    /** The gap into which the dragged chapter would drop, 0 being above the first; or -1. */
    private int gap = -1;

    ChapterList(StudySession session, Supplier<JPopupMenu> menu, Runnable rename) {
        this.session = session;
        setModel(model);
        setName("chapters");
        getAccessibleContext().setAccessibleName(Text.of("study.chapters"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setRequestFocusEnabled(false);
        setAutoscrolls(true);
        setFixedCellHeight(UIScale.scale(26));
        setFixedCellWidth(UIScale.scale(100));
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        setCellRenderer(Widgets.plain(new DefaultListCellRenderer() {
            @Override
            public Component getListCellRendererComponent(
                    JList<?> list, Object chapter, int index, boolean selected, boolean focused) {
                return super.getListCellRendererComponent(
                        list, (index + 1) + "   " + title((Chapter) chapter), index, selected, focused);
            }
        }));
        addListSelectionListener(event -> {
            if (!refreshing && getSelectedValue() != null) session.goToChapter(getSelectedIndex());
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int index = locationToIndex(event.getPoint());
                session.goToChapter(index);
                dragged = Clicks.isLeft(event) ? index : -1;
                if (event.isPopupTrigger()) menu.get().show(ChapterList.this, event.getX(), event.getY());
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                drop();
                if (event.isPopupTrigger()) menu.get().show(ChapterList.this, event.getX(), event.getY());
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2 && Clicks.isLeft(event)) rename.run();
            }
        });
        session.addListener(change -> refresh());
        refresh();
    }

    /** The chapter's own title, or else its players or its game. */
    static String title(Chapter chapter) {
        if (!chapter.title().isBlank()) return chapter.title();
        List<String> players = Stream.of("White", "Black")
                .flatMap(side -> chapter.header(side).stream())
                .filter(name -> !name.isBlank() && !name.equals("?"))
                .toList();
        if (players.size() == 2) return String.join(" – ", players);
        String game = Text.describe(chapter.rules().game());
        return chapter.start().phase() == Phase.PLACE ? game : game + " " + Material.of(chapter.start());
    }

    /** A drag would otherwise select, and so open, every chapter that it passes. */
    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        if (event.getID() != MouseEvent.MOUSE_DRAGGED) {
            super.processMouseMotionEvent(event);
        } else if (dragged >= 0) {
            gap = Math.max(0, Math.min(model.size(), Math.round((float) event.getY() / getFixedCellHeight())));
            scrollRectToVisible(new Rectangle(0, event.getY(), 1, 1));
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        if (gap < 0 || gap == dragged || gap == dragged + 1) return;
        int thickness = UIScale.scale(2);
        g.setColor(Look.colour(Tone.ACCENT));
        g.fillRect(0, Math.max(0, gap * getFixedCellHeight() - thickness), getWidth(), thickness);
    }

    private void drop() {
        if (dragged >= 0 && gap >= 0) {
            int target = gap > dragged ? gap - 1 : gap;
            session.edit(
                    Text.of("study.edit.moveChapter"),
                    study -> study.moveChapter(session.chapter().id(), target));
        }
        dragged = -1;
        gap = -1;
        repaint();
    }

    private void refresh() {
        List<Chapter> chapters = session.study().chapters();
        int index = session.study().indexOf(session.chapter().id());
        refreshing = true;
        if (!chapters.equals(Collections.list(model.elements()))) {
            model.clear();
            model.addAll(chapters);
            setVisibleRowCount(Math.min(chapters.size(), MOST_ROWS));
        }
        setSelectedIndex(index);
        refreshing = false;
        SwingUtilities.invokeLater(() -> ensureIndexIsVisible(getSelectedIndex()));
    }
}
