package org.sanwu.app.window.library;

import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.sanwu.app.text.Text;

/** The encodings that the window offers, by the writing that each is for. */
enum Script {
    SIMPLIFIED_CHINESE("GB18030"),
    TRADITIONAL_CHINESE("Big5"),
    WESTERN("windows-1252"),
    CENTRAL_EUROPEAN("windows-1250"),
    CYRILLIC("windows-1251"),
    GREEK("windows-1253"),
    TURKISH("windows-1254"),
    ARABIC("windows-1256"),
    JAPANESE("Shift_JIS"),
    KOREAN("EUC-KR"),
    UNICODE("UTF-8"),
    UNICODE_LITTLE_ENDIAN("UTF-16LE"),
    UNICODE_BIG_ENDIAN("UTF-16BE");

    private final String encoding;

    Script(String encoding) {
        this.encoding = encoding;
    }

    static Script of(Charset encoding) {
        return Stream.of(values())
                .filter(script -> script.encoding.equals(encoding.name()))
                .findFirst()
                .orElse(UNICODE);
    }

    Charset encoding() {
        return Charset.forName(encoding);
    }

    String label() {
        return Text.of("shelf.encoding.named", this, encoding);
    }
}
