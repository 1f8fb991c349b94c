package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import picocli.CommandLine;

class RuleCommandsTest {
    private static final String START = "chengsan .../.../.../....../.../.../... w place 12 12";
    private static final String ENDGAME = "wufu ....W/..B.B/.W.../W...B/WW... w move 0 0 W:a1a2b1b2:2";

    @TempDir
    Path home;

    @Test
    void movesPlayAndPerftPrintTheirRowsAndTouchNoData() {
        assertThat(Cli.run(home, "moves", ENDGAME, "--tsv").out())
                .isEqualTo(ENDGAME + "\ta2-a3 a2-b2 b1-b2 b1-c1 b3-a3 b3-b4 b3-c3 e5-d5\n");
        assertThat(Cli.run(home, "play", START, "a7", "a1", "D7 d1", "g7", "×a1", "--tsv")
                        .out())
                .isEqualTo("chengsan WWW/.../.../....../.../.../xB. b place 9 10\n");
        assertThat(Cli.run(home, "perft", START, "3", "--tsv").out()).isEqualTo("12144\n");
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20_000})
    void outputThatCannotBeWrittenFailsAndEndsTheWork(int lines) throws IOException {
        Writer full = Writer.nullWriter();
        full.close();
        ByteArrayInputStream in =
                new ByteArrayInputStream((START + "\n").repeat(lines).getBytes(StandardCharsets.UTF_8));
        int unread = in.available();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(in, new PrintWriter(full), new PrintWriter(err), false);
        assertThat(Sanwu.run(terminal, home -> {}, "moves", "-", "--tsv")).isEqualTo(1);
        assertThat(err.toString()).startsWith("The output is incomplete").hasLineCount(1);
        if (lines > 1) assertThat(in.available()).isGreaterThan(unread / 2);
    }

    @Test
    void aBadLineOfInputIsNamedAndTheRestStillRun() {
        Cli run = Cli.pipe(START + "\td6\n\n" + START + "\td6 d6\n" + START + "\n", home, "play", "-", "--tsv");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.lines()).containsExactly("chengsan .../.W./.../....../.../.../... b place 11 12", START);
        assertThat(run.err()).startsWith("Line 3: Move 2, d6: d6 is occupied").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void inputMayComeFromWindows(String charset) {
        byte[] input = ("\uFEFF" + START + "\r\n# a note\r\n" + START).getBytes(Charset.forName(charset));
        assertThat(Cli.pipe(input, home, "perft", "-", "1", "--tsv")).isEqualTo(new Cli(0, "24\n24\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves                             | Missing: POSITION
            moves chengsan                    | has 1 field
            prob x                            | Did you mean probe?
            perft - deep                      | “deep” is not a value for DEPTH
            perft - 99                        | between 0 and 64
            solve chengsan 2v2                | no table “2v2”
            solve morris 10v3                 | 3 to 9 stones
            solve chengsan 3v3 --threads 0    | --threads is 0
            solve chengsan 3v3 --memory lots  | not a size
            tables wufu,flying=on             | wufu has no option “flying”
            """)
    void badInputExitsWithTwoAndNamesTheCause(String arguments, String cause) {
        Cli run = Cli.run(home, arguments.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
        assertThat(run.err().lines()).hasSizeLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyCommandAndOptionHasHelp(Language language) {
        Language before = Text.language();
        Text.speak(language);
        try {
            Terminal nowhere = new Terminal(
                    InputStream.nullInputStream(),
                    new PrintWriter(Writer.nullWriter()),
                    new PrintWriter(Writer.nullWriter()),
                    false);
            Deque<CommandLine> commands = new ArrayDeque<>(List.of(Sanwu.commandLine(nowhere)));
            while (!commands.isEmpty()) {
                CommandLine command = commands.remove();
                commands.addAll(command.getSubcommands().values());
                assertThat(command.getCommandSpec().usageMessage().description())
                        .as(command.getCommandName())
                        .isNotEmpty();
                assertThat(command.getCommandSpec().args())
                        .allSatisfy(argument -> assertThat(argument.description())
                                .as("%s %s", command.getCommandName(), argument)
                                .isNotEmpty());
                assertThat(command.getUsageMessage()).contains("--help");
            }
        } finally {
            Text.speak(before);
        }
    }

    @Test
    void completionKnowsTheCommands() {
        assertThat(Cli.run(home, "completion").out()).contains("_picocli_sanwu_probe", "--threads");
    }
}
