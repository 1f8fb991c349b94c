package org.sanwu.app.diagram;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled fonts, each read when it is first needed, so that a diagram looks the same on every system. */
public final class Typefaces {
    private static final Map<String, Font> READ = new ConcurrentHashMap<>();

    private Typefaces() {}

    static Font latin(boolean bold) {
        return read("/com/formdev/flatlaf/fonts/inter/Inter-" + (bold ? "SemiBold" : "Regular") + ".otf");
    }

    /** Noto Sans SC. The first call unpacks ten megabytes. */
    public static Font chinese(boolean bold) {
        return read("/fonts/ttf/NotoSansSC/NotoSansSC-" + (bold ? "Bold" : "Regular") + ".ttf");
    }

    private static Font read(String resource) {
        return READ.computeIfAbsent(resource, name -> {
            try (InputStream in = Objects.requireNonNull(Typefaces.class.getResourceAsStream(name), name)) {
                return Font.createFont(Font.TRUETYPE_FONT, in);
            } catch (IOException | FontFormatException e) {
                // Java unpacks a font into a temporary file, which a full disk prevents.
                return new Font(Font.SANS_SERIF, Font.PLAIN, 1);
            }
        });
    }
}
