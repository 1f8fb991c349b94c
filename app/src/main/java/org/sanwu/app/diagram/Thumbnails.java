package org.sanwu.app.diagram;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.Icon;

/** The pictures of a list of positions. Each keeps its pixels, so only those seen lately are kept. */
public final class Thumbnails {
    private static final int MOST_KEPT = 200;

    private final int size;
    private final Map<Diagram, Icon> kept = new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Diagram, Icon> eldest) {
            return size() > MOST_KEPT;
        }
    };

    /** Each is {@code size} unscaled pixels wide. */
    public Thumbnails(int size) {
        this.size = size;
    }

    public Icon of(Diagram diagram) {
        return kept.computeIfAbsent(diagram, unused -> new Thumbnail(diagram, size));
    }
}
