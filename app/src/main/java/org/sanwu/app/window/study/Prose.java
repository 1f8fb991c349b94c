package org.sanwu.app.window.study;

import java.awt.Font;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.sanwu.app.publish.AsTyped;

/** Cuts a Markdown comment into styled words that can flow between moves. HTML stays text and nothing is fetched. */
final class Prose extends AbstractVisitor {
    /** The tree shows this many characters of a comment; the editor has them all. */
    private static final int LONGEST_COMMENT = 1500;

    private static final int LONGEST_WORD = 20;
    private static final Pattern WITHIN_SLIDE = Pattern.compile("(?<=[a-g][1-7][-–])[a-g][1-7]");
    private static final AsTyped PARSER = new AsTyped(Parser.builder());

    /**
     * Text that is not broken, with any space after it.
     *
     * @param style as {@link Font#getStyle()}
     */
    record Word(String text, int style, boolean startsLine) {}

    private final List<Word> words = new ArrayList<>();
    private final BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    private int style = Font.PLAIN;
    private boolean newLine;
    private boolean afterBullet;

    private Prose() {}

    static List<Word> words(String markdown) {
        boolean cut = markdown.codePointCount(0, markdown.length()) > LONGEST_COMMENT;
        Prose prose = new Prose();
        PARSER.parse(cut ? markdown.substring(0, markdown.offsetByCodePoints(0, LONGEST_COMMENT)) + "…" : markdown)
                .accept(prose);
        return List.copyOf(prose.words);
    }

    private void add(String parsed) {
        String text = AsTyped.withStars(parsed);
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
            add(line);
        });
    }

    private void styled(org.commonmark.node.Node node, int added) {
        int outer = style;
        style |= added;
        visitChildren(node);
        style = outer;
    }

    @Override
    public void visit(Text text) {
        add(text.getLiteral());
    }

    @Override
    public void visit(Code code) {
        add(code.getLiteral());
    }

    @Override
    public void visit(HtmlInline html) {
        add(html.getLiteral());
    }

    @Override
    public void visit(HtmlBlock html) {
        addLines(html.getLiteral());
    }

    @Override
    public void visit(FencedCodeBlock code) {
        addLines(code.getLiteral());
    }

    @Override
    public void visit(IndentedCodeBlock code) {
        addLines(code.getLiteral());
    }

    @Override
    public void visit(Emphasis emphasis) {
        styled(emphasis, Font.ITALIC);
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
        styled(emphasis, Font.BOLD);
    }

    @Override
    public void visit(Heading heading) {
        newLine = true;
        styled(heading, Font.BOLD);
    }

    @Override
    public void visit(Paragraph paragraph) {
        newLine = !afterBullet;
        visitChildren(paragraph);
    }

    @Override
    public void visit(ListItem item) {
        newLine = true;
        if (item.getParent() instanceof OrderedList list) {
            int number = Objects.requireNonNullElse(list.getMarkerStartNumber(), 1);
            for (var earlier = item.getPrevious(); earlier != null; earlier = earlier.getPrevious()) number++;
            add(number + ". ");
        } else {
            add("• ");
        }
        afterBullet = true;
        visitChildren(item);
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
        add(" ");
    }

    @Override
    public void visit(HardLineBreak lineBreak) {
        newLine = true;
    }
}
