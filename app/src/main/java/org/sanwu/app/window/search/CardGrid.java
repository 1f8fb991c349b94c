package org.sanwu.app.window.search;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;

/** Hits as small diagrams that flow in rows. A double click or Enter opens one. */
final class CardGrid {
    private static final int BOARD = 148;
    private static final int MARGIN = 8;
    private static final int LINE = 18;

    private final DefaultListModel<Card> cards = new DefaultListModel<>();
    private final JList<Card> list = new JList<>(cards) {
        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
            return Lists.itemAt(this, event).map(CardGrid::tip).orElse(null);
        }
    };

    private final Thumbnails pictures = new Thumbnails(BOARD);

    CardGrid(Consumer<Card> open, Runnable selectionChanged) {
        Widgets.named(list, "hits", Text.of("search.hits"));
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setOpaque(false);
        list.setFixedCellWidth(UIScale.scale(BOARD + 2 * MARGIN));
        list.setCellRenderer(new Face());
        list.addListSelectionListener(event -> selectionChanged.run());
        Lists.onOpen(list, open);
    }

    JComponent component() {
        return list;
    }

    /** Empties the grid. Hits from the library need two more lines, for where they stand. */
    void clear(boolean withSources) {
        cards.clear();
        list.setFixedCellHeight(UIScale.scale(BOARD + 2 * MARGIN + 4 + LINE * (withSources ? 4 : 2)));
    }

    void add(List<Card> more) {
        cards.addAll(more);
    }

    int size() {
        return cards.size();
    }

    List<Card> all() {
        return Collections.list(cards.elements());
    }

    List<Card> selected() {
        return list.getSelectedValuesList();
    }

    /** It begins with our own words, so Swing never takes a comment for HTML. */
    private static String tip(Card card) {
        String value = card.value().map(SearchWords::value).orElseGet(card::verdict);
        return card.comment().isEmpty()
                ? value
                : value + " · " + Typing.excerpt(card.comment().replaceAll("\\s+", " "));
    }

    private final class Face extends JPanel implements ListCellRenderer<Card> {
        private final JLabel picture = new JLabel();
        private final JLabel verdict = Widgets.bold("");
        private final JLabel facts = Widgets.caption("");
        private final JLabel origin = Widgets.styled(Widgets.label(""), "small");
        private final JLabel place = Widgets.caption("");
        private boolean selected;
        private boolean focused;

        Face() {
            super(null);
            setOpaque(false);
            picture.setBounds(UIScale.scale(MARGIN), UIScale.scale(MARGIN), UIScale.scale(BOARD), UIScale.scale(BOARD));
            add(picture);
            int top = MARGIN + BOARD + 4;
            for (JLabel line : List.of(verdict, facts, origin, place)) {
                line.setBounds(
                        UIScale.scale(MARGIN + 2), UIScale.scale(top), UIScale.scale(BOARD - 2), UIScale.scale(LINE));
                add(line);
                top += LINE;
            }
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Card> owner, Card card, int index, boolean isSelected, boolean hasFocus) {
            selected = isSelected;
            focused = hasFocus;
            picture.setIcon(pictures.of(card.diagram()));
            verdict.setText(card.verdict());
            verdict.setForeground(Look.colour(card.tone()));
            facts.setText(card.facts());
            origin.setText(card.origin());
            place.setText(card.place());
            getAccessibleContext()
                    .setAccessibleName(String.join(", ", card.verdict(), card.facts(), card.origin(), card.place()));
            return this;
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            int arc = UIScale.scale(12);
            g.setColor(Look.selection());
            if (selected) g.fillRoundRect(1, 1, getWidth() - 3, getHeight() - 3, arc, arc);
            g.setColor(Look.colour(Tone.ACCENT));
            if (selected || focused) g.drawRoundRect(1, 1, getWidth() - 3, getHeight() - 3, arc, arc);
            g.dispose();
        }
    }
}
