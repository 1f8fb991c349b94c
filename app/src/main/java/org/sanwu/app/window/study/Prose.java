package org.sanwu.app.window.study;

import java.awt.Font;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.sanwu.app.publish.Markdown;

/** Cuts a Markdown comment into styled words that can flow between moves. HTML stays text and nothing is fetched. */
final class Prose {
    /** The tree shows this many characters of a comment; the editor has them all. */
    private static final int LONGEST_COMMENT = 1500;

    private static final int LONGEST_WORD = 20;
    private static final Pattern WITHIN_SLIDE = Pattern.compile("(?<=[a-g][1-7][-–])[a-g][1-7]");

    /**
     * Text that is not broken, with any space after it.
     *
     * @param style as {@link Font#getStyle()}
     */
    record Word(String text, int style, boolean startsLine) {}

    private final List<Word> words = new ArrayList<>();
    private final BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    private boolean newLine;
    private boolean afterBullet;

    private Prose() {}

    static List<Word> words(String markdown) {
        boolean cut = markdown.codePointCount(0, markdown.length()) > LONGEST_COMMENT;
        Prose prose = new Prose();
        prose.read(
                Markdown.parse(
                        cut ? markdown.substring(0, markdown.offsetByCodePoints(0, LONGEST_COMMENT)) + "…" : markdown),
                Font.PLAIN);
        return List.copyOf(prose.words);
    }

    private void read(Node node, int style) {
        if (node instanceof Text text) add(text.getLiteral(), style);
        else if (node instanceof Code code) add(code.getLiteral(), style);
        else if (node instanceof HtmlInline html) add(html.getLiteral(), style);
        else if (node instanceof FencedCodeBlock code) addLines(code.getLiteral());
        else if (node instanceof IndentedCodeBlock code) addLines(code.getLiteral());
        else if (node instanceof ListItem item) addBullet(item);
        else if (node instanceof SoftLineBreak) add(" ", style);
        else if (node instanceof TableCell && node.getPrevious() != null) add(" · ", style);
        else if (node instanceof Paragraph) newLine = !afterBullet;
        else if (node instanceof Heading || node instanceof TableRow || node instanceof HardLineBreak) newLine = true;

        int inner = style;
        if (node instanceof Emphasis) inner |= Font.ITALIC;
        if (node instanceof StrongEmphasis || node instanceof Heading) inner |= Font.BOLD;
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) read(child, inner);
    }

    private void add(String literal, int style) {
        String text = Markdown.finished(literal);
        breaks.setText(text);
        Matcher withinSlide = WITHIN_SLIDE.matcher(text).useTransparentBounds(true);
        for (int start = 0; start < text.length(); ) {
            int end = breaks.following(start);
            while (withinSlide.region(end, text.length()).lookingAt()) end = breaks.following(end);
            if (text.codePointCount(start, end) > LONGEST_WORD) end = text.offsetByCodePoints(start, LONGEST_WORD);
            words.add(new Word(text.substring(start, end), style, newLine && !words.isEmpty()));
            newLine = false;
            afterBullet = false;
            start = end;
        }
    }

    private void addLines(String text) {
        text.lines().forEach(line -> {
            newLine = !afterBullet;
            add(line, Font.PLAIN);
        });
    }

    private void addBullet(ListItem item) {
        int number = 1;
        for (Node earlier = item.getPrevious(); earlier != null; earlier = earlier.getPrevious()) number++;
        newLine = true;
        add(item.getParent() instanceof OrderedList ? number + ". " : "• ", Font.PLAIN);
        afterBullet = true;
    }
}
