package org.sanwu.app.publish.formats.pdf;

import com.openhtmltopdf.extend.impl.FSDefaultCacheStore;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.sanwu.analysis.work.Resources;

/** The typefaces that a PDF embeds. No font of the system is ever read, so a handout is the same on every computer. */
final class PdfFonts {
    private static final String LATIN = "/fonts/ttf/SourceSansPro/SourceSansPro-";
    private static final String CHINESE = "/fonts/ttf/NotoSansSC/NotoSansSC-";
    private static final int REGULAR = 400;
    private static final int BOLD = 700;
    /** With its measures remembered, a font is loaded only by a document that needs one of its letters. */
    private static final FSDefaultCacheStore MEASURES = new FSDefaultCacheStore();

    static {
        FontMappers.set(new StandIn());
    }

    private final PDDocument document;
    private final Map<String, PDFont> loaded = new HashMap<>();

    PdfFonts(PDDocument document) {
        this.document = document;
    }

    void addTo(PdfRendererBuilder builder) {
        builder.useCacheStore(PdfRendererBuilder.CacheStore.PDF_FONT_METRICS, MEASURES);
        builder.useFont(new Face(LATIN + "Regular"), "Latin", REGULAR, FontStyle.NORMAL, true);
        builder.useFont(new Face(LATIN + "Italic"), "Latin", REGULAR, FontStyle.ITALIC, true);
        builder.useFont(new Face(LATIN + "SemiBold"), "Latin", BOLD, FontStyle.NORMAL, true);
        builder.useFont(new Face(LATIN + "SemiBoldItalic"), "Latin", BOLD, FontStyle.ITALIC, true);
        builder.useFont(new Face(CHINESE + "Regular"), "Chinese", REGULAR, FontStyle.NORMAL, true);
        builder.useFont(new Face(CHINESE + "Bold"), "Chinese", BOLD, FontStyle.NORMAL, true);
        builder.useReplacementText("□");
    }

    private static TrueTypeFont read(String name) {
        try {
            TrueTypeFont font =
                    new TTFParser().parse(new RandomAccessReadBuffer(Resources.bytes(PdfFonts.class, name + ".ttf")));
            // Looking for ligatures would take a third of an export's time, and the layout does not allow for them.
            font.setEnableGsub(false);
            return font;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One font of the document, read once, when a layout first needs it. */
    private final class Face extends PDFontSupplier {
        private final String name;

        Face(String name) {
            super(null);
            this.name = name;
        }

        @Override
        public PDFont supply() {
            try {
                PDFont font = loaded.get(name);
                if (font == null) font = PDType0Font.load(document, read(name), true);
                loaded.put(name, font);
                return font;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Keeps PDFBox from scanning the system's fonts, and from writing what it found into the user's home. */
    private static final class StandIn implements FontMapper {
        private final TrueTypeFont latin = read(LATIN + "Regular");

        @Override
        public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(latin, false);
        }

        @Override
        public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(latin, false);
        }

        @Override
        public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
            return new CIDFontMapping(null, latin, true);
        }
    }
}
