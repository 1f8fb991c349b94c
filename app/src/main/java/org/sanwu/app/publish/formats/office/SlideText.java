package org.sanwu.app.publish.formats.office;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;
import org.apache.poi.xslf.usermodel.XSLFTextParagraph;
import org.apache.poi.xslf.usermodel.XSLFTextRun;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.openxmlformats.schemas.drawingml.x2006.main.CTTextCharacterProperties;
import org.openxmlformats.schemas.drawingml.x2006.main.STSchemeColorVal;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.outline.Paragraphs;
import org.sanwu.app.text.Language;

/** Fits text to the boxes of slides, and writes it there. Lengths are in points. */
record SlideText(Edition edition) {
    private static final double INDENT = 24;
    /** Of the type size: the width of a letter, with room for a wider font than the one asked for, and a line's height. */
    private static final double LETTER = 0.52;

    private static final double LINE = 1.22;
    private static final double GAP = 0.45;
    private static final double INSETS = 15;

    /** What one box holds, in type of this size. */
    record Page(List<Line> lines, double size) {}

    /** The lines in the largest type at which they fit the box; or in the smallest that a class can read, in several. */
    List<Page> pages(List<Line> lines, Rectangle2D box) {
        boolean large = edition.has(Edition.Choice.LARGE_TYPE);
        int least = large ? 28 : 20;
        if (lines.isEmpty()) return List.of();
        for (int size = large ? 36 : 28; size >= least; size -= 2) {
            if (height(lines, size, box.getWidth()) <= box.getHeight()) return List.of(new Page(lines, size));
        }
        double letters = 0.6 * box.getWidth() * box.getHeight() / (LETTER * LINE * least * least);
        List<Page> pages = new ArrayList<>();
        List<Line> page = new ArrayList<>();
        for (Line line :
                lines.stream().flatMap(whole -> whole.cut(letters).stream()).toList()) {
            page.add(line);
            if (page.size() == 1 || height(page, least, box.getWidth()) <= box.getHeight()) continue;
            pages.add(new Page(List.copyOf(page.subList(0, page.size() - 1)), least));
            page.subList(0, page.size() - 1).clear();
        }
        pages.add(new Page(page, least));
        return pages;
    }

    static double height(List<Line> lines, double size, double width) {
        double height = 0;
        for (Line line : lines) {
            for (String part : line.text().split("\n", -1))
                height += size * LINE * rows(part, size, width - INDENT * line.indent());
            height += size * GAP;
        }
        return height;
    }

    private static double rows(String text, double size, double width) {
        return Math.max(1, Math.ceil(Paragraphs.letters(text) * LETTER * size / (width - INSETS)));
    }

    /** Writes a title at this size, or smaller if it needs that to fit its box. */
    void title(XSLFTextShape shape, String title, double most) {
        Rectangle2D box = shape.getAnchor();
        double size = most;
        while (size > 12 && size * LINE * rows(title, size, box.getWidth()) > box.getHeight()) size -= 2;
        shape.clearText();
        XSLFTextRun run = shape.addNewTextParagraph().addNewTextRun();
        run.setText(Html.printable(title));
        CTTextCharacterProperties type = properties(run);
        if (size != SlideMaster.TITLE_SIZE) type.setSz((int) (100 * size));
    }

    void write(XSLFTextShape shape, Page page) {
        double width = shape.getAnchor().getWidth();
        shape.clearText();
        Map<Integer, Integer> firstNumbers = new HashMap<>();
        for (Line line : page.lines()) {
            XSLFTextParagraph paragraph = shape.addNewTextParagraph();
            boolean item = line.kind() == Line.Kind.ITEM;
            paragraph.setLeftMargin(INDENT * line.indent());
            paragraph.setIndent(item ? -INDENT : 0);
            paragraph.setSpaceBefore(0.0);
            paragraph.setSpaceAfter(-page.size() * GAP);
            // PowerPoint counts on from the number that all items of a list name.
            if (line.number() == 0) firstNumbers.remove(line.indent());
            if (line.number() > 0)
                paragraph.setBulletAutoNumber(
                        AutoNumberingScheme.arabicPeriod,
                        firstNumbers.computeIfAbsent(
                                line.indent(), unused -> Math.min(line.number(), Short.MAX_VALUE)));
            else if (!item) paragraph.getXmlObject().getPPr().addNewBuNone();
            line.tabStops(width - INSETS).forEach(paragraph::addTabStop);
            for (Line.Run run : line.runs()) run(paragraph, run, line, page.size());
        }
    }

    private void run(XSLFTextParagraph paragraph, Line.Run run, Line line, double size) {
        if (run.equals(Line.Run.BREAK)) {
            paragraph.addLineBreak();
            return;
        }
        XSLFTextRun out = paragraph.addNewTextRun();
        out.setText(run.text());
        CTTextCharacterProperties type = properties(out);
        type.setSz((int) (100 * size));
        if (run.styles().contains(Line.Style.BOLD) || line.kind() == Line.Kind.HEADING) type.setB(true);
        if (run.styles().contains(Line.Style.ITALIC)) type.setI(true);
        if (run.styles().contains(Line.Style.ACCENT))
            type.addNewSolidFill().addNewSchemeClr().setVal(STSchemeColorVal.ACCENT_1);
    }

    /** The language decides the font of Chinese, and what the spelling checker expects. */
    private CTTextCharacterProperties properties(XSLFTextRun run) {
        CTTextCharacterProperties type = run.getRPr(true);
        type.setLang(edition.language() == Language.CHINESE ? "zh-CN" : "en-GB");
        return type;
    }
}
