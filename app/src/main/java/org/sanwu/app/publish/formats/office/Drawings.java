package org.sanwu.app.publish.formats.office;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.DiagramPainter;

/**
 * The drawings of one file, which are half of its work. Spare cores make them from the last one backwards, while the
 * writer makes any that it reaches first.
 */
final class Drawings {
    private final Map<Drawing.Order, Drawing> made = new ConcurrentHashMap<>();
    private final DiagramPainter painter;
    private final Monitor monitor;
    private final int count;
    private int taken;

    /** Starts drawing. The orders come as the writer will take them. */
    Drawings(List<Drawing.Order> orders, DiagramPainter painter, Monitor monitor) {
        this.painter = painter;
        this.monitor = monitor;
        count = orders.size();
        for (int i = count - 1; i >= 0; i--) {
            Drawing.Order order = orders.get(i);
            ForkJoinPool.commonPool().execute(() -> {
                if (!monitor.cancelled()) make(order);
            });
        }
    }

    Drawing take(Drawing.Order order) {
        monitor.progress(Math.min(1, (double) ++taken / count));
        return make(order);
    }

    /** Drawn outside the map's lock, so at worst one is drawn twice. */
    private Drawing make(Drawing.Order order) {
        Drawing drawing = made.get(order);
        if (drawing == null) {
            drawing = Drawing.of(order, painter);
            made.put(order, drawing);
        }
        return drawing;
    }
}
