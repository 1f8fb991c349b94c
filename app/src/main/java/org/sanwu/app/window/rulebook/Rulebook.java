package org.sanwu.app.window.rulebook;

import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Option;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.rulebook.Article.Figure;

/** The articles of each game. Every figure is played out under the real rules. */
final class Rulebook {
    private Rulebook() {}

    static List<Article> of(Game game) {
        return switch (game) {
            case CHENGSAN -> chengsan();
            case WUFU -> wufu();
            case MORRIS -> morris();
        };
    }

    private static List<Article> chengsan() {
        return List.of(
                article(
                        "rulebook.chengsan.board",
                        Figure.of("chengsan WWW/.../.../....../..B/..B/..B w place 9 9")
                                .with(Detail.PATTERNS),
                        "rulebook.ruling.diagonals"),
                article(
                        "rulebook.chengsan.placing",
                        Figure.of("chengsan WW./.B./.../.B..../.../.../... w place 10 10")
                                .after("g7xd6"),
                        "rulebook.ruling.mustTake",
                        "rulebook.ruling.twoLines"),
                article(
                        "rulebook.protection",
                        Figure.of("chengsan WW./..W/.../B..BBB/.../.../.W. w move 0 0")
                                .arrow("f6-g7xa4")
                                .with(Detail.PROTECTION)),
                article(
                        "rulebook.chengsan.firstSlide",
                        Figure.of("chengsan WWW/xB./B.x/.WxBBB/W../.x./WB. b place 0 1"),
                        "rulebook.ruling.lastPlacer"),
                article(
                        "rulebook.chengsan.sliding",
                        Figure.of("chengsan WWW/W.W/.../...B../..B/B../.B. w move 0 0")
                                .arrow("d7-d6xb2")),
                article(
                        "rulebook.chengsan.end",
                        Figure.of("chengsan BBB/WWW/.../W....W/.../.../... b move 0 0"),
                        "rulebook.ruling.fullBoard",
                        "rulebook.ruling.endless"));
    }

    private static List<Article> wufu() {
        List<Figure> patterns = Stream.of("b2b3c2c3", "a3b4c5", "a2b3c4d5", "a3b3c3d3e3", "a1b2c3d4e5")
                .map(points -> Figure.pattern(Game.WUFU.rules(), points))
                .toList();
        return List.of(
                Article.of("rulebook.wufu.board", patterns),
                article(
                        "rulebook.wufu.placing",
                        Figure.of("wufu B...B/..WW./.W.WB/BWW../B..B. w place 7 6")
                                .after("c3xa2xe3"),
                        "rulebook.ruling.mustTake",
                        "rulebook.ruling.oneByOne"),
                article(
                        "rulebook.protection",
                        Figure.of("wufu ...BB/...BB/.W.../W..../WW..B w move 0 0")
                                .arrow("b3-b2xe1")
                                .with(Detail.PROTECTION)),
                article(
                        "rulebook.wufu.opening",
                        Figure.of("wufu WBWBW/BBWBW/WBWBW/WWWBB/BWBWB b take2 0 0"),
                        "rulebook.ruling.wufuFirstSlide"),
                article(
                        "rulebook.wufu.limit",
                        Figure.of("wufu ....B/..B.B/...../WW..B/WW... w move 0 0")
                                .after("b2-b3"),
                        "rulebook.ruling.limit"),
                article(
                        "rulebook.wufu.blocked",
                        Figure.of("wufu ...../B..../WB.../WB.../WWB.. w move 0 0"),
                        "rulebook.ruling.blocked"),
                article(
                        "rulebook.wufu.end",
                        Figure.of("wufu ..W../.W.../....B/W..B./...B. w move 0 0")
                                .after("a2-a3xe3"),
                        "rulebook.ruling.twoStones",
                        "rulebook.ruling.endless"));
    }

    private static List<Article> morris() {
        return List.of(
                article(
                        "rulebook.morris.board",
                        Figure.of("morris WW./.B./.../.B..../.../.../... w place 7 7")
                                .after("g7xd6"),
                        "rulebook.ruling.mustTake",
                        "rulebook.ruling.twoLines"),
                article(
                        "rulebook.protection",
                        Figure.of("morris WW./.../W../B..BBB/.../.../... w place 5 4")
                                .arrow("g7xa4")
                                .with(Detail.PROTECTION)),
                article(
                        "rulebook.morris.sliding",
                        Figure.of("morris WW./.../.../.B.B../W../.B./..B w move 0 0")
                                .arrow("c3-g7xd2")),
                article(
                        "rulebook.chengsan.end",
                        Figure.of("morris BBB/.W./.../BW...W/.../.../W.. b move 0 0"),
                        "rulebook.ruling.endless"));
    }

    private static Article article(String key, Figure figure, String... rulings) {
        return Article.of(key, List.of(figure), rulings);
    }

    /** What an option changes. */
    static String explain(Option option) {
        return Text.of(
                switch (option) {
                    case DIAGONALS -> "rulebook.option.diagonals";
                    case FIRST_SLIDE -> "rulebook.option.firstSlide";
                    case FLYING -> "rulebook.option.flying";
                    case FULL_BOARD -> "rulebook.option.fullBoard";
                    case GREY -> "rulebook.option.grey";
                    case REFORM_BAN -> "rulebook.option.reformBan";
                    case STONES -> "rulebook.option.stones";
                });
    }
}
