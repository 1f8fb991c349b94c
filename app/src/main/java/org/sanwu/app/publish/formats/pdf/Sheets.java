package org.sanwu.app.publish.formats.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.PageLayout;

/** A printed document in the making: its markup, and the diagrams that the markup leaves room for. */
final class Sheets {
    /** The type of the {@code object} elements that stand for diagrams. */
    static final String DIAGRAM = "sanwu/diagram";

    /** Millimetres: about the most that the library's whole numbers can lay out. */
    private static final int ENDLESS = 10_000_000;

    private final Edition edition;
    private final Html body = new Html();
    private final Html bookmarks = new Html();
    private final List<Diagram> diagrams = new ArrayList<>();

    Sheets(Edition edition) {
        this.edition = edition;
    }

    Html body() {
        return body;
    }

    void bookmark(String name, String id) {
        bookmarks.open("bookmark", "name", name, "href", "#" + id).close();
    }

    /** Leaves room in the body for a diagram this many millimetres wide. */
    void diagram(Diagram diagram, double width) {
        String size = String.format(
                Locale.ROOT,
                "width:%.1fmm;height:%.1fmm",
                width,
                edition.painter().height(diagram, width));
        body.open("object", "type", DIAGRAM, "data-index", String.valueOf(diagrams.size()), "style", size)
                .close();
        diagrams.add(diagram);
    }

    static String width(double millimetres) {
        return String.format(Locale.ROOT, "width:%.1fmm", millimetres);
    }

    List<Diagram> diagrams() {
        return diagrams;
    }

    Edition edition() {
        return edition;
    }

    /** The whole XHTML document, with the title at the foot of each page. */
    String document(String title) {
        String paper = edition.layout().paper().name().toLowerCase(Locale.ROOT);
        return document(
                title,
                paper,
                new Html().element("div", "foot", Typing.excerpt(title)).toString());
    }

    /** The body alone, on one page as wide as the paper. */
    String endlessDocument() {
        return document(
                "",
                String.format(
                        Locale.ROOT, "%.1fmm %dmm", edition.layout().paper().width(), ENDLESS),
                "");
    }

    private String document(String title, String paper, String foot) {
        String size = String.format(
                Locale.ROOT,
                "@page { size: %s; margin: %.0fmm; } html { font-size: %.1fpt; }",
                paper,
                PageLayout.MARGIN,
                edition.typeSize());
        String sheets = Html.resource("handout.css")
                + (edition.has(Edition.Choice.PHOTOCOPY) ? Html.resource("photocopy.css") : "");
        String language = edition.language().locale().getLanguage();
        Html html = new Html().open("html", "lang", edition.language().locale().toLanguageTag());
        html.open("head").open("title").text(title).close();
        html.open("style").text(size + sheets).close();
        html.open("bookmarks").markup(bookmarks.toString()).close().close();
        html.wrap("body", language + " " + edition.copy().name().toLowerCase(Locale.ROOT), foot + body);
        return html.close().toString();
    }
}
