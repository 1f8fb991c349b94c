package org.sanwu.app.publish.formats.office;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.poi.ooxml.util.DocumentHelper;
import org.sanwu.app.publish.formats.office.Line.Kind;
import org.sanwu.app.publish.formats.office.Line.Run;
import org.sanwu.app.publish.formats.office.Line.Style;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Flattens an outline's XHTML into {@link Line}s. */
final class MarkupLines {
    private static final int DEEPEST_INDENT = 5;
    /** By tag or by class. */
    private static final Map<String, Set<Style>> STYLES = Map.of(
            "strong", Set.of(Style.BOLD),
            "th", Set.of(Style.BOLD),
            "moves", Set.of(Style.BOLD),
            "key", Set.of(Style.BOLD),
            "prompt", Set.of(Style.BOLD),
            "em", Set.of(Style.ITALIC),
            "tag", Set.of(Style.BOLD, Style.ACCENT),
            "claim", Set.of(Style.ITALIC, Style.ACCENT));

    private final List<Line> lines = new ArrayList<>();
    private final List<Run> runs = new ArrayList<>();
    private Kind kind = Kind.TEXT;
    private int indent;
    private int number;

    private MarkupLines(int indent) {
        this.indent = indent;
    }

    static List<Line> of(List<Paragraph> text) {
        return text.stream()
                .flatMap(paragraph -> of(paragraph.markup(), paragraph.depth()).stream())
                .toList();
    }

    static List<Line> of(String markup, int indent) {
        if (markup.isEmpty()) return List.of();
        try {
            MarkupLines flat = new MarkupLines(indent);
            flat.element(
                    DocumentHelper.readDocument(new InputSource(new StringReader("<div>" + markup + "</div>")))
                            .getDocumentElement(),
                    Set.of());
            return flat.lines;
        } catch (IOException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    private void element(Element element, Set<Style> outer) {
        String styleClass = element.getAttribute("class");
        Set<Style> styles = new HashSet<>(outer);
        styles.addAll(STYLES.getOrDefault(styleClass.isEmpty() ? element.getTagName() : styleClass, Set.of()));
        switch (styleClass.equals("rule") ? "hr" : element.getTagName()) {
            case "br" -> runs.add(Run.BREAK);
            case "hr" -> lines.add(new Line(Kind.RULE, indent, 0, List.of()));
            case "h4" -> block(Kind.HEADING, element, styles);
            case "tr" -> block(Kind.TABLE_ROW, element, styles);
            case "p", "div" -> block(kind, element, styles);
            case "li" -> {
                number = number(element);
                block(Kind.ITEM, element, styles);
            }
            case "ul", "ol", "blockquote" -> {
                endLine();
                indent++;
                children(element, styles);
                indent--;
            }
            case "td", "th" -> {
                children(element, styles);
                runs.add(Run.TAB);
            }
            case "pre" -> {
                endLine();
                element.getTextContent()
                        .lines()
                        .forEach(line -> runs.addAll(List.of(new Run(line, styles), Run.BREAK)));
                endLine();
            }
            default -> children(element, styles);
        }
    }

    private static int number(Element item) {
        Element list = (Element) item.getParentNode();
        if (!list.getTagName().equals("ol")) return 0;
        int number = list.hasAttribute("start") ? Integer.parseInt(list.getAttribute("start")) : 1;
        for (Node before = item.getPreviousSibling(); before != null; before = before.getPreviousSibling()) {
            if (before instanceof Element) number++;
        }
        return number;
    }

    private void block(Kind own, Element element, Set<Style> styles) {
        endLine();
        kind = own;
        children(element, styles);
        endLine();
        kind = Kind.TEXT;
    }

    private void children(Element parent, Set<Style> styles) {
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element) element(element, styles);
            else text(child.getNodeValue().replaceAll("\\s+", " "), styles);
        }
    }

    /** Text in the style of the run before it joins that run, so that a sentence is edited and found as one. */
    private void text(String text, Set<Style> styles) {
        Run last = runs.isEmpty() ? Run.BREAK : runs.get(runs.size() - 1);
        boolean fresh = last.equals(Run.BREAK) || last.equals(Run.TAB);
        String added = fresh ? text.stripLeading() : text;
        if (added.isEmpty()) return;
        if (!fresh && last.styles().equals(styles)) runs.set(runs.size() - 1, new Run(last.text() + added, styles));
        else runs.add(new Run(added, styles));
    }

    private void endLine() {
        while (!runs.isEmpty() && runs.get(runs.size() - 1).text().isBlank()) runs.remove(runs.size() - 1);
        if (runs.isEmpty()) return;
        lines.add(new Line(kind, Math.min(indent, DEEPEST_INDENT), kind == Kind.ITEM ? number : 0, List.copyOf(runs)));
        runs.clear();
        kind = Kind.TEXT;
    }
}
