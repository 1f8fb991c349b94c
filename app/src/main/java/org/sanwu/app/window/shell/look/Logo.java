package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.extras.FlatSVGUtils;
import java.awt.Image;
import java.util.List;
import java.util.stream.IntStream;

/** The program's icon: a line of three on the board. */
public final class Logo {
    private Logo() {}

    public static FlatSVGIcon icon(int size) {
        return new FlatSVGIcon("icons/sanwu.svg", size, size);
    }

    /** For a window's frame and the task bar, smallest first. */
    public static List<Image> images() {
        return IntStream.of(16, 32, 64, 256)
                .<Image>mapToObj(size -> FlatSVGUtils.svg2image("/icons/sanwu.svg", size, size))
                .toList();
    }
}
