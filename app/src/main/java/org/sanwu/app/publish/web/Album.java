package org.sanwu.app.publish.web;

import java.awt.geom.Point2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.diagram.Geometry;
import org.sanwu.app.diagram.Layer;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Language;

/**
 * The pictures of a web page. The painter draws each board, each kind of stone and each set of marks once, as a
 * sprite, and thousands of positions are put together from those.
 */
final class Album {
    /** About the width on a phone, by which the painter sizes its lettering. */
    private static final int WIDTH = 400;

    private static final int NO_SPRITE = -1;
    private static final List<Stone> STONES = List.of(Stone.WHITE, Stone.BLACK, Stone.GREY);
    private static final Pattern NEEDLESS = Pattern.compile(
            "</?svg[^>]*>|<defs[^>]*/>| (?:text-rendering=\"[^\"]*\"|id=\"defs\\d+\")|\\s+(?=/?>)|(?<=>)\\s+");
    private static final Pattern LONG_SHAPE = Pattern.compile("<path [^>]{100,}/>");
    /** How the painter gets to {@link #WIDTH} and back, which changes nothing. */
    private static final String THERE_AND_BACK = " transform=\"scale(2.5,2.5) matrix(0.4,0,0,0.4,0,0)\"";

    private static final Pattern PATH = Pattern.compile(" d=\"[^\"]*\"");

    private final Language language;
    private final DiagramPainter painter;
    private final Texts texts;
    private final Numbered<String> sprites = new Numbered<>();
    private final Map<Diagram, Kit> kits = new LinkedHashMap<>();
    private final Numbered<Map<String, Object>> scenes = new Numbered<>();

    /** The sprites of a board in one view, and of its stones, which lie around the origin. */
    private record Kit(int number, Geometry geometry, int wood, List<Integer> stones) {}

    Album(Language language, Texts texts) {
        this.language = language;
        this.texts = texts;
        painter = new DiagramPainter(DiagramStyle.LIGHT, language);
    }

    /** The number of the diagram's scene. The script adds the last move, and tells the hands and the turn in words. */
    int scene(Diagram diagram) {
        Setup setup = diagram.setup();
        boolean placing = setup.phase() == Phase.PLACE;
        boolean sides = diagram.shows(Detail.SIDES);
        return scenes.number(Json.object(
                "board", kit(diagram).number(),
                "stones", stones(setup),
                "below", extras(diagram, Layer.BELOW_STONES),
                "above", extras(diagram, Layer.ABOVE_STONES),
                "last", diagram.numbers().isEmpty() ? Objects.toString(diagram.lastMove(), "") : "",
                "turn", texts.plain(sides ? new Wording(language).turn(setup.validate()) : ""),
                "hands", texts.plain(sides && placing ? hands(setup) : ""),
                "greys", placing && setup.rules().grey() ? setup.whiteHand() + setup.blackHand() : 0));
    }

    String hands(Setup setup) {
        return language.text("pupil.hands", setup.whiteHand(), setup.blackHand());
    }

    /** A letter for each point, as in the notation. */
    private static String stones(Setup setup) {
        return setup.toString().split(" ", -1)[1].replace("/", "");
    }

    /** The diagram as markup that needs no script. */
    String picture(Diagram diagram) {
        Kit kit = kit(diagram);
        StringBuilder svg = new StringBuilder("<svg viewBox=\"0 0 1000 1000\">")
                .append(use(kit.wood(), ""))
                .append(use(extras(diagram, Layer.BELOW_STONES), ""));
        for (Point point : diagram.board().points()) {
            int kind = STONES.indexOf(diagram.setup().at(point));
            List<Long> centre = centre(kit.geometry(), point);
            if (kind >= 0)
                svg.append(use(kit.stones().get(kind), " x=\"" + centre.get(0) + "\" y=\"" + centre.get(1) + "\""));
        }
        return svg.append(use(extras(diagram, Layer.ABOVE_STONES), ""))
                .append("</svg>")
                .toString();
    }

    private static String use(int sprite, String place) {
        return sprite == NO_SPRITE ? "" : "<use href=\"#s" + sprite + "\"" + place + "/>";
    }

    private Kit kit(Diagram diagram) {
        Diagram empty = Diagram.of(Setup.empty(diagram.setup().rules()))
                .viewedAs(diagram.view())
                .without(Detail.SIDES);
        return kits.computeIfAbsent(empty, unused -> {
            Geometry geometry = new Geometry(empty);
            Point corner = empty.board().point(0);
            Point2D centre = geometry.centre(corner);
            List<Integer> stones = STONES.stream()
                    .map(stone -> drawn(empty.withSetup(empty.setup().with(corner, stone)), Layer.STONES))
                    .map(svg -> sprites.number("<g transform=\"translate(" + -centre.getX() + " " + -centre.getY()
                            + ")\">" + svg + "</g>"))
                    .toList();
            return new Kit(kits.size(), geometry, sprites.number(drawn(empty, Layer.BOARD)), stones);
        });
    }

    private int extras(Diagram diagram, Layer layer) {
        boolean plain = diagram.marks().isEmpty()
                && diagram.numbers().isEmpty()
                && diagram.setup().bans().isEmpty()
                && !diagram.shows(Detail.PATTERNS)
                && !diagram.shows(Detail.PROTECTION);
        String svg = plain ? "" : drawn(diagram.without(Detail.SIDES).withLastMove(null), layer);
        if (!svg.contains("/>")) return NO_SPRITE;
        // The same ring or ban is part of many layers.
        return sprites.number(LONG_SHAPE.matcher(svg).replaceAll(shape -> use(sprites.number(shape.group()), "")));
    }

    private String drawn(Diagram diagram, Layer layer) {
        String svg = NEEDLESS.matcher(painter.svg(diagram, WIDTH, layer))
                .replaceAll("")
                .replace(THERE_AND_BACK, "");
        // A ten-thousandth of the board is less than any screen shows.
        return PATH.matcher(svg).replaceAll(path -> path.group().replaceAll("(\\.\\d)\\d+", "$1"));
    }

    private static List<Long> centre(Geometry geometry, Point point) {
        Point2D centre = geometry.centre(point);
        return List.of(Math.round(centre.getX()), Math.round(centre.getY()));
    }

    /** The content of the {@code defs} element that all pictures refer to. */
    String sprites() {
        List<String> all = sprites.all();
        return IntStream.range(0, all.size())
                .mapToObj(i -> "<g id=\"s" + i + "\">" + all.get(i) + "</g>\n")
                .collect(Collectors.joining());
    }

    List<Map<String, Object>> scenes() {
        return scenes.all();
    }

    List<Map<String, Object>> boards() {
        return kits.entrySet().stream()
                .map(entry -> {
                    Kit kit = entry.getValue();
                    Map<Point, List<Long>> points = new LinkedHashMap<>();
                    for (Point point : entry.getKey().board().points())
                        points.put(point, centre(kit.geometry(), point));
                    return Json.object(
                            "wood", kit.wood(),
                            "sprites", kit.stones(),
                            "radius", Math.round(kit.geometry().radius()),
                            "step", Math.round(kit.geometry().step()),
                            "points", points);
                })
                .toList();
    }
}
