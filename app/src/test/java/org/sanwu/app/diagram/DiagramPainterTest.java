package org.sanwu.app.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Tone;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class DiagramPainterTest {
    private static final Diagram PLACING =
            Diagram.of(Notation.position("chengsan W.B/.Wx/B.W/.W.BBB/x../.W./B.W w place 5 5"));
    private static final Diagram BANNED =
            Diagram.of(Notation.position("wufu ....W/..B.B/.W.../W...B/WW... w move 0 0 W:a1a2b1b2:2"));

    private static Point point(String name) {
        return Notation.point(PLACING.board(), name);
    }

    private static int[] pixels(DiagramStyle style, Diagram diagram) {
        BufferedImage image = new DiagramPainter(style, Language.ENGLISH).image(diagram, 240);
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void everyStoneStandsWhereTheViewPutsIt() {
        for (Symmetry view : PLACING.board().symmetries()) {
            Diagram turned = PLACING.bare().viewedAs(view);
            BufferedImage image = new DiagramPainter(DiagramStyle.LIGHT, Language.ENGLISH).image(turned, 200);
            for (Point point : turned.board()
                    .points(turned.setup().white() | turned.setup().black())) {
                Point2D centre = new Geometry(PLACING.bare()).centre(view.apply(point));
                int blue = image.getRGB((int) centre.getX() / 5, (int) centre.getY() / 5) & 255;
                assertThat(blue)
                        .isBetween(
                                turned.setup().at(point) == Stone.WHITE ? 215 : 0,
                                turned.setup().at(point) == Stone.WHITE ? 255 : 100);
                assertThat(new Geometry(turned).pointAt(centre)).contains(point);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyElementChangesThePicture(DiagramStyle style) {
        Setup setup = PLACING.setup();
        List<Diagram> diagrams = new ArrayList<>(List.of(
                PLACING,
                PLACING.without(Detail.COORDINATES),
                PLACING.without(Detail.PRISONERS),
                PLACING.with(Detail.PROTECTION),
                PLACING.with(Detail.PATTERNS),
                PLACING.withSetup(setup.withTurn(Side.BLACK)),
                PLACING.withSetup(setup.withHands(4, 5)).without(Detail.PRISONERS),
                PLACING.withSetup(setup.with(point("c3"), Stone.NONE)),
                PLACING.withLastMove(Move.place(point("g4"))),
                PLACING.withNumbers(Map.of(point("g4"), 7)),
                PLACING.withEnding(Result.DRAW),
                PLACING.withEnding(Result.WHITE_WINS),
                PLACING.withEnding(Result.BLACK_WINS),
                PLACING.withCaption("白先"),
                PLACING.withCaption("黑先"),
                PLACING.withMarks(List.of(new Mark.Letter(Mark.Colour.RED, point("d1"), 'A'))),
                PLACING.withHints(Hints.NONE.label(point("d1"), "W3", Tone.WIN)),
                BANNED,
                BANNED.without(Detail.BANS),
                Diagram.of(Notation.position(BANNED.setup().toString().replace(":2", ":1"))),
                Diagram.of(Notation.position(BANNED.setup().toString().replace("W:", "B:")))));
        for (Mark.Colour colour : Mark.Colour.values()) {
            diagrams.add(PLACING.withMarks(List.of(new Mark.Arrow(colour, point("a1"), point("d1")))));
            diagrams.add(PLACING.withMarks(List.of(new Mark.Ring(colour, point("d1")))));
        }
        assertThat(diagrams.stream().map(diagram -> Arrays.hashCode(pixels(style, diagram))))
                .doesNotHaveDuplicates();
    }

    @Test
    void thePhotocopyStyleUsesOnlySolidBlackAndWhite() {
        Diagram busy = BANNED.with(Detail.values())
                .withLastMove(Notation.move(BANNED.board(), "c5-c4xd1"))
                .withHints(Hints.NONE
                        .move(Notation.move(BANNED.board(), "b3-b4xe2"), Tone.WIN)
                        .light(BANNED.board().point(0), Tone.FAULT));
        for (Diagram diagram : List.of(PLACING.with(Detail.values()), busy)) {
            String svg = new DiagramPainter(DiagramStyle.PHOTOCOPY, Language.ENGLISH).svg(diagram, 400);
            assertThat(svg)
                    .doesNotContain("rgb(", "Gradient")
                    .doesNotContainPattern("opacity=\"0")
                    .doesNotContainPattern("(fill|stroke)=\"(?!black|white|none)");
        }
    }

    @Test
    void svgStandsAloneAndACaptionStaysText() throws Exception {
        DiagramPainter painter = new DiagramPainter(DiagramStyle.LIGHT, Language.CHINESE);
        Diagram diagram = PLACING.withCaption("<script>alert(1)</script> \u0001 😀\n\n" + "很长的说明".repeat(20));
        String svg = painter.svg(diagram, 500);
        Element root = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
        assertThat(root.getAttribute("width")).isEqualTo("500");
        assertThat(root.getElementsByTagName("radialGradient").getLength()).isEqualTo(2);
        assertThat(svg)
                .startsWith("<svg")
                .doesNotContain("script", "<text", "<image", "href=")
                .isEqualTo(painter.svg(diagram, 500));
        assertThat(painter.height(diagram, 1000) - painter.height(PLACING, 1000))
                .isGreaterThan(200);
    }
}
