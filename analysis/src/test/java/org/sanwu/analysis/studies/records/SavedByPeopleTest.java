package org.sanwu.analysis.studies.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.analysis.studies.records.RecordsTest.whole;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.work.Monitor;

/** One record as people type and save it always gives the same study. */
class SavedByPeopleTest {
    private static final String CLEAN = """
            [ChapterName "成三 😀"]
            [Rules "morris"]
            [Position "morris WW./..B/.../B..W.W/.../.B./B.. w move 0 0"]

            1. g4-g7xf6! {成三，提子。 [%cal Gg4g7]} (1. e4-e5) 1... d2-d1 2. e4-e3 $22 *
            """;

    private static Reading read(byte[] bytes) {
        return Records.read(RecordFile.of("f", bytes), null, Monitor.NONE);
    }

    private static void assertSame(byte[] bytes, boolean warns) {
        Reading reading = read(bytes);
        assertThat(Pgn.write(whole(reading))).isEqualTo(Pgn.write(Pgn.read(CLEAN)));
        assertThat(reading.problems()).hasSize(warns ? 1 : 0);
    }

    /** Changes the notation and leaves the Chinese text alone. */
    private static String ascii(IntUnaryOperator change) {
        return CLEAN.codePoints()
                .map(c -> c > ' ' && c < 127 ? change.applyAsInt(c) : c)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    static Stream<String> typings() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "\n\n  \t\n"),
                CLEAN.strip() + "\u001A",
                ascii(Character::toUpperCase),
                ascii(Character::toLowerCase),
                ascii(c -> c - '!' + '！'),
                ascii(c -> c - '!' + '！').replaceAll("(?<!三) ", "\u3000"),
                CLEAN.replaceAll("\"(.*)\"", "“$1”"),
                CLEAN.replace("-", "–"),
                CLEAN.replace("-", " — "),
                CLEAN.replace("-", "→").replace("xf6", "×f6"),
                CLEAN.replace("-", " -> ").replace("xf6", " x f6"),
                CLEAN.replace("xf6!", "! xf6"),
                CLEAN.replace("g4-g7xf6", "\u200Eg\u00AD4\u2060-g7x\u202Af6\u202C")
                        .replace("2.", "2\uFE0F.")
                        .replace("morris", "mor\u00ADris"),
                CLEAN.replaceAll("(?m)^", "> "),
                CLEAN.replaceAll("([12]\\.+) ", "$1"),
                CLEAN.replace("1...", "1…").replace(" 2.", "，2、"),
                CLEAN.replace("1... d2-d1 2. e4-e3 $22", "d2-d1；2) e4-e3⊙"),
                CLEAN.replace("[Rules \"morris\"]\n", ""),
                CLEAN.replace("\"morris W", "\"W"),
                CLEAN.replace("]\n", "] "),
                "# remark\n% escape\n" + CLEAN.replace(" *", ""));
    }

    @ParameterizedTest
    @MethodSource("typings")
    void howeverItIsTypedAndEncoded(String text) throws IOException {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030")) {
            assertSame(text.getBytes(charset), charset.equals("GB18030"));
            assertSame(("\uFEFF" + text).getBytes(charset), charset.equals("GB18030"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "第一课：成三\n",
                "Lesson 1\n========\n\n",
                "1. The d7 mill (part {1}\n",
                "[Lesson one]\n",
                "{Copyright\nnotice}\n",
                "2026 club games\n"
            })
    void aTitleAboveTheTagsIsReportedAndLeftOut(String title) throws IOException {
        assertSame((title + CLEAN).getBytes(StandardCharsets.UTF_8), true);
    }

    @Test
    void oneBrokenByteDoesNotSpoilTheRest() throws IOException {
        byte[] bytes = CLEAN.getBytes(StandardCharsets.UTF_8);
        bytes[15] = (byte) 0xFF;
        Reading reading = read(bytes);
        assertThat(RecordsTest.problems(reading)).containsExactly("1:15 DAMAGED_TEXT[UTF-8]");
        assertThat(Pgn.write(whole(reading))).contains("成三，提子。");
    }

    @Test
    void westernTextIsNotTakenForChinese() throws IOException {
        Reading reading = read("[Event \"Mühle, Café\"]\n[Rules \"morris\"]\n1. a1".getBytes("windows-1252"));
        assertThat(whole(reading).chapters().get(0).title()).isEqualTo("Mühle, Café");
        assertThat(RecordsTest.problems(reading)).containsExactly("1:10 ENCODING_ASSUMED[windows-1252]");
    }

    @Test
    void aFileThatIsNotTextIsRefused() {
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 0, 0, 8, 8, 0, 0, 1, 2}))
                .hasMessageContaining("NOT_TEXT");
    }
}
