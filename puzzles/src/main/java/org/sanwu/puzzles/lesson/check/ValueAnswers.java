package org.sanwu.puzzles.lesson.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.engine.search.ForcedWin;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.puzzles.lesson.check.Answer.Kind;
import org.sanwu.puzzles.lesson.marks.Aim;

/** Judges the answers to a question that is about winning, drawing or losing. */
final class ValueAnswers {
    private final Position position;
    private final Side side;
    private final Referee referee;

    ValueAnswers(Position position, Referee referee) {
        this.position = position;
        this.referee = referee;
        side = position.turn();
    }

    /** Every legal move, or nothing if too little can be proved. */
    Optional<List<Answer>> judge(Aim aim) {
        try {
            if (aim.kind() == Aim.Kind.WIN) return Optional.of(winning(aim.moves(), false));
            Optional<Worth> worth = referee.worth(position);
            if (worth.isEmpty()) return Optional.empty();
            if (aim.kind() == Aim.Kind.DRAW) return defending(worth.get(), true);
            if (worth.get().outcome(side) != Outcome.WIN)
                return defending(worth.get(), worth.get().outcome(side) == Outcome.DRAW);
            int quickest = referee.winWithin(position, side, worth.get().moves())
                    .orElseThrow()
                    .moves();
            return Optional.of(winning(quickest, aim.kind() == Aim.Kind.RESULT));
        } catch (Referee.TooDeep undecided) {
            return Optional.empty();
        }
    }

    private List<Answer> winning(int allowed, boolean slowerWillDo) throws Referee.TooDeep {
        int quickest =
                referee.winWithin(position, side, allowed).map(ForcedWin::moves).orElse(allowed);
        List<Answer> answers = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            Optional<ForcedWin> win = referee.winWithin(position.playUnchecked(move), side, allowed - 1);
            if (win.isPresent()) {
                int moves = win.get().moves() + 1;
                answers.add(Answer.of(move, moves == quickest ? Kind.RIGHT : Kind.RIGHT_BUT_SLOWER, moves));
            } else {
                answers.add(notInTime(move, allowed, slowerWillDo));
            }
        }
        return answers;
    }

    private Answer notInTime(Move move, int allowed, boolean slowerWillDo) {
        Optional<Worth> worth = referee.worth(position.playUnchecked(move));
        if (worth.isEmpty()) return Answer.of(move, Kind.NO_WIN_IN_TIME, allowed);
        int moves = worth.get().moves();
        return switch (worth.get().outcome(side)) {
            case WIN -> Answer.of(move, slowerWillDo ? Kind.RIGHT_BUT_SLOWER : Kind.SLOWER, moves + 1);
            case DRAW -> refuted(move, Kind.DRAWS, 0);
            case LOSS -> refuted(move, Kind.LOSES, moves);
        };
    }

    private Optional<List<Answer>> defending(Worth before, boolean mustHold) {
        List<Answer> answers = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            Optional<Worth> worth = referee.worth(position.playUnchecked(move));
            if (worth.isEmpty()) return Optional.empty();
            Worth after = worth.get();
            if (mustHold) {
                boolean holds = after.outcome(side) != Outcome.LOSS;
                answers.add(holds ? Answer.of(move, Kind.RIGHT, 0) : refuted(move, Kind.LOSES, after.moves()));
            } else if (before.shortest() && after.shortest()) {
                boolean longest = after.moves() == before.moves();
                answers.add(
                        longest ? Answer.of(move, Kind.RIGHT, 0) : refuted(move, Kind.SHORTER_DEFENCE, after.moves()));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(answers);
    }

    private Answer refuted(Move move, Kind kind, int moves) {
        Position after = position.playUnchecked(move);
        return new Answer(move, kind, moves, after.turn() == side ? Optional.empty() : referee.best(after));
    }
}
