package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * Turns an author's Markdown into XHTML that refers to nothing outside itself. Tags are printed, and links and images
 * become their text followed by their address.
 */
public final class Markdown {
    private static final int DEEPEST = 12;
    private static final String WIDE_PUNCTUATION = "[\\p{P}&&[^\\x00-\\x7F]]";
    private static final Pattern STARS_BY_PUNCTUATION = Pattern.compile(
            "(?<=%1$s)(?=\\*{1,3}[\\p{L}\\d])|(?<=[\\p{L}\\d]\\*{1,3})(?=%1$s)".formatted(WIDE_PUNCTUATION));
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final AsTyped PARSER = new AsTyped(Parser.builder()
            .extensions(EXTENSIONS)
            .enabledBlockTypes(Set.of(
                    BlockQuote.class,
                    Heading.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ListBlock.class,
                    ThematicBreak.class))
            .maxOpenBlockParsers(DEEPEST)
            .maxInlineNesting(DEEPEST));
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .nodeRendererFactory(SelfContained::new)
            .build();

    private Markdown() {}

    /** A run of block elements; empty for a blank text. */
    public static String html(String markdown) {
        return String.join("", blocks(markdown));
    }

    /** The words alone, for a place that cannot show bold type or lists. */
    public static String plain(String markdown) {
        return finished(TextContentRenderer.builder()
                        .extensions(EXTENSIONS)
                        .build()
                        .render(parse(markdown)))
                .strip();
    }

    /** Each paragraph, list or table by itself. */
    public static List<String> blocks(String markdown) {
        List<String> blocks = new ArrayList<>();
        for (Node block = parse(markdown).getFirstChild(); block != null; block = block.getNext())
            blocks.add(finished(RENDERER.render(block)));
        return blocks;
    }

    /** Whatever text is taken from a {@link #parse parsed} document must go through this. */
    public static String finished(String rendered) {
        return Html.printable(AsTyped.withStars(rendered));
    }

    /**
     * CommonMark ignores the stars of {@code **小方：**占} because no space stands outside them. It is shown a character
     * inside them instead, which {@link Html#printable} drops again.
     */
    public static Node parse(String markdown) {
        return PARSER.parse(STARS_BY_PUNCTUATION.matcher(markdown).replaceAll("\uFFFF"));
    }

    private record SelfContained(HtmlNodeRendererContext context) implements NodeRenderer {
        /** A move with its punctuation, or a word with an apostrophe: a line would break inside either. */
        private static final Pattern WHOLE = Pattern.compile(
                "\\(?(?:[a-g][1-7][-–][a-g][1-7](?:[x×][a-g][1-7])?|[A-Za-z]{1,30}’[a-z]{1,3})[.,;:!?)，。；：、]{0,3}");

        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(
                    Link.class,
                    Image.class,
                    LinkReferenceDefinition.class,
                    Heading.class,
                    Text.class,
                    SoftLineBreak.class);
        }

        @Override
        public void render(Node node) {
            HtmlWriter out = context.getWriter();
            if (node instanceof Link link) {
                reference(link, link.getDestination());
            } else if (node instanceof Image image) {
                reference(image, image.getDestination());
            } else if (node instanceof LinkReferenceDefinition definition) {
                out.raw("<p>" + Html.escape("[" + definition.getLabel() + "]: " + definition.getDestination())
                        + "</p>");
            } else if (node instanceof Heading) {
                // The levels above belong to the lesson and its chapters.
                out.raw("<h4>");
                children(node);
                out.raw("</h4>");
            } else if (node instanceof Text text) {
                out.raw(WHOLE.matcher(Html.escape(text.getLiteral())).replaceAll("<span class=\"whole\">$0</span>"));
            } else if (!withinChinese(node)) {
                out.raw("\n");
            }
        }

        private void reference(Node node, String address) {
            children(node);
            boolean said = node.getFirstChild() instanceof Text text && address.endsWith(text.getLiteral());
            if (!said && !address.isEmpty()) context.getWriter().text(" (" + address + ")");
        }

        private void children(Node parent) {
            for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) context.render(child);
        }

        /** Chinese has no spaces, so the end of a typed line must not become one. */
        private static boolean withinChinese(Node lineBreak) {
            return lineBreak.getPrevious() instanceof Text before
                    && !before.getLiteral().isEmpty()
                    && isWide(before.getLiteral().charAt(before.getLiteral().length() - 1))
                    && lineBreak.getNext() instanceof Text after
                    && !after.getLiteral().isEmpty()
                    && isWide(after.getLiteral().charAt(0));
        }
    }

    /** Whether a character fills a square, as Chinese characters and punctuation do. */
    public static boolean isWide(int c) {
        return Character.isIdeographic(c) || (c >= 0x3000 && c <= 0x303F) || (c >= 0xFF00 && c <= 0xFF60);
    }
}
