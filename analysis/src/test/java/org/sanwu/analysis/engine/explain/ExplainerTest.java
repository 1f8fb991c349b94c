package org.sanwu.analysis.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.LengthTables;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

class ExplainerTest {
    private static List<Fact> facts(String text) {
        Analysis analysis = new Engine(ValueLookup.NONE)
                .analyse(Notation.position(text), SearchLimit.ofDepth(5), 2, Monitor.NONE, each -> {});
        return new Explainer(ValueLookup.NONE).explain(analysis, Monitor.NONE);
    }

    private static <T extends Fact> T only(Class<T> type, String text) {
        List<T> found =
                facts(text).stream().filter(type::isInstance).map(type::cast).toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    @Test
    void theEmptyBoardAndAFinishedGameNeedNoExplanation() {
        assertThat(facts("wufu ...../...../...../...../..... w place 13 12")).isEmpty();
        assertThat(facts("chengsan WWW/.../.../....../.../.../BB. b move 0 0")).isEmpty();
    }

    @Test
    void namesBothPointsOfADoubleThreat() {
        Fact.Threat threat = only(Fact.Threat.class, "chengsan WW./..B/.../W....B/.../.../... b place 9 10");
        assertThat(threat.side()).isEqualTo(Side.WHITE);
        assertThat(threat.moves()).map(Move::toString).containsExactly("a1", "g7");
        assertThat(threat.marks()).hasSize(2);
    }

    @Test
    void saysWhatIsProvedOfTheNextStone() {
        assertThat(only(Fact.WinsStone.class, "chengsan W../.../.B./...B../.../.../..W w place 10 10")
                        .side())
                .isEqualTo(Side.WHITE);
        assertThat(only(Fact.OnlySafe.class, "wufu ....B/...../...../W..../WW..B b place 10 10")
                        .move())
                .hasToString("b2");
    }

    @Test
    void aListedMoveKeepsTheScoreOfItsLine() {
        Position position = Notation.position("wufu WWxW./WWBB./WBW../BBBW./.WB.B w place 4 3");
        Analysis analysis =
                new Engine(ValueLookup.NONE).analyse(position, SearchLimit.ofDepth(5), 100, Monitor.NONE, each -> {});
        Function<Position, Analysis> search =
                after -> new Engine(ValueLookup.NONE).analyse(after, SearchLimit.ofDepth(2), Monitor.NONE);
        assertThat(position.legalMoves().stream()
                        .flatMap(move -> Lapse.of(analysis, move, search).stream())
                        .map(Lapse::played))
                .isNotEmpty()
                .isSubsetOf(analysis.lines());
    }

    @Test
    void aSideWithAnEmptyHandThreatensNoPlacement() {
        assertThat(facts("chengsan WW./..B/.../W....B/.../.../... b place 0 1"))
                .noneMatch(Fact.Threat.class::isInstance);
    }

    @Test
    void namesTheProtectedStonesWhenATakeIsDue() {
        String position = "chengsan WW./.../.../.....W/B../.../BBB w move 0 0";
        assertThat(only(Fact.Protected.class, position).stones())
                .map(Point::toString)
                .containsExactly("a1", "d1", "g1");
        assertThat(only(Fact.CanTake.class, position).move()).hasToString("g4-g7");
    }

    @Test
    void namesTheSlideThatTheTwoStepLimitForbids() {
        Fact.Forbidden fact = only(Fact.Forbidden.class, "wufu ....B/..B.B/.W.../W...B/WW... w move 0 0 W:a1a2b1b2:2");
        assertThat(fact.move()).hasToString("b3-b2");
        assertThat(fact.ban().turns()).isEqualTo(2);
    }

    @Test
    void seesARunningMill() {
        Fact.RunningMill mill = only(Fact.RunningMill.class, "chengsan WWW/W.W/.../....../B.B/.B./B.B w move 0 0");
        assertThat(mill.move()).hasToString("d7-d6");
        assertThat(mill.formed()).hasToString("b6d6f6");
    }

    @Test
    void saysThatTheWinningMoveOpensALine() {
        assertThat(only(Fact.Opens.class, "chengsan WWW/.../.../....../B.B/.../.B. w move 0 0")
                        .pattern())
                .hasToString("a7d7g7");
    }

    @Test
    void findsAZugzwangInTheTables() {
        TableStore tables = SmallTables.of(Game.CHENGSAN.rules());
        Random random = new Random(1);
        Position position = Stream.generate(() -> RandomPositions.endgame(Game.CHENGSAN.rules(), 4, 4, random))
                .filter(at -> Stream.of(at, at.setup().withTurn(Side.BLACK).validate())
                        .allMatch(either ->
                                tables.probe(either).known().orElseThrow().outcome() == Outcome.LOSS))
                .findFirst()
                .orElseThrow();
        Analysis analysis = new Engine(new LengthTables(tables)).analyse(position, SearchLimit.NONE, Monitor.NONE);
        assertThat(new Explainer(new LengthTables(tables)).explain(analysis, Monitor.NONE))
                .contains(new Fact.Zugzwang(Side.WHITE, Outcome.WIN));
    }

    /** Whatever a search without tables claims must be true, and with them no only move may go unnamed. */
    @Test
    void callsAnOnlyMoveThat() {
        LengthTables tables = new LengthTables(SmallTables.of(Game.CHENGSAN.rules()));
        Set<Fact.OnlyMove.Reason> reasons = new HashSet<>();
        SmallTables.positions(Game.CHENGSAN.rules(), Material.SMALL).limit(24).forEach(position -> {
            Outcome result = tables.lookUp(position).orElseThrow().outcome();
            long keeping = tables.moves(position).stream()
                    .filter(rated -> rated.is(result) && Mirrors.isFirst(position, rated.move()))
                    .count();
            for (ValueLookup source : List.of(tables, ValueLookup.NONE)) {
                Analysis analysis =
                        new Engine(source).analyse(position, SearchLimit.ofDepth(4), 2, Monitor.NONE, each -> {});
                List<Fact.OnlyMove.Reason> proved = new Explainer(source)
                        .explain(analysis, Monitor.NONE).stream()
                                .flatMap(fact ->
                                        fact instanceof Fact.OnlyMove only ? Stream.of(only.reason()) : Stream.empty())
                                .filter(reason -> reason != Fact.OnlyMove.Reason.THE_OTHERS_SEEM_WORSE)
                                .toList();
                reasons.addAll(proved);
                if (source.equals(tables)) assertThat(proved).as("%s", position).hasSize(keeping == 1 ? 1 : 0);
                else if (!proved.isEmpty() && result != Outcome.LOSS)
                    assertThat(keeping).as("%s", position).isOne();
            }
        });
        assertThat(reasons).contains(Fact.OnlyMove.Reason.NO_OTHER_WINS, Fact.OnlyMove.Reason.THE_OTHERS_LOSE);
    }

    @Test
    void saysWhenTheWinIsABlockade() {
        Fact.Blockade fact = only(Fact.Blockade.class, "chengsan BBW/BW./W../.W..../.../.../W.. w move 0 0");
        assertThat(fact.side()).isEqualTo(Side.BLACK);
        assertThat(fact.stuck()).map(Point::toString).containsExactly("b6", "d7");
    }

    @Test
    void aBlockedSideMustPass() {
        assertThat(only(Fact.Blocked.class, "wufu ...../...../B..../WB.../WWB.. w move 0 0")
                        .stones())
                .hasSize(3);
    }

    @Test
    void everyFactOfSeededGamesIsTrue() {
        Set<Class<?>> kinds = new HashSet<>();
        Random random = new Random(3);
        for (int round = 0; round < 60; round++) {
            Rules rules = (round % 2 == 0 ? Game.CHENGSAN : Game.WUFU).rules();
            Position position = RandomPositions.wander(
                    round % 4 < 2 ? RandomPositions.endgame(rules, 6, 5, random) : rules.start(), 12, random);
            for (Fact fact : facts(position.toString())) {
                kinds.add(fact.getClass());
                if (fact instanceof Fact.Prepares idea) {
                    Position again = position.play(idea.move())
                            .setup()
                            .withTurn(position.turn())
                            .validate();
                    assertThat(again.refusal(idea.next()).orElseThrow().reason())
                            .isEqualTo(MoveFault.TAKE_MISSING);
                } else if (fact instanceof Fact.NaturalMoveFails natural) {
                    Lapse lapse = natural.lapse();
                    assertThat(position.isLegal(lapse.played().first())).isTrue();
                    assertThat(lapse.played().assessment().advantage())
                            .isLessThan(lapse.better().assessment().advantage());
                }
            }
        }
        assertThat(kinds).contains(Fact.Prepares.class, Fact.NaturalMoveFails.class);
    }
}
