package org.sanwu.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

class MoveWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        wufu ...../...../...../...../..... w place 13 12 | c3,d4,e5 | place a stone on c3, d4 or e5 | 在 c3、d4 或 e5 落子
        wufu .B.../B.W.B/.W.W./.WWWB/...B. w move 0 0 | c4-c3xe2 | slide c4 to c3 and take e2 | 从 c4 走到 c3，提掉 e2
        wufu .B.../B.W.B/.W.W./.WWWB/...B. w move 0 0 | c4-c3x.* | slide c4 to c3 and take any black stone | 从 c4 走到 c3，提掉任意一枚黑子
        wufu .B.../B.W.B/.W.W./.WWWB/...B. w move 0 0 | b2-a2,c4-c3x[ae]4 | slide b2 to a2; or slide c4 to c3 and take a4 or e4 | 从 b2 走到 a2；或者从 c4 走到 c3，提掉 a4 或 e4
        wufu ..B../.B.B./..BBW/.WWW./.W... w place 8 7 | c1xb4xd4,c1xc5xd4 | place a stone on c1 and turn b4 and d4, or c5 and d4 grey | 在 c1 落子，压住 b4 和 d4，或 c5 和 d4
        wufu ..B../.B.B./..BBW/.WWW./.W... w place 8 7 | c1x.* | place a stone on c1 and turn any 2 black stones grey | 在 c1 落子，压住任意两枚黑子
        wufu BB.BB/BB..B/.W..B/.WW../..... w place 8 4 | c3x.* | place a stone on c3 and turn any unprotected black stone grey | 在 c3 落子，压住任意一枚不受保护的黑子
        morris ..W/WB./.W./.....B/B../.../... w move 0 0 | g7-a1 | fly g7 to a1 | 飞子，从 g7 走到 a1
        """)
    void movesAreToldWithoutNotation(String notation, String patterns, String english, String chinese) {
        Position position = Notation.position(notation);
        List<Move> moves = position.legalMoves().stream()
                .filter(move -> move.toString().matches(patterns.replace(',', '|')))
                .toList();

        assertThat(new MoveWords(Language.ENGLISH).anyOf(position, moves)).isEqualTo(english);
        assertThat(new MoveWords(Language.CHINESE).anyOf(position, moves)).isEqualTo(chinese);
    }
}
