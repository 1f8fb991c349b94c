package org.sanwu.app.publish.formats.office;

import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.HexFormat;
import org.apache.poi.xslf.usermodel.SlideLayout;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFSheet;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFSlideMaster;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.openxmlformats.schemas.drawingml.x2006.main.CTTextCharacterProperties;
import org.openxmlformats.schemas.drawingml.x2006.main.CTTextParagraphProperties;
import org.openxmlformats.schemas.drawingml.x2006.main.STSchemeColorVal;
import org.openxmlformats.schemas.drawingml.x2006.main.STTextAlignType;
import org.openxmlformats.schemas.presentationml.x2006.main.CTShape;
import org.sanwu.app.publish.Edition;

/** Makes POI's blank presentation wide and gives it our look, in the master, so that slides a teacher adds match. */
final class SlideMaster {
    static final Rectangle2D BODY = new Rectangle2D.Double(40, 92, 880, 420);
    static final double TITLE_SIZE = 30;
    static final double COVER_SIZE = 48;

    private static final Rectangle2D TITLE = new Rectangle2D.Double(40, 18, 880, 62);
    private static final Dimension PAGE = new Dimension(960, 540);

    private final XMLSlideShow show;
    private final XSLFSlideMaster master;

    SlideMaster(XMLSlideShow show, Edition edition) {
        this.show = show;
        master = show.getSlideMasters().get(0);
        double stretch = PAGE.getWidth() / show.getPageSize().getWidth();
        show.setPageSize(PAGE);
        widen(master, stretch);
        for (XSLFSheet layout : master.getSlideLayouts()) widen(layout, stretch);
        master.getPlaceholder(0).setAnchor(TITLE);
        master.getPlaceholder(1).setAnchor(BODY);
        byte[] accent = HexFormat.of().parseHex(edition.has(Edition.Choice.PHOTOCOPY) ? "000000" : "1F6F8B");
        master.getTheme()
                .getXmlObject()
                .getThemeElements()
                .getClrScheme()
                .getAccent1()
                .getSrgbClr()
                .setVal(accent);
        CTTextParagraphProperties titles =
                master.getXmlObject().getTxStyles().getTitleStyle().getLvl1PPr();
        titles.setAlgn(STTextAlignType.L);
        CTTextCharacterProperties type = titles.getDefRPr();
        type.setSz((int) (100 * TITLE_SIZE));
        type.setB(true);
        type.getSolidFill().getSchemeClr().setVal(STSchemeColorVal.ACCENT_1);
        XSLFSheet cover = master.getLayout(SlideLayout.TITLE);
        cover.getPlaceholder(0).setAnchor(new Rectangle2D.Double(90, 150, 780, 130));
        cover.getPlaceholder(1).setAnchor(new Rectangle2D.Double(90, 285, 780, 70));
        CTTextParagraphProperties subtitles = ((CTShape) cover.getPlaceholder(1).getXmlObject())
                .getTxBody()
                .getLstStyle()
                .getLvl1PPr();
        subtitles.setAlgn(STTextAlignType.L);
        // The template's pale grey cannot be read from a projector.
        subtitles.getDefRPr().unsetSolidFill();
    }

    private static void widen(XSLFSheet sheet, double stretch) {
        for (XSLFTextShape shape : sheet.getPlaceholders()) {
            if (!((CTShape) shape.getXmlObject()).getSpPr().isSetXfrm()) continue;
            Rectangle2D was = shape.getAnchor();
            shape.setAnchor(new Rectangle2D.Double(
                    was.getX() * stretch, was.getY(), was.getWidth() * stretch, was.getHeight()));
        }
    }

    XSLFSlide newSlide(SlideLayout layout) {
        return show.createSlide(master.getLayout(layout));
    }
}
