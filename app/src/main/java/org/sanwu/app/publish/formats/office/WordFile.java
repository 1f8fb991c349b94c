package org.sanwu.app.publish.formats.office;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.apache.poi.common.usermodel.PictureType;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.util.Units;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFPicture;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.xmlbeans.XmlCursor;
import org.openxmlformats.schemas.drawingml.x2006.main.CTOfficeArtExtension;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTblGrid;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTblLayoutType;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.outline.Block;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Block.Row;
import org.sanwu.app.publish.outline.Outline;

/** Sets an outline as a Word document: text in named styles, and each row of diagrams as a table without lines. */
public final class WordFile {
    private static final String SVG = "http://schemas.microsoft.com/office/drawing/2016/SVG/main";
    private static final double PIXELS_PER_MM = 96 / 25.4;
    private static final double DOTS_PER_MM = 300 / 25.4;
    /** Millimetres between the edge of a cell and what it holds. */
    private static final double PADDING = PageLayout.GAP / 2;

    private final XWPFDocument document;
    private final Outline outline;
    private final Edition edition;
    private final PageLayout layout;
    private final WordText text;
    private final Drawings drawings;

    private WordFile(XWPFDocument document, Outline outline, Drawings drawings) {
        this.document = document;
        this.outline = outline;
        edition = outline.edition();
        layout = edition.layout();
        text = new WordText(document, edition);
        this.drawings = drawings;
    }

    public static byte[] of(Outline outline, Monitor monitor) {
        List<Drawing.Order> orders = outline.blocks().stream()
                .flatMap(block -> block instanceof Row row
                        ? row.panels().stream().map(panel -> order(panel, row))
                        : Stream.empty())
                .toList();
        Drawings drawings = new Drawings(orders, outline.edition().painter(), monitor);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (XWPFDocument document = new XWPFDocument()) {
            new WordFile(document, outline, drawings).set(monitor);
            document.getProperties().getCoreProperties().setTitle(Html.printable(outline.title()));
            document.getProperties().getCoreProperties().setCreator("Sanwu");
            document.write(bytes);
        } catch (IOException | InvalidFormatException e) {
            throw new IllegalStateException(e);
        }
        return bytes.toByteArray();
    }

    private static Drawing.Order order(Panel panel, Row row) {
        return new Drawing.Order(panel.diagram(), (int) Math.round(row.diagramWidth() * PIXELS_PER_MM), (int)
                Math.ceil(row.diagramWidth() * DOTS_PER_MM));
    }

    private void set(Monitor monitor) throws IOException, InvalidFormatException {
        if (outline.hasFront()) {
            text.plain(document.createParagraph(), "Subtitle", outline.kind());
            text.plain(document.createParagraph(), "Title", outline.title());
            text.write(document::createParagraph, MarkupLines.of(outline.description(), 0), "", layout.textWidth());
        }
        List<Block> blocks = outline.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            monitor.throwIfCancelled();
            if (block instanceof Heading heading) heading(heading);
            else if (block instanceof Row row) row(row);
            else paragraph((Paragraph) block, leadsToDiagrams(blocks, i));
        }
        text.setPage(outline.title());
    }

    /** Whether the paragraph stands between a solution's answer and its diagrams, which belong on one page. */
    private static boolean leadsToDiagrams(List<Block> blocks, int index) {
        return index > 0
                && index + 1 < blocks.size()
                && blocks.get(index - 1) instanceof Paragraph answer
                && answer.opensSolution()
                && blocks.get(index + 1) instanceof Row;
    }

    private void paragraph(Paragraph paragraph, boolean leadsToDiagrams) {
        text.write(
                document::createParagraph,
                MarkupLines.of(List.of(paragraph)),
                paragraph.opensSolution() ? "Solution" : leadsToDiagrams ? "Lead" : "",
                layout.textWidth());
    }

    private void heading(Heading heading) {
        XWPFParagraph paragraph = document.createParagraph();
        boolean sheet = heading.level() == Heading.Level.SHEET;
        text.plain(paragraph, sheet ? "Sheet" : heading.isListed() ? "Heading1" : "Heading2", heading.numberedTitle());
        if (sheet) text.nameLine(paragraph);
        if (heading.level() == Heading.Level.APPENDIX
                || (sheet && document.getParagraphs().size() > 1)) paragraph.setPageBreak(true);
    }

    private void row(Row row) throws IOException, InvalidFormatException {
        if (row.columns() == 1) {
            Panel panel = row.panels().get(0);
            double figure = row.diagramWidth() + 2 * PADDING;
            List<XWPFTableCell> cells = table(List.of(layout.textWidth() - figure, figure));
            // With no text to stand beside it, the caption takes that place.
            boolean silent = panel.text().isEmpty();
            text.write(
                    cells.get(0)::addParagraph,
                    silent ? MarkupLines.of(panel.labelledCaption(), 0) : MarkupLines.of(panel.text()),
                    "",
                    layout.textWidth() - figure - 2 * PADDING);
            figure(cells.get(1), panel, row, silent ? "" : panel.labelledCaption());
            cells.forEach(cell -> finish(cell, panel));
        } else {
            double width = layout.textWidth() / row.columns();
            List<XWPFTableCell> cells = table(Collections.nCopies(row.columns(), width));
            for (int i = 0; i < row.panels().size(); i++) {
                Panel panel = row.panels().get(i);
                figure(cells.get(i), panel, row, panel.labelledCaption());
                text.write(cells.get(i)::addParagraph, MarkupLines.of(panel.text()), "Below", width - 2 * PADDING);
                finish(cells.get(i), panel);
            }
        }
        // Word joins two tables that touch.
        document.createParagraph().setStyle("Gap");
    }

    private List<XWPFTableCell> table(List<Double> widths) {
        XWPFTable table = document.createTable(1, widths.size());
        table.removeBorders();
        table.setInsideVBorder(
                XWPFTable.XWPFBorderType.SINGLE,
                edition.has(Edition.Choice.PHOTOCOPY)
                                || widths.stream().distinct().count() > 1
                        ? 0
                        : 24,
                0,
                "FFFFFF");
        table.setWidth(WordText.twips(layout.textWidth()));
        table.setCellMargins(WordText.twips(1), WordText.twips(PADDING), 0, WordText.twips(PADDING));
        table.getCTTbl().getTblPr().addNewTblLayout().setType(STTblLayoutType.FIXED);
        table.getRow(0).setCantSplitRow(true);
        CTTblGrid grid = table.getCTTbl().getTblGrid() == null
                ? table.getCTTbl().addNewTblGrid()
                : table.getCTTbl().getTblGrid();
        while (grid.sizeOfGridColArray() > 0) grid.removeGridCol(0);
        List<XWPFTableCell> cells = table.getRow(0).getTableCells();
        for (int i = 0; i < widths.size(); i++) {
            grid.addNewGridCol().setW(BigInteger.valueOf(WordText.twips(widths.get(i))));
            cells.get(i).setWidth(String.valueOf(WordText.twips(widths.get(i))));
        }
        return cells;
    }

    /** A cell comes with an empty paragraph, which it must keep if it has no other. */
    private void finish(XWPFTableCell cell, Panel panel) {
        if (cell.getParagraphs().size() > 1) cell.removeParagraph(0);
        boolean tinted = edition.copy() != Edition.Copy.WORKSHEET && !edition.has(Edition.Choice.PHOTOCOPY);
        if (panel.kind() == Panel.Kind.QUESTION && tinted) cell.setColor("F0F5F7");
    }

    private void figure(XWPFTableCell cell, Panel panel, Row row, String caption)
            throws IOException, InvalidFormatException {
        Drawing drawing = drawings.take(order(panel, row));
        XWPFParagraph paragraph = cell.addParagraph();
        paragraph.setStyle("Figure");
        XWPFRun run = paragraph.createRun();
        int width = (int) (row.diagramWidth() * Units.EMU_PER_CENTIMETER / 10);
        XWPFPicture picture =
                run.addPicture(new ByteArrayInputStream(drawing.png()), PictureType.PNG, "diagram.png", width, (int)
                        edition.painter().height(panel.diagram(), width));
        run.getCTR().getDrawingArray(0).getInlineArray(0).getDocPr().setDescr(Drawing.description(panel));
        addSvg(picture, document.addPictureData(drawing.svg(), PictureType.SVG));
        text.write(cell::addParagraph, MarkupLines.of(caption, 0), "Caption", row.diagramWidth());
    }

    /** POI has a call for this only in PowerPoint files. */
    private static void addSvg(XWPFPicture picture, String relation) {
        CTOfficeArtExtension extension =
                picture.getCTPicture().getBlipFill().getBlip().addNewExtLst().addNewExt();
        extension.setUri("{96DAC541-7B7A-43D3-8B79-37D633B846F1}");
        try (XmlCursor cursor = extension.newCursor()) {
            cursor.toEndToken();
            cursor.beginElement(new QName(SVG, "svgBlip", "asvg"));
            cursor.insertNamespace("asvg", SVG);
            cursor.insertAttributeWithValue(
                    new QName("http://schemas.openxmlformats.org/officeDocument/2006/relationships", "embed", "r"),
                    relation);
        }
    }
}
