package org.sanwu.app.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.fault.Reason;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.Sources;
import org.sanwu.puzzles.course.Course;

/** Every text exists in both languages, and every text is used. */
class BundlesTest {
    private static final String FOLDER = "app/src/main/resources/text";
    private static final Map<String, String> ENGLISH = texts(false);
    private static final Map<String, String> CHINESE = texts(true);
    private static final String SOURCE =
            Sources.mainFiles().stream().map(Sources::read).collect(Collectors.joining());
    private static final List<Enum<?>[]> ENUMS = Sources.mainClasses().stream()
            .filter(type -> type.isEnum() && (Reason.class.isAssignableFrom(type) || isListed(type)))
            .<Enum<?>[]>map(type -> (Enum<?>[]) type.getEnumConstants())
            .toList();

    private static boolean isListed(Class<?> type) {
        String name = type.getName().replaceAll(".*\\.", "").replace('$', '.');
        return ResourceBundle.getBundle("text-subjects").containsKey(name);
    }

    /** A command's keys are prefixed with its bundle, as the others are already. */
    private static Map<String, String> texts(boolean chinese) {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : Sources.files(FOLDER, ".properties")) {
            if (file.toString().endsWith("_zh.properties") != chinese) continue;
            String prefix = file.getParent().endsWith("commands")
                    ? file.getFileName().toString().replaceAll("(_zh)?\\.properties", "") + ":"
                    : "";
            Properties properties = new Properties();
            try {
                properties.load(new StringReader(Sources.read(file)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            properties.forEach((key, text) -> texts.put(prefix + key, (String) text));
        }
        return texts;
    }

    private static Set<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Test
    void bothLanguagesHaveTheSameKeysAndPlaces() {
        assertThat(CHINESE.keySet()).hasSizeGreaterThan(500).hasSameElementsAs(ENGLISH.keySet());
        assertThat(ENGLISH.keySet())
                .filteredOn(
                        key -> !matches("\\{(\\d+)", ENGLISH.get(key)).equals(matches("\\{(\\d+)", CHINESE.get(key))))
                .as("texts with other places")
                .isEmpty();
    }

    @Test
    void everyTextWithPlacesIsAValidFormat() {
        for (Map<String, String> texts : List.of(ENGLISH, CHINESE)) {
            texts.forEach((key, text) -> {
                if (text.contains("{0"))
                    assertThatCode(() -> new MessageFormat(text.replace("'", "''")))
                            .as(key)
                            .doesNotThrowAnyException();
            });
        }
    }

    @Test
    void noKeyIsMissing() {
        Set<String> wanted =
                matches("(?:Text\\.of\\(|\\btext\\(|\\bGroup\\.[A-Z_]+,)\\s*\"([a-z]+\\.[\\w.]+)\"\\s*[,)]", SOURCE);
        ENUMS.stream().flatMap(Arrays::stream).map(Language::key).forEach(wanted::add);
        assertThat(wanted)
                .hasSizeGreaterThan(500)
                .filteredOn(key -> !ENGLISH.containsKey(key))
                .as("missing keys")
                .isEmpty();
    }

    @Test
    void noKeyIsUnused() {
        Set<String> used = matches("\"([a-z]+\\.[\\w.]+)\"", SOURCE);
        ENUMS.stream().flatMap(Arrays::stream).map(Language::key).forEach(used::add);
        assertThat(ENGLISH.keySet())
                .filteredOn(key -> !key.contains(":") && !used.contains(key))
                .as("unused keys")
                .isEmpty();
    }

    /** A stone is pressed (压子) while placing and taken (提子) afterwards, in a prompt as in the lesson around it. */
    @Test
    void promptsAndCoursesShareTheirChineseTerms() {
        Pattern otherWords = Pattern.compile("吃(?!亏)|下子|放子|滑子|死子|大棍");
        assertThat(CHINESE.values()).filteredOn(otherWords.asPredicate()).isEmpty();
        for (Course course : Course.values())
            assertThat(Pgn.write(course.load(Locale.CHINESE)).lines())
                    .filteredOn(otherWords.asPredicate())
                    .isEmpty();
    }

    @Test
    void englishIsEnglishOnAChineseSystem() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
        try {
            ResourceBundle.clearCache();
            assertThat(Language.ENGLISH.describe(new Proof(Side.BLACK, Outcome.LOSS, Proof.Length.EXACT, 8, 4)))
                    .isEqualTo("White wins in 4 moves (8 plies)");
            assertThat(Language.CHINESE.describe(new Proof(Side.WHITE, Outcome.WIN, Proof.Length.EXACT, 7, 4)))
                    .isEqualTo("白方 4 步胜（7 着）");
        } finally {
            Locale.setDefault(before);
        }
    }
}
