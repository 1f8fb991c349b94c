package org.sanwu.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.app.cli.Cli;
import org.sanwu.app.cli.WindowsCommandLine;

/** Runs the manual's {@code console} blocks, and follows its links. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:\\s]+)(#[^)]*)?\\)");
    private static final Pattern FILE = Pattern.compile("[\\w-]+\\.(pgn|pdf|html|svg|png|txt|csv)");

    @TempDir
    static Path scratch;

    static Stream<Path> pages() {
        return Stream.concat(Stream.of(Sources.ROOT.resolve("README.md")), Sources.files("docs", ".md").stream());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesPrintWhatThePageShows(Path page) {
        Path home = scratch.resolve(page.getFileName().toString());
        // A copy, as the examples solve tables that the other tests must not find.
        SmallTables.copyTo(home.resolve("tables"));
        for (MatchResult block : BLOCK.matcher(Sources.read(page)).results().toList()) {
            for (String example : Pattern.compile("(?m)^\\$ ")
                    .splitAsStream(block.group(1))
                    .filter(text -> !text.isBlank())
                    .toList()) {
                String command = example.lines().findFirst().orElseThrow();
                assertThat(command).startsWith("./sanwu ");
                Cli run = Cli.run(home, arguments(command, home));
                assertThat(run.status()).as("%s%n%s", command, run.err()).isZero();
                assertThat(run.out())
                        .as(command)
                        .matches(expected(example.lines().skip(1)));
            }
        }
    }

    /** To cmd a single quote is a letter, and every double quote counts, even after a backslash. */
    @ParameterizedTest
    @MethodSource("pages")
    void examplesMeanTheSameInShAndCmd(Path page) {
        Sources.read(page)
                .lines()
                .filter(line -> line.matches("(\\$ )?\\./sanwu .*"))
                .forEach(line -> {
                    assertThat(line.replaceAll("\"[^\"]*\"", ""))
                            .as("use double quotes in %s", line)
                            .doesNotContain("'")
                            .doesNotContainPattern("\\S[<>|&^]");
                    assertThat(line.substring(1))
                            .as("expanded within double quotes")
                            .doesNotContainPattern("[$`%]");
                });
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) {
        LINK.matcher(Sources.read(page).replaceAll("`[^`\n]+`", ""))
                .results()
                .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }

    /** A bare file name is taken to lie in the scratch folder, and a path in the project. */
    private static String[] arguments(String command, Path home) {
        return WindowsCommandLine.arguments(command).stream()
                .skip(1)
                .map(word -> FILE.matcher(word).matches() ? home.resolve(word).toString() : word)
                .map(word ->
                        word.startsWith("docs/") ? Sources.ROOT.resolve(word).toString() : word)
                .toArray(String[]::new);
    }

    /** A line of three dots stands for any lines. */
    private static Pattern expected(Stream<String> lines) {
        return Pattern.compile(lines.map(line -> line.strip().equals("...") ? "(?s:.*)" : Pattern.quote(line) + "\n")
                        .collect(Collectors.joining())
                + "\\s*");
    }
}
