package org.sanwu.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownTest {
    @Test
    void moveNumbersAreNotCountedAnew() {
        assertThat(Markdown.html("Two plans:\n\n3. b4 *first*\n3. f2\n5. g4"))
                .isEqualTo("<p>Two plans:</p>\n<p>3. b4 <em>first</em><br />\n3. f2<br />\n5. g4</p>\n");
        assertThat(Markdown.html("> 1. d6\n>\n> 1. d2")).contains("<p>1. d6</p>\n<p>1. d2</p>");
        assertThat(Markdown.html("1) d6\n2) f4")).contains("1) d6<br />\n2) f4");
        assertThat(Markdown.html("1. Look\n2. Count")).startsWith("<ol>");
    }

    @Test
    void aFenKeepsItsStars() {
        String fen = "O*O*@*@*/*O***@**/@**O**** w m s";
        for (String around : List.of("Compare %s.", "%s", "`%s`", "    %s", "```\n%s\n```", "**See %s here**"))
            assertThat(Markdown.html(around.formatted(fen))).contains(fen);
        for (String around : List.of("[the position](<open?fen=%s>)", "<a title='%s'>")) {
            assertThat(Markdown.html(around.formatted(fen))).contains(fen);
            assertThat(Markdown.plain(around.formatted(fen))).contains(fen);
        }
        assertThat(Markdown.html("********/********/********")).contains("********/********/********");
    }

    @Test
    void tagsArePrinted() {
        assertThat(Markdown.html("<script>alert(1)</script> and <b>**bold**</b>"))
                .isEqualTo(
                        "<p>&lt;script&gt;alert(1)&lt;/script&gt; and &lt;b&gt;<strong>bold</strong>&lt;/b&gt;</p>\n");
    }

    @Test
    void linksAndImagesBecomeText() {
        assertThat(Markdown.html("[rules](rules.html), ![a board](board.png) and <https://example.org>"))
                .isEqualTo("<p>rules (rules.html), a board (board.png) and https://example.org</p>\n");
    }

    @Test
    void aLineThatLooksLikeALinkDefinitionIsNotLost() {
        assertThat(Markdown.html("[Note]: careful")).contains("[Note]: careful");
    }

    @Test
    void charactersThatXmlForbidsAreDropped() {
        assertThat(Markdown.html("a\u0001b&#2;c\uD800d 𠮷")).isEqualTo("<p>abcd 𠮷</p>\n");
    }

    @Test
    void aTypedLineEndIsNoSpaceInChinese() {
        assertThat(Markdown.html("白方先走，\n黑方后走。\nThen\nplay.")).isEqualTo("<p>白方先走，黑方后走。\nThen\nplay.</p>\n");
    }

    @Test
    void emphasisNeedsNoSpacesInChinese() {
        assertThat(Markdown.html("**小方：**占住四角，叫**“成项”**了。**好**。"))
                .isEqualTo("<p><strong>小方：</strong>占住四角，叫<strong>“成项”</strong>了。<strong>好</strong>。</p>\n");
    }

    @Test
    void aMoveIsKeptOnOneLine() {
        assertThat(Markdown.html("It’s d2-d3xg1.")).contains(">It’s</span>", "<span class=\"whole\">d2-d3xg1.</span>");
    }

    @Test
    void absurdNestingDoesNotOverflowTheStack() {
        assertThat(Markdown.html(">".repeat(50_000) + " deep")).contains("deep");
        assertThat(Markdown.html("*".repeat(20_000) + "deep" + "*".repeat(20_000)))
                .contains("deep");
    }
}
