package org.sanwu.app.publish.formats.pdf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.outline.Block;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Block.Row;
import org.sanwu.app.publish.outline.Outline;
import org.sanwu.app.publish.outline.Paragraphs;

/** Sets an outline as the XHTML that is printed. */
final class Handout {
    private static final int DEEPEST_INDENT = 4;
    private static final int LEAST_LINES_AT_FOOT = 4;

    private final Outline outline;
    private final Edition edition;
    private final Sheets sheets;
    private final Html out;
    private int listed;

    Handout(Outline outline, Sheets sheets) {
        this.outline = outline;
        this.sheets = sheets;
        edition = outline.edition();
        out = sheets.body();
    }

    /** Headings, and what else only leads in, stay on the page of what follows them. */
    void set() {
        if (outline.hasFront()) front();
        Deque<Block> rest = new ArrayDeque<>(outline.blocks());
        StringBuilder heads = new StringBuilder();
        while (!rest.isEmpty()) {
            Block block = rest.pop();
            if (block instanceof Heading heading) {
                boolean newPage = heading.level() == Heading.Level.SOLUTIONS
                        || (heading.level() == Heading.Level.SHEET
                                && !sheets.diagrams().isEmpty());
                if (newPage) {
                    out.markup(heads.toString()).element("div", "newPage", "");
                    heads.setLength(0);
                }
                heads.append(heading(heading));
            } else if (block instanceof Paragraph paragraph && leadsIn(heads, paragraph, rest.peek())) {
                heads.append(html(paragraph));
            } else {
                out.open("div", "class", heads.length() > 0 || block instanceof Row ? "together" : "loose")
                        .markup(heads.toString());
                heads.setLength(0);
                if (block instanceof Row row) row(row);
                else out.markup(html((Paragraph) block));
                out.close();
            }
        }
        out.markup(heads.toString());
    }

    private void front() {
        List<Heading> contents = outline.contents();
        out.open("div", "class", contents.isEmpty() ? "front" : "front cover")
                .element("p", "kind", outline.kind())
                .element("h1", "title", outline.title())
                .open("div", "class", "description")
                .markup(outline.description())
                .close();
        if (!contents.isEmpty())
            out.element("h4", "contents", edition.language().text("publish.contents"));
        for (int i = 0; i < contents.size(); i++) {
            Heading heading = contents.get(i);
            out.open("table", "class", "entry").open("tr");
            out.element("td", "number", heading.number() == 0 ? "" : String.valueOf(heading.number()));
            out.open("td")
                    .open("a", "href", "#heading" + i)
                    .text(heading.title())
                    .close()
                    .close();
            out.open("td", "class", "page")
                    .open("a", "href", "#heading" + i)
                    .close()
                    .close();
            out.close().close();
        }
        out.close();
    }

    /** Whether the paragraph is a heading itself, or too little to stand under one at the foot of a page. */
    private boolean leadsIn(CharSequence heads, Paragraph paragraph, @Nullable Block next) {
        if (next == null || next instanceof Heading || (next instanceof Paragraph more && more.opensSolution()))
            return false;
        return paragraph.markup().startsWith("<h4>")
                || paragraph.opensSolution()
                || (heads.length() > 0
                        && Paragraphs.lines(
                                        heads + paragraph.markup(),
                                        edition.layout().textWidth(),
                                        edition)
                                < LEAST_LINES_AT_FOOT);
    }

    private Html heading(Heading heading) {
        Html head = new Html();
        if (heading.level() == Heading.Level.PART) return head.element("h3", "part", heading.title());
        if (heading.level() == Heading.Level.SHEET) {
            head.open("table", "class", "head").open("tr").element("td", "title", heading.title());
            return head.element("td", "name", edition.language().text("publish.name"))
                    .close()
                    .close();
        }
        String id = "heading" + listed++;
        sheets.bookmark(heading.title(), id);
        head.open("h2", "id", id, "class", heading.level().name().toLowerCase(Locale.ROOT));
        if (heading.number() > 0)
            head.element("span", "number", String.valueOf(heading.number())).text(" ");
        return head.text(heading.title()).close();
    }

    private void row(Row row) {
        if (row.columns() == 1) {
            beside(row.panels().get(0), row.diagramWidth());
            return;
        }
        out.open("table", "class", "row").open("tr");
        for (int i = 0; i < row.columns(); i++) {
            if (i > 0) out.open("td", "style", Sheets.width(PageLayout.GAP)).close();
            if (i < row.panels().size()) {
                Panel panel = row.panels().get(i);
                out.open("td", "class", "cell " + styleClass(panel));
                figure(panel, row.diagramWidth(), panel.labelledCaption());
                out.open("div", "class", "below").markup(text(panel)).close();
            } else {
                out.open("td", "class", "cell");
            }
            out.close();
        }
        out.close().close();
    }

    private void beside(Panel panel, double width) {
        // With no text to stand beside it, the caption takes that place.
        boolean silent = panel.text().isEmpty();
        out.open("table", "class", "row beside " + styleClass(panel)).open("tr");
        out.open("td", "class", "text")
                .markup(silent ? panel.labelledCaption() : text(panel))
                .close();
        out.open("td", "class", "figure", "style", Sheets.width(width));
        figure(panel, width, silent ? "" : panel.labelledCaption());
        out.close().close().close();
    }

    private void figure(Panel panel, double width, String caption) {
        sheets.diagram(panel.diagram(), width);
        out.open("div", "class", "caption").markup(caption).close();
    }

    private static String styleClass(Panel panel) {
        return panel.kind() == Panel.Kind.QUESTION ? "question" : "picture";
    }

    private static String text(Panel panel) {
        return panel.text().stream().map(Handout::html).collect(Collectors.joining());
    }

    private static String html(Paragraph paragraph) {
        return "<div class=\"depth" + Math.min(paragraph.depth(), DEEPEST_INDENT) + "\">" + paragraph.markup()
                + "</div>";
    }
}
