package org.sanwu.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.program.ClassArchive;

/** The archive that the build has just left, unpacked far from the checkout. */
class ArchiveIT {
    @TempDir
    static Path scratch;

    private static Path program;

    @BeforeAll
    static void unpack() throws IOException {
        // In the C locale Java 17 cannot name a Chinese path.
        boolean unicode = Charset.forName(System.getProperty("native.encoding"))
                .newEncoder()
                .canEncode('棋');
        Path place = scratch.resolve(unicode ? "my 三五 tools" : "my tools");
        try (DirectoryStream<Path> archives = Files.newDirectoryStream(Path.of("target"), "sanwu-*.zip");
                ZipFile zip = new ZipFile(archives.iterator().next().toFile())) {
            for (ZipEntry entry : zip.stream().filter(one -> !one.isDirectory()).toList()) {
                Path file = place.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip.getInputStream(entry), file);
                if (entry.getName().endsWith("/sanwu.jar")) program = file.getParent();
            }
        }
    }

    private static String run(String... arguments) throws IOException, InterruptedException {
        return runWith("", arguments);
    }

    private static String runWith(String javaOptions, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                File.separatorChar == '\\'
                        ? List.of("cmd", "/c", program.resolve("sanwu.cmd").toString())
                        : List.of("sh", program.resolve("sanwu").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(scratch.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("SANWU_HOME", program.resolveSibling("data").toString());
        builder.environment().put("SANWU_JAVA_OPTS", javaOptions);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return out;
    }

    @Test
    void solvesCataloguesAndDrawsWithNothingButJava() throws Exception {
        assertThat(run("--version")).containsPattern("sanwu [0-9]");
        assertThat(run("solve", "morris", "3v3", "--tsv")).startsWith("morris\t3v3\t");
        run("diagram", Game.WUFU.rules().start().toString(), "-o", "start.svg");
        assertThat(scratch.resolve("start.svg")).content().startsWith("<svg");
    }

    @Test
    void theStartScriptUsesAClassArchiveAndDropsOneThatDoesNotFit() throws Exception {
        Files.writeString(program.resolve("sanwu.classlist"), "java/lang/Object\n");
        ClassArchive.make(program, List.of("-XX:MaxRAMPercentage=75"));
        assertThat(runWith("-Xshare:on -Xlog:cds", "--version")).contains("sanwu.jsa");
        assertThat(program.resolve("sanwu.jsa")).exists();

        Files.writeString(program.resolve("sanwu.jsa"), "of another Java".repeat(1000));
        assertThat(run("--version")).matches("sanwu [0-9]\\S*\\s*");
        assertThat(program.resolve("sanwu.jsa")).doesNotExist();
    }

    @Test
    void theDllsLieWhereWindowsLibrariesLooksForThem() {
        assertThat(program.resolve("native/win/amd64/libzstd-jni-" + ZstdVersion.VERSION + ".dll"))
                .exists();
        assertThat(program.resolve("native/com/formdev/flatlaf/natives/flatlaf-windows-x86_64.dll"))
                .exists();
    }

    @Test
    void theLicenceListNamesExactlyTheJarsThatAreShipped() throws IOException {
        List<String> listed = java.util.regex.Pattern.compile(" ([\\w-]+-)\\* ")
                .matcher(Files.readString(program.resolve("THIRD-PARTY.txt")))
                .results()
                .map(found -> found.group(1))
                .toList();
        List<String> jars = Stream.of(program.resolve("lib").toFile().list())
                .filter(name -> !name.startsWith("sanwu-"))
                .toList();
        assertThat(jars).allMatch(jar -> listed.stream().anyMatch(jar::startsWith), "is listed");
        assertThat(listed).allMatch(prefix -> jars.stream().anyMatch(jar -> jar.startsWith(prefix)), "is shipped");
    }
}
