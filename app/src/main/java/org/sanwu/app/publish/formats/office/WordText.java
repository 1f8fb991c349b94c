package org.sanwu.app.publish.formats.office;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.poi.wp.usermodel.HeaderFooterType;
import org.apache.poi.xwpf.usermodel.XWPFAbstractNum;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFNumbering;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.xmlbeans.XmlException;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTAbstractNum;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTLvl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPageMar;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPageSz;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTSectPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTabStop;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STNumberFormat;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTabJc;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTabTlc;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.StylesDocument;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.PageLayout;

/** The styles, lists and page of a Word document, and text written in them. Lengths are in millimetres. */
final class WordText {
    private static final double INDENT = 5;
    private static final Pattern TYPE_SIZE = Pattern.compile("\\{([0-9.]+)em}");

    private final XWPFDocument document;
    private final Edition edition;
    private final XWPFNumbering lists;
    private final BigInteger bullets;
    /** For each indent, the list that a following item continues. */
    private final Map<Integer, Counted> counting = new HashMap<>();

    private record Counted(BigInteger list, int last) {}

    WordText(XWPFDocument document, Edition edition) {
        this.document = document;
        this.edition = edition;
        String styles = TYPE_SIZE
                .matcher(Html.resource("word-styles.xml"))
                .replaceAll(
                        size -> String.valueOf(Math.round(2 * edition.typeSize() * Double.parseDouble(size.group(1)))))
                .replace("{accent}", edition.has(Edition.Choice.PHOTOCOPY) ? "000000" : "1F6F8B");
        try {
            document.createStyles()
                    .setStyles(StylesDocument.Factory.parse(styles).getStyles());
        } catch (XmlException e) {
            throw new IllegalStateException(e);
        }
        lists = document.createNumbering();
        bullets = newList(STNumberFormat.BULLET, "•", 1);
    }

    static int twips(double millimetres) {
        return (int) Math.round(millimetres * 1440 / 25.4);
    }

    private BigInteger newList(STNumberFormat.Enum format, String marker, int start) {
        CTAbstractNum list = CTAbstractNum.Factory.newInstance();
        list.setAbstractNumId(BigInteger.valueOf(lists.getAbstractNums().size()));
        CTLvl level = list.addNewLvl();
        level.setIlvl(BigInteger.ZERO);
        level.addNewStart().setVal(BigInteger.valueOf(start));
        level.addNewNumFmt().setVal(format);
        level.addNewLvlText().setVal(marker);
        return lists.addNum(lists.addAbstractNum(new XWPFAbstractNum(list)));
    }

    void plain(XWPFParagraph paragraph, String style, String text) {
        paragraph.setStyle(style);
        paragraph.createRun().setText(Html.printable(text));
    }

    /** Writes each line as a new paragraph in a column of this width. An empty style is the usual one. */
    void write(Supplier<XWPFParagraph> paragraphs, List<Line> lines, String style, double width) {
        for (Line line : lines) {
            XWPFParagraph paragraph = paragraphs.get();
            if (!style.isEmpty()) paragraph.setStyle(style);
            if (line.indent() > 0) paragraph.setIndentationLeft(twips(INDENT * line.indent()));
            switch (line.kind()) {
                case TEXT -> {}
                case HEADING -> paragraph.setStyle("Heading3");
                case ITEM -> item(paragraph, line);
                case TABLE_ROW -> line.tabStops(width).forEach(stop -> tab(paragraph, stop, STTabJc.LEFT));
                case RULE -> {
                    paragraph.setStyle("AnswerLine");
                    ruleTo(paragraph, width);
                }
            }
            line.runs().forEach(run -> run(paragraph.createRun(), run));
        }
    }

    private void item(XWPFParagraph paragraph, Line line) {
        BigInteger list = bullets;
        if (line.number() > 0) {
            Counted before = counting.get(line.indent());
            list = before != null && before.last() + 1 == line.number()
                    ? before.list()
                    : newList(STNumberFormat.DECIMAL, "%1.", line.number());
            counting.put(line.indent(), new Counted(list, line.number()));
        }
        paragraph.setNumID(list);
        paragraph.setNumILvl(BigInteger.ZERO);
        paragraph.setIndentationHanging(twips(INDENT));
    }

    private static void run(XWPFRun out, Line.Run run) {
        if (run.equals(Line.Run.TAB)) out.addTab();
        else if (run.equals(Line.Run.BREAK)) out.addBreak();
        else out.setText(run.text());
        if (run.styles().contains(Line.Style.ACCENT)) out.setStyle("Accent");
        if (run.styles().contains(Line.Style.BOLD)) out.setBold(true);
        if (run.styles().contains(Line.Style.ITALIC)) out.setItalic(true);
    }

    /** Ends the heading of a worksheet's page with a line for the pupil's name. */
    void nameLine(XWPFParagraph paragraph) {
        double width = edition.layout().textWidth();
        tab(paragraph, width * 0.62, STTabJc.LEFT);
        XWPFRun name = paragraph.createRun();
        name.addTab();
        name.setText(edition.language().text("publish.name") + " ");
        ruleTo(paragraph, width);
        paragraph.getRuns().stream().skip(1).forEach(run -> run.setStyle("Name"));
    }

    private static void ruleTo(XWPFParagraph paragraph, double end) {
        tab(paragraph, end, STTabJc.RIGHT).setLeader(STTabTlc.UNDERSCORE);
        paragraph.createRun().addTab();
    }

    private static CTTabStop tab(XWPFParagraph paragraph, double place, STTabJc.Enum kind) {
        CTPPr properties = paragraph.getCTPPr();
        CTTabStop stop = (properties.isSetTabs() ? properties.getTabs() : properties.addNewTabs()).addNewTab();
        stop.setVal(kind);
        stop.setPos(BigInteger.valueOf(twips(place)));
        return stop;
    }

    /** Sizes the page, and puts the title and the page's number at its foot. */
    void setPage(String title) {
        XWPFParagraph foot = document.createFooter(HeaderFooterType.DEFAULT).createParagraph();
        plain(foot, "Footer", Typing.excerpt(title));
        tab(foot, edition.layout().textWidth(), STTabJc.RIGHT);
        foot.createRun().addTab();
        foot.getCTP().addNewFldSimple().setInstr("PAGE");
        CTSectPr section = document.getDocument().getBody().getSectPr();
        CTPageSz size = section.addNewPgSz();
        size.setW(BigInteger.valueOf(twips(edition.layout().paper().width())));
        size.setH(BigInteger.valueOf(twips(edition.layout().paper().height())));
        CTPageMar margins = section.addNewPgMar();
        BigInteger margin = BigInteger.valueOf(twips(PageLayout.MARGIN));
        margins.setTop(margin);
        margins.setRight(margin);
        margins.setBottom(margin);
        margins.setLeft(margin);
        margins.setHeader(margin.divide(BigInteger.TWO));
        margins.setFooter(margin.divide(BigInteger.TWO));
        margins.setGutter(BigInteger.ZERO);
    }
}
