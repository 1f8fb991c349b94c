package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnails;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/** Draws a row of the outline: a heading with its counts, or a thumbnail with the words that a position begins with. */
final class OutlineCell extends JPanel implements ListCellRenderer<OutlineRow> {
    static final int ROW = 50;

    /** How far from the left a click folds a heading. */
    static final int HANDLE = 26;

    private static final int PICTURE = 42;
    private static final int INDENT = 12;
    private static final int MOST_NODES_READ = 1000;
    private static final int MOST_LETTERS = 240;

    /** What a position is known by. */
    private record Gist(Diagram picture, String words, int questions) {}

    private final Map<Chapter, Gist> gists = new WeakHashMap<>();
    private final Thumbnails thumbnails = new Thumbnails(PICTURE);
    private final Icon open = Icons.DOWN.icon(14);
    private final Icon folded = Icons.NEXT.icon(14);
    private final Icon asks = Icons.QUESTION.icon(14, Tone.ACCENT);
    private final JLabel picture = new JLabel();
    private final JLabel upper = Widgets.label("");
    private final JLabel lower = Widgets.label("");
    private final JLabel sign = new JLabel();
    private int indent;

    OutlineCell() {
        super(null);
        setOpaque(false);
        Stream.of(picture, upper, lower, sign).forEach(this::add);
        picture.setHorizontalAlignment(SwingConstants.CENTER);
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends OutlineRow> list, OutlineRow row, int index, boolean selected, boolean focused) {
        boolean position = row.kind() == OutlineRow.Kind.POSITION;
        Gist gist = gist(row.chapter());
        Font small = list.getFont().deriveFont(list.getFont().getSize2D() - UIScale.scale(1.5f));
        indent = position ? UIScale.scale(INDENT) : 0;
        setBackground(
                !selected
                        ? list.getBackground()
                        : list.hasFocus() ? Look.selection() : UIManager.getColor("List.selectionInactiveBackground"));
        picture.setIcon(
                row.isHeading() ? (row.kind() == OutlineRow.Kind.OPEN ? open : folded) : thumbnails.of(gist.picture));
        picture.setForeground(Look.muted());
        sign.setIcon(!row.isHeading() && gist.questions > 0 ? asks : null);
        upper.setFont(position ? small : row.isHeading() ? list.getFont().deriveFont(Font.BOLD) : list.getFont());
        upper.setForeground(list.getForeground());
        lower.setFont(small);
        lower.setForeground(position ? list.getForeground() : Look.muted());
        setSize(list.getWidth(), list.getFixedCellHeight());
        doLayout();
        if (position) wrap(words(row, gist));
        else {
            upper.setText(row.section().number() + "  " + OutlineRow.title(row.chapter()));
            lower.setText(
                    row.isHeading() ? counts(row.section()) : gist.words.isEmpty() ? moves(row.chapter()) : gist.words);
        }
        doLayout();
        String whole = position ? words(row, gist) : upper.getText() + " · " + lower.getText();
        getAccessibleContext().setAccessibleName(whole);
        // With a space in front, no text is taken for HTML.
        setToolTipText(" "
                + whole.substring(
                        0, whole.offsetByCodePoints(0, Math.min(100, whole.codePointCount(0, whole.length())))));
        return this;
    }

    /** The title of a section's first position is the heading's. */
    private static String words(OutlineRow row, Gist gist) {
        if (row.position() > 0 && !row.chapter().title().isBlank())
            return row.chapter().title();
        return gist.words.isEmpty() ? moves(row.chapter()) : gist.words;
    }

    private static String moves(Chapter chapter) {
        return Text.of("study.outline.moves", chapter.root().size() - 1);
    }

    private String counts(Lesson.Section section) {
        int questions = section.chapters().stream()
                .mapToInt(chapter -> gist(chapter).questions)
                .sum();
        return Text.of("study.outline.counts", section.chapters().size(), questions);
    }

    private void wrap(String words) {
        FontMetrics metrics = upper.getFontMetrics(upper.getFont());
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(words);
        int cut = breaks.next();
        for (int next = cut;
                next != BreakIterator.DONE
                        && metrics.stringWidth(words.substring(0, next).strip()) <= upper.getWidth();
                next = breaks.next()) cut = next;
        upper.setText(words.substring(0, cut).strip());
        lower.setText(words.substring(cut));
    }

    private Gist gist(Chapter chapter) {
        return gists.computeIfAbsent(chapter, OutlineCell::read);
    }

    private static Gist read(Chapter chapter) {
        // This runs after every edit, and a bare move has nothing to tell.
        List<Place> places = chapter.top().stream()
                .limit(MOST_NODES_READ)
                .filter(place -> !place.annotations().isEmpty())
                .toList();
        // Every game begins with the same empty board, so it is known by its end.
        Place shown = places.stream()
                .filter(Lesson::isIllustrated)
                .findFirst()
                .orElseGet(() -> chapter.start().equals(chapter.rules().start())
                        ? chapter.top().end()
                        : chapter.top());
        String words = Stream.concat(Stream.of(shown), places.stream())
                .flatMap(place -> Stream.of(
                        Question.at(place)
                                .map(question -> new Wording(Text.language()).prompt(question, place.position()))
                                .orElse(""),
                        Figure.captionOf(place.annotations()),
                        place.annotations().before(),
                        place.annotations().after()))
                .filter(text -> !text.isBlank())
                .findFirst()
                .map(text -> Markdown.plain(text.substring(0, Math.min(text.length(), MOST_LETTERS)))
                        .replaceAll("\\s+", " "))
                .orElse("");
        int questions = (int)
                places.stream().filter(place -> Question.at(place).isPresent()).count();
        return new Gist(Illustrations.of(shown).withMarks(List.of()).withNumbers(Map.of()), words, questions);
    }

    @Override
    public void doLayout() {
        int gap = UIScale.scale(4);
        int left = indent + gap;
        int width = picture.getIcon() == null ? 0 : picture.getIcon().getIconWidth();
        picture.setBounds(left, 0, width, getHeight());
        left += width + gap * 3 / 2;
        int mark = sign.getIcon() == null ? 0 : sign.getIcon().getIconWidth() + gap / 2;
        int right = getWidth() - gap;
        int line = UIScale.scale(18);
        sign.setBounds(right - mark, getHeight() / 2, mark, line);
        upper.setBounds(left, getHeight() / 2 - (lower.getText().isEmpty() ? line / 2 : line), right - left, line);
        lower.setBounds(left, getHeight() / 2, right - left - mark, line);
    }

    @Override
    protected void paintComponent(Graphics g) {
        Graphics2D smooth = (Graphics2D) g.create();
        smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        smooth.setColor(getBackground());
        smooth.fillRoundRect(indent, 1, getWidth() - indent, getHeight() - 2, UIScale.scale(8), UIScale.scale(8));
        smooth.dispose();
    }
}
