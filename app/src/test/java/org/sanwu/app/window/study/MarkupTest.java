package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MarkupTest {
    /** The selection stands in brackets. */
    private static String press(UnaryOperator<Markup> button, String text) {
        Markup made =
                button.apply(new Markup(text.replaceAll("[\\[\\]]", ""), text.indexOf('['), text.indexOf(']') - 1));
        return new StringBuilder(made.text())
                .insert(made.end(), ']')
                .insert(made.start(), '[')
                .toString();
    }

    @Test
    void starsTouchTheWordsAndComeOffAgain() {
        assertThat(press(Markup::bold, "a [two ]b")).isEqualTo("a **[two]** b");
        assertThat(press(Markup::bold, "a [**two**] b")).isEqualTo("a [two] b");
        assertThat(press(Markup::italic, "a **t[]wo** b")).isEqualTo("a ***[two]*** b");
        assertThat(press(Markup::bold, "***[two]***")).isEqualTo("*[two]*");
        assertThat(press(Markup::bold, "[]")).isEqualTo("**[]**");
        assertThat(press(Markup::bold, "[- one\n\n- two\n]")).isEqualTo("- **[one**\n\n- **two]**\n");
    }

    @Test
    void linesTakeOneMarkAtATime() {
        assertThat(press(Markup::numbers, "x\n- o[ne\ntw]o\ny")).isEqualTo("x\n[1. one\n2. two]\ny");
        assertThat(press(Markup::bullets, "[- one\n- two\n]y")).isEqualTo("[one\ntwo]\ny");
        assertThat(press(Markup::heading, "x\n[]")).isEqualTo("x\n## []");
    }

    @Test
    void noPressLosesALetter() {
        Random random = new Random(1);
        List<String> pieces = List.of("a", "棋", " ", "\n", "*", "**", "- ", "1. ", "## ");
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            int end = random.nextInt(text.length() + 1);
            Markup markup = new Markup(text, random.nextInt(end + 1), end);
            for (Markup made :
                    List.of(markup.bold(), markup.italic(), markup.heading(), markup.bullets(), markup.numbers())) {
                assertThat(made.text().replaceAll("[^a棋]", "")).isEqualTo(text.replaceAll("[^a棋]", ""));
                assertThat(made.start()).isBetween(0, made.end());
                assertThat(made.end()).isLessThanOrEqualTo(made.text().length());
            }
        }
    }
}
