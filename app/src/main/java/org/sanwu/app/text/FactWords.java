package org.sanwu.app.text;

import java.util.List;
import org.sanwu.analysis.engine.explain.Fact;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;

/** A sentence for each fact of an explanation. */
public final class FactWords {
    /** How many facts make the short explanation. */
    public static final int FEW = 2;

    private FactWords() {}

    public static String of(List<Fact> facts) {
        return Text.language().sentences(facts.stream().map(FactWords::of).toArray(String[]::new));
    }

    static String of(Fact fact) {
        if (fact instanceof Fact.CanTake it) return Text.of("explain.canTake", it.side(), it.move(), it.pattern());
        if (fact instanceof Fact.Threat it) {
            return it.moves().size() == 1
                    ? Text.of("explain.threat", it.side(), it.moves(), it.pattern())
                    : Text.of("explain.threats", it.side(), it.moves());
        }
        if (fact instanceof Fact.RunningMill it)
            return Text.of("explain.runningMill", it.side(), it.move(), it.left(), it.formed());
        if (fact instanceof Fact.Opens it) return Text.of("explain.opens", it.move(), it.pattern(), it.bannedTurns());
        if (fact instanceof Fact.Prepares it) return Text.of("explain.prepares", it.move(), it.next(), it.pattern());
        if (fact instanceof Fact.Protected it) return Text.of("explain.protected", it.side(), it.stones());
        if (fact instanceof Fact.Forbidden it) {
            return Text.of(
                    "explain.forbidden",
                    it.ban().side(),
                    it.move(),
                    it.ban().pattern(),
                    it.ban().turns());
        }
        if (fact instanceof Fact.WinsStone it) {
            return it.best()
                    ? Text.of("explain.winsStone", it.side(), it.move(), it.moves())
                    : Text.of("explain.couldWinStone", it.side(), it.move(), it.moves());
        }
        if (fact instanceof Fact.OnlySafe it) return Text.of("explain.onlySafe", it.move(), it.moves());
        if (fact instanceof Fact.OnlyMove it) return only(it);
        if (fact instanceof Fact.Blocked it) return Text.of("explain.blocked", it.side());
        if (fact instanceof Fact.Blockade it) return Text.of("explain.blockade", it.side());
        if (fact instanceof Fact.Zugzwang it) {
            return it.ifOtherMoved() == Outcome.WIN
                    ? Text.of("explain.zugzwangWin", it.side(), it.side().other())
                    : Text.of("explain.zugzwangDraw", it.side(), it.side().other());
        }
        return failure(((Fact.NaturalMoveFails) fact).lapse());
    }

    /** What a mark of this colour stands for in a fact. */
    public static String legend(Fact fact, Mark.Colour colour) {
        return switch (colour) {
            case GREEN -> Text.of("explain.legend.move");
            case BLUE ->
                fact instanceof Fact.Protected ? Text.of("explain.legend.protected") : Text.of("explain.legend.next");
            case RED ->
                fact instanceof Fact.Blocked || fact instanceof Fact.Blockade
                        ? Text.of("explain.legend.stuck")
                        : Text.of("explain.legend.threat");
            case YELLOW -> {
                if (fact instanceof Fact.NaturalMoveFails || fact instanceof Fact.WinsStone)
                    yield Text.of("explain.legend.tempting");
                yield fact instanceof Fact.Forbidden
                        ? Text.of("explain.legend.forbidden")
                        : Text.of("explain.legend.running");
            }
        };
    }

    private static String only(Fact.OnlyMove fact) {
        String move = fact.mirrored()
                ? Text.of("explain.orMirrored", fact.move())
                : fact.move().toString();
        return switch (fact.reason()) {
            case NO_OTHER_IS_LEGAL -> Text.of("explain.onlyLegal", move);
            case NO_OTHER_WINS -> Text.of("explain.onlyWin", move);
            case THE_OTHERS_LOSE -> Text.of("explain.onlyDefence", move);
            case THE_OTHERS_SEEM_WORSE -> Text.of("explain.onlyGood", move);
        };
    }

    private static String failure(Lapse lapse) {
        EngineLine played = lapse.played();
        Move better = lapse.better().first();
        String answer =
                EngineWords.moves(played.moves().stream().skip(1).limit(3).toList());
        if (played.assessment() instanceof Proof proof) {
            return proof.outcome() == Outcome.DRAW
                    ? Text.of("explain.onlyDraws", played.first(), better)
                    : Text.of("explain.loses", played.first(), answer, better);
        }
        return Text.of("explain.seemsWorse", played.first(), answer, better);
    }
}
