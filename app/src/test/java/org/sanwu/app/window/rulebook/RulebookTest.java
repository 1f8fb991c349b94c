package org.sanwu.app.window.rulebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;

class RulebookTest {
    @ParameterizedTest
    @EnumSource
    void everyFigureIsLegalAndEveryGameHasRulings(Game game) {
        List<Article> articles = Rulebook.of(game);
        assertThat(articles)
                .flatExtracting(Article::figures)
                .allMatch(figure -> figure.start().rules().equals(game.rules()));
        assertThat(articles).flatExtracting(Article::rulings).isNotEmpty();
    }

    @Test
    void theFiguresShowWhatTheirArticlesSay() {
        for (Game game : List.of(Game.CHENGSAN, Game.MORRIS)) {
            List<Article> articles = Rulebook.of(game);
            assertThat(articles.get(articles.size() - 1)
                            .figures()
                            .get(0)
                            .start()
                            .result())
                    .contains(Result.WHITE_WINS);
        }
        List<Article> wufu = Rulebook.of(Game.WUFU);
        Position full = wufu.get(3).figures().get(0).start();
        assertThat(full.formed(Side.WHITE)).isEmpty();
        assertThat(full.formed(Side.BLACK)).isEmpty();
        assertThat(wufu.get(4).figures().get(0).diagram().setup().bans()).hasToString("[W:a1a2b1b2:2]");
        assertThat(wufu.get(5).figures().get(0).start().legalMoves()).containsExactly(Move.PASS);
    }
}
