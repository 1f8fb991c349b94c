package org.sanwu.app.window.shell.look;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.app.Sources;

class GesturesTest {
    /** Hide, Minimise, Spotlight, switching, Settings, logging out, Help and screenshots. */
    private static final String TAKEN_BY_MACOS =
            "ctrl (alt )?[HM]|ctrl (SPACE|TAB|BACK_QUOTE|COMMA)|ctrl shift (Q|SLASH|[345])";
    /** Traditional characters, symbols, punctuation, full width, and on and off. */
    private static final String TAKEN_BY_PINYIN = "ctrl shift [FB]|ctrl PERIOD|(ctrl|shift) SPACE";
    /** AltGr types letters on many keyboards, and arrives as Ctrl with Alt. */
    private static final String TAKEN_BY_WINDOWS = "ctrl alt .|alt (SPACE|TAB|F4)|ctrl (shift )?ESCAPE";

    @Test
    void noShortcutBelongsToTheSystemOrAnInputMethod() {
        Pattern taken =
                Pattern.compile("\"(" + String.join("|", TAKEN_BY_MACOS, TAKEN_BY_PINYIN, TAKEN_BY_WINDOWS) + ")\"");
        for (Path file : Sources.files("app/src/main/java", ".java")) {
            assertThat(taken.matcher(Sources.read(file)).results().map(MatchResult::group))
                    .as("%s", file)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"ctrl shift Z, meta shift Z", "alt 1, ctrl 1", "alt W, ctrl W", "alt LEFT, alt LEFT"})
    void aMacHasKeysThatTypeNothing(String shortcut, String onMac) {
        assertThat(Actions.stroke(shortcut, true)).isEqualTo(KeyStroke.getKeyStroke(onMac));
        assertThat(Actions.stroke(shortcut, false)).isEqualTo(KeyStroke.getKeyStroke(shortcut));
    }

    @Test
    void aClickWithControlIsARightClickOnAMacOnly() {
        MouseEvent click = new MouseEvent(
                new JPanel(),
                MouseEvent.MOUSE_CLICKED,
                0,
                InputEvent.CTRL_DOWN_MASK,
                0,
                0,
                1,
                false,
                MouseEvent.BUTTON1);
        assertThat(Clicks.isLeft(click, true)).isFalse();
        assertThat(Clicks.isLeft(click, false)).isTrue();
    }
}
