package org.sanwu.app.publish;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.Geometry;

/**
 * The pictures of a web page, as the painter draws them. Hundreds of positions are made of the same few boards, stones
 * and marks, so each picture's SVG is cut into pieces, each piece into scraps, and each of both is stored once.
 */
final class Album {
    /** About the width on a phone, by which the painter sizes its lettering. */
    private static final int WIDTH = 400;

    private static final int BATCH = 64;
    private static final Pattern PIECES = Pattern.compile("(?=<g |</defs)");
    private static final Pattern SCRAPS = Pattern.compile("(?=<| (?:d|transform|stroke-width)=)|(?<=Z\")");
    private static final Pattern ID = Pattern.compile(" id=\"([^\"]+)\"");
    private static final Pattern NEEDLESS = Pattern.compile(" (?:xmlns[:a-z]*|text-rendering)=\"[^\"]*\"|\\s+(?=/?>)");

    private final Map<Diagram, Integer> diagrams = new LinkedHashMap<>();

    /** The number of the diagram's picture. */
    int add(Diagram diagram) {
        return number(diagrams, diagram);
    }

    private static <T> int number(Map<T, Integer> known, T item) {
        return known.computeIfAbsent(item, unused -> known.size());
    }

    /** Paints them all, and returns the fields {@code pictures}, {@code pieces}, {@code scraps} and {@code layouts}. */
    Map<String, Object> paint(DiagramPainter painter, Monitor monitor) {
        Map<String, Integer> pieces = new LinkedHashMap<>();
        Map<Object, Integer> layouts = new LinkedHashMap<>();
        List<Object> pictures = new ArrayList<>();
        List<Diagram> all = List.copyOf(diagrams.keySet());
        for (int first = 0; first < all.size(); first += BATCH) {
            monitor.throwIfCancelled();
            List<Diagram> batch = all.subList(first, Math.min(all.size(), first + BATCH));
            List<String> drawn = batch.parallelStream()
                    .map(diagram -> plain(painter.svg(diagram, WIDTH)))
                    .toList();
            for (int i = 0; i < batch.size(); i++) {
                List<Integer> parts = PIECES.splitAsStream(drawn.get(i))
                        .map(piece -> number(pieces, piece))
                        .toList();
                pictures.add(Json.object("layout", number(layouts, layout(batch.get(i))), "pieces", parts));
            }
            monitor.progress((double) pictures.size() / all.size());
        }
        Map<String, Integer> scraps = new LinkedHashMap<>();
        List<List<Integer>> joined = new ArrayList<>();
        for (String piece : pieces.keySet())
            joined.add(SCRAPS.splitAsStream(piece)
                    .map(scrap -> number(scraps, scrap))
                    .toList());
        return Json.object(
                "pictures", pictures, "pieces", joined, "scraps", scraps.keySet(), "layouts", layouts.keySet());
    }

    /** One picture is on show at a time, so all can use the same ids, and then more of their pieces are alike. */
    private static String plain(String svg) {
        String plain = NEEDLESS.matcher(svg).replaceAll("");
        List<String> ids = ID.matcher(plain).results().map(id -> id.group(1)).toList();
        for (int i = 0; i < ids.size(); i++) plain = plain.replace(ids.get(i), "ink" + i);
        return plain;
    }

    private static Object layout(Diagram diagram) {
        Geometry geometry = new Geometry(diagram);
        Map<Point, List<Long>> points = new LinkedHashMap<>();
        for (Point point : diagram.board().points()) {
            Point2D centre = geometry.centre(point);
            points.put(point, List.of(Math.round(centre.getX()), Math.round(centre.getY())));
        }
        return Json.object(
                "width", Math.round(Geometry.WIDTH),
                "height", Math.round(geometry.height()),
                "reach", Math.round(geometry.radius() * 1.22),
                "points", points);
    }
}
