package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.Sources;

/** What each system does to a command's arguments and output. {@code scripts/try-windows} runs the real thing. */
class PlatformsTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --home C:\\work\\数据             | --home¦C:\\work\\数据
            "a b"   c"d e"f                   | a b¦cd ef
            "depth:>8 shape:\\"own a1\\"" x   | depth:>8 shape:"own a1"¦x
            "a ""b"" c" "" d                  | a "b" c¦¦d
            "C:\\my dir\\\\" \\\\host\\share  | C:\\my dir\\¦\\\\host\\share
            a\\\\\\"b "open                   | a\\"b¦open
            """)
    void aWindowsCommandLineIsSplitByMicrosoftsRules(String line, String words) {
        assertThat(Arguments.recover(List.of(), true, Map.of(Arguments.VARIABLE, line), "sanwu.jar"))
                .containsExactly(words.split("¦", -1));
    }

    @Test
    void onlyAWildcardOutsideQuotesNamesFiles() throws IOException {
        for (String name : List.of("b[1].pgn", "a.pgn", "c.txt")) Files.createFile(scratch.resolve(name));
        String folder = scratch + "/";
        assertThat(WindowsCommandLine.arguments(
                        "\"%1$s\"*.pgn \"%1$s*.pgn\" \"%1$s\"b[?].* \"%1$s\"*.pdf".formatted(folder)))
                .containsExactly(
                        folder + "a.pgn", folder + "b[1].pgn", folder + "*.pgn", folder + "b[1].pgn", folder + "*.pdf");
    }

    @Test
    void argumentsThatHaveLostLettersAreRefused() {
        assertThatThrownBy(() -> Arguments.recover(
                        List.of("--home", "C:\\work\\db"), true, Map.of(), "sanwu.jar --home C:\\work\\??"))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.fault().reason()).isEqualTo(CliFault.LETTERS_LOST_ON_WINDOWS));
        assertThatThrownBy(() -> Arguments.recover(List.of("\uFFFD\uFFFD.pgn"), false, Map.of(), ""))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.fault().reason()).isEqualTo(CliFault.LETTERS_LOST));
        assertThat(Arguments.recover(List.of("Who wins?"), false, Map.of(Arguments.VARIABLE, "x"), "Who wins?"))
                .containsExactly("Who wins?");
    }

    @Test
    void anEnglishConsoleShowsThePunctuationOfEveryEnglishText() throws IOException {
        assertThat(shown("“a1” isn’t free…", "cp437")).isEqualTo("\"a1\" isn't free...");
        assertThat(shown("“a1”已有棋子", "GBK")).isEqualTo("“a1”已有棋子");
        for (Path bundle : Sources.files("app/src/main/resources/text", ".properties")) {
            if (bundle.toString().endsWith("_zh.properties")) continue;
            String punctuation = Sources.read(bundle).replaceAll("[\\P{P}?\\u3000-\\uFFFF]", "");
            assertThat(shown(punctuation, "cp437")).as("%s", bundle).doesNotContain("?");
        }
    }

    private static String shown(String text, String codePage) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer console = new ConsoleWriter(bytes, Charset.forName(codePage))) {
            console.write(text);
        }
        return bytes.toString(codePage);
    }

    @ParameterizedTest
    @CsvSource({
        "sun.stderr.encoding, cp437, IBM437",
        "sun.stdout.encoding, cp437,",
        "stderr.encoding, ms936, GBK",
        "stderr.encoding, Cp1252,"
    })
    void eachStreamIsAConsoleOrNotByItself(String property, String value, String page) {
        Properties system = new Properties();
        system.putAll(Map.of("native.encoding", "Cp1252", property, value));
        assertThat(Terminal.consolePage(system, "stderr")
                        .map(charset -> charset.name().replace("x-mswin-936", "GBK")))
                .isEqualTo(Optional.ofNullable(page));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyTheWindowNeedsTheDisplayThatIsNamed() throws Exception {
        Path picture = scratch.resolve("start.png");
        assertThat(withoutServer(0, "diagram", Game.WUFU.rules().start().toString(), "-o", picture.toString()))
                .doesNotContain("X11");
        assertThat(picture).isNotEmptyFile();
        assertThat(withoutServer(1)).startsWith("There is no display").doesNotContain("\tat ");
    }

    private String withoutServer(int status, String... args) throws Exception {
        ProcessBuilder command =
                Cli.process(List.of("-XX:TieredStopAtLevel=1"), scratch, args).redirectErrorStream(true);
        command.environment().put("DISPLAY", "no display");
        Process run = command.start();
        String output = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(run.waitFor()).as(output).isEqualTo(status);
        return output;
    }
}
