package org.sanwu.app.publish.formats.pdf;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.outline.Block;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Block.Row;
import org.sanwu.app.publish.outline.Outline;

/** Sets an outline as the XHTML that is printed. It is set twice: first to measure its pieces, and then in pages. */
final class Handout {
    private static final int DEEPEST_INDENT = 4;
    /**
     * Millimetres of a page left free for each point of type size. The library keeps room for the tallest and the deepest
     * letter of the Chinese font above a page's first line and below its last.
     */
    private static final double SLACK = 0.5;

    private final Outline outline;
    private final Edition edition;
    private final Sheets sheets;
    private final Html out;
    private int listed;

    /** Blocks that stay together, with their height at the smallest and the largest scale. The front has no blocks. */
    private record Piece(List<Block> blocks, boolean opensPage, double least, double most, Handout measured)
            implements PageFit.Piece {
        @Override
        public double height(double scale) {
            if (most <= least || !(blocks.get(blocks.size() - 1) instanceof Row row)) return most;
            double narrowest = measured.width(row, PageFit.SMALLEST);
            double share =
                    (measured.width(row, scale) - narrowest) / (measured.width(row, PageFit.LARGEST) - narrowest);
            return least + share * (most - least);
        }

        /** Whether it is so long that it should run over from one page to the next. */
        boolean flows(double room) {
            return least > (blocks.isEmpty() || hasRow(blocks) ? room : room / 4);
        }
    }

    private Handout(Outline outline) {
        this.outline = outline;
        edition = outline.edition();
        sheets = new Sheets(edition);
        out = sheets.body();
    }

    /** @param ruler lays sheets out on one endless page, and gives the height of each of their pieces in millimetres */
    static Sheets of(Outline outline, Function<Sheets, List<Double>> ruler) {
        List<Piece> pieces = new Handout(outline).measure(ruler);
        Handout handout = new Handout(outline);
        double room = outline.edition().layout().textHeight()
                - SLACK * outline.edition().typeSize();
        int first = 0;
        // Where text runs over, the library must find the ends of the pages itself, as far as the next forced one.
        for (int end = 1; end <= pieces.size(); end++) {
            if (end < pieces.size() && !pieces.get(end).opensPage()) continue;
            List<Piece> part = pieces.subList(first, end);
            for (PageFit.Page page : part.stream().anyMatch(piece -> piece.flows(room))
                    ? List.of(new PageFit.Page(0, part.size(), 1))
                    : PageFit.of(part, room)) {
                handout.out.open("div", "class", first + page.first() > 0 ? "newPage" : "");
                for (Piece piece : part.subList(page.first(), page.end())) handout.set(piece.blocks(), page.scale());
                handout.out.close();
            }
            first = end;
        }
        return handout.sheets;
    }

    private List<Piece> measure(Function<Sheets, List<Double>> ruler) {
        List<List<Block>> all = new ArrayList<>(Pieces.of(outline));
        if (outline.hasFront()) all.add(0, List.of());
        for (List<Block> blocks : all) {
            set(blocks, PageFit.LARGEST);
            if (hasRow(blocks)) set(blocks, PageFit.SMALLEST);
        }
        Iterator<Double> heights = ruler.apply(sheets).iterator();
        boolean cover = outline.hasFront() && !outline.contents().isEmpty();
        List<Piece> pieces = new ArrayList<>();
        for (List<Block> blocks : all) {
            double most = heights.next();
            boolean opensPage = !blocks.isEmpty() && (Pieces.opensPage(blocks.get(0)) || (cover && pieces.size() == 1));
            pieces.add(new Piece(blocks, opensPage, hasRow(blocks) ? heights.next() : most, most, this));
        }
        return pieces;
    }

    private static boolean hasRow(List<Block> blocks) {
        return blocks.stream().anyMatch(Row.class::isInstance);
    }

    private void set(List<Block> blocks, double scale) {
        out.open("div", "class", blocks.size() > 1 || hasRow(blocks) ? "piece together" : "piece");
        if (blocks.isEmpty()) front();
        for (Block block : blocks) {
            if (block instanceof Row row) row(row, width(row, scale));
            else if (block instanceof Heading heading)
                out.markup(heading(heading).toString());
            else out.markup(html((Paragraph) block));
        }
        out.close();
    }

    /** A worksheet has fitted the diagrams of its questions already. */
    private double width(Row row, double scale) {
        if (edition.copy() == Edition.Copy.WORKSHEET && row.panels().get(0).kind() == Panel.Kind.QUESTION)
            return row.diagramWidth();
        return Math.min(row.diagramWidth() * scale, edition.layout().columnWidth(row.columns()) - PageLayout.GAP);
    }

    private void front() {
        List<Heading> contents = outline.contents();
        out.open("div", "class", contents.isEmpty() ? "front" : "front cover")
                .element("p", "kind", outline.kind())
                .element("h1", "title", outline.title())
                .wrap("div", "description", outline.description());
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

    private void row(Row row, double width) {
        if (row.columns() == 1) {
            beside(row.panels().get(0), width, width(row, PageFit.LARGEST));
            return;
        }
        out.open("table", "class", "row").open("tr");
        for (int i = 0; i < row.columns(); i++) {
            if (i > 0) out.open("td", "style", Sheets.width(PageLayout.GAP)).close();
            if (i < row.panels().size()) {
                Panel panel = row.panels().get(i);
                out.open("td", "class", "cell " + styleClass(panel));
                figure(panel, width, panel.labelledCaption());
                out.wrap("div", "below", text(panel));
            } else {
                out.open("td", "class", "cell");
            }
            out.close();
        }
        out.close().close();
    }

    /** The figure's column is the same at any scale, so that the text keeps its lines. */
    private void beside(Panel panel, double width, double column) {
        // With no text to stand beside it, the caption takes that place.
        boolean silent = panel.text().isEmpty();
        out.open("table", "class", "row beside " + styleClass(panel)).open("tr");
        out.wrap("td", "text", silent ? panel.labelledCaption() : text(panel));
        out.open("td", "class", "figure", "style", Sheets.width(column));
        figure(panel, width, silent ? "" : panel.labelledCaption());
        out.close().close().close();
    }

    private void figure(Panel panel, double width, String caption) {
        sheets.diagram(panel.diagram(), width);
        out.wrap("div", "caption", caption);
    }

    private static String styleClass(Panel panel) {
        return panel.kind() == Panel.Kind.QUESTION ? "question" : "picture";
    }

    private static String text(Panel panel) {
        return panel.text().stream().map(Handout::html).collect(Collectors.joining());
    }

    private static String html(Paragraph paragraph) {
        String depth = "depth" + Math.min(paragraph.depth(), DEEPEST_INDENT);
        return new Html().wrap("div", depth, paragraph.markup()).toString();
    }
}
