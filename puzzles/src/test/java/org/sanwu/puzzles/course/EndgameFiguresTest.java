package org.sanwu.puzzles.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.analysis.tablebase.Outcome.DRAW;
import static org.sanwu.analysis.tablebase.Outcome.LOSS;
import static org.sanwu.analysis.tablebase.Outcome.WIN;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Counts.Split;
import org.sanwu.db.search.scan.TableSearch;

/** Works out again every count, percentage and general rule that the courses quote from the tables. */
class EndgameFiguresTest {
    private static final Rules CHENGSAN = Notation.rules("chengsan");
    private static final Rules WUFU = Notation.rules("wufu");
    private static final Material FOUR_V_THREE = new Material(4, 3);

    @Test
    void chengSanQi() {
        Split threes = count(CHENGSAN, "table:3v3");
        Split fours = count(CHENGSAN, "table:4v3");
        // A shape stands for all its images, so a corner and a middle point cover a square and its twin.
        Split inside = count(CHENGSAN, "table:3v3 -shape:\"own a1\" -shape:\"own d1\"");
        Split outside = count(CHENGSAN, "table:3v3 -shape:\"own b2\" -shape:\"own d2\"");
        SlideCounts slides = new SlideCounts(CHENGSAN, FOUR_V_THREE);
        quotes(
                Course.CHENGSAN,
                number(threes.total()),
                percent(threes.wins(), threes.total()),
                percent(threes.draws(), threes.total()),
                percent(threes.losses(), threes.total()),
                percent(inside.wins(), inside.total()),
                percent(outside.wins(), outside.total()),
                percent(fours.wins(), fours.total()),
                number(fours.total()),
                percent(slides.count(needed -> needed <= 2, DRAW, LOSS), fours.draws() + fours.losses()),
                number(fours.draws()),
                number(fours.losses()));

        says(Course.CHENGSAN, "**five or more**, the four always win, whoever", "**五步或更多**，不管谁先走");
        assertThat(slides.count(needed -> needed >= 5, DRAW, LOSS)).isZero();
        assertThat(slides.count(needed -> needed == 4, DRAW, LOSS)).isPositive();
        assertThat(new SlideCounts(CHENGSAN, FOUR_V_THREE.twin()).count(needed -> needed >= 5, WIN, DRAW))
                .isZero();

        long mutual = count(CHENGSAN, "table:3v3 mutual:true").total();
        says(Course.CHENGSAN, "just " + mutual + " are lost for whichever side", "只有 " + mutual + " 个");

        says(Course.CHENGSAN, "with four stones or fewer on each side it never happens", "都不超过四子时，绝不会出现");
        assertThat(count(CHENGSAN, "own.stones:[3 TO 4] enemy.stones:[3 TO 4] depth:0")
                        .total())
                .isZero();
    }

    @Test
    void wuFuQi() {
        Split threes = count(WUFU, "table:3v3");
        Split fours = count(WUFU, "table:4v3");
        Split againstGates = count(WUFU, "table:4v3 shape:\"enemy a3 e3\"");
        Split lostWithoutLimit = count(WUFU, "table:4v3 unbanned:loss");
        SlideCounts slides = new SlideCounts(WUFU, FOUR_V_THREE);
        quotes(
                Course.WUFU,
                number(threes.total()),
                percent(threes.draws(), threes.total()),
                number(againstGates.total()),
                percent(fours.wins(), fours.total()),
                number(fours.total()),
                percent(slides.count(needed -> needed <= 2, DRAW, LOSS), fours.draws() + fours.losses()),
                number(lostWithoutLimit.total()),
                number(lostWithoutLimit.draws()),
                number(lostWithoutLimit.wins()));

        says(Course.WUFU, "**two opposite gates** is never lost, whoever", "**相对的两个门**，不管轮到谁走");
        assertThat(count(WUFU, "table:3v3 shape:\"own a3 e3\"").losses()).isZero();
        assertThat(count(WUFU, "table:3v3 shape:\"enemy a3 e3\"").wins()).isZero();

        says(Course.WUFU, "the four win all but one", "只有一个赢不了");
        assertThat(againstGates.total() - againstGates.wins()).isOne();

        says(Course.WUFU, "**six or more**, the four always win with the move", "**六步或更多**，四子一方先走必胜");
        assertThat(slides.count(needed -> needed >= 6, DRAW, LOSS)).isZero();
        assertThat(slides.count(needed -> needed == 5, DRAW, LOSS)).isPositive();

        int longest = Value.win(
                        CourseTexts.STORE.table(WUFU, FOUR_V_THREE).summary().longest(WIN))
                .moves();
        says(Course.WUFU, "the longest win needs " + longest + " moves", "最长的要走 " + longest + " 步");
    }

    private static Split count(Rules rules, String query) {
        return TableSearch.prepare(CourseTexts.STORE, SearchQuery.parse(rules, query), Monitor.NONE)
                .count(Monitor.NONE)
                .byResult();
    }

    /** These are all the percentages and large numbers in the course, so that a new one cannot go unchecked. */
    private static void quotes(Course course, String... figures) {
        for (Study study : CourseTexts.both(course)) {
            assertThat(CourseTexts.found("\\d+(,\\d{3})+|\\d+%|\\d{3,}", text(study)))
                    .containsExactlyInAnyOrderElementsOf(Set.copyOf(List.of(figures)));
        }
    }

    private static void says(Course course, String english, String chinese) {
        assertThat(text(CourseTexts.english(course))).contains(english);
        assertThat(text(CourseTexts.chinese(course))).contains(chinese);
    }

    private static String text(Study course) {
        return String.join("\n", CourseTexts.prose(course));
    }

    private static String number(long count) {
        return String.format(Locale.ENGLISH, "%,d", count);
    }

    private static String percent(long part, long whole) {
        return Math.round(100.0 * part / whole) + "%";
    }
}
