package org.sanwu.analysis.studies.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.GameText;
import org.sanwu.analysis.studies.pgn.PgnFault;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Refusal;
import org.sanwu.analysis.studies.pgn.TagPair;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.analysis.studies.tree.Chapter;

/**
 * One game replayed under one set of rules.
 *
 * @param chapter empty if the game was refused
 */
record ReplayedGame(Rules rules, Optional<Chapter> chapter, List<Problem> problems) {
    static ReplayedGame of(GameText game, Rules rules) {
        List<Problem> warnings = new ArrayList<>();
        try {
            Optional<TagPair> fen =
                    game.tag(Tags.FEN).filter(tag -> game.tag(Tags.POSITION).isEmpty());
            if (fen.isEmpty())
                return new ReplayedGame(
                        rules, Optional.of(game.replay(game.position(rules), null, warnings::add)), warnings);
            Fen start = game.read(fen.get(), text -> Fen.read(text, rules));
            Move begun = start.begun();
            if (begun != null)
                warnings.add(
                        game.source().warning(fen.get().start(), RecordFault.FEN_STEPPED_BACK.with(begun.toString())));
            return new ReplayedGame(rules, Optional.of(game.replay(start.position(), begun, warnings::add)), warnings);
        } catch (Refusal refusal) {
            return new ReplayedGame(rules, Optional.empty(), refusal.problems());
        }
    }

    /** The attempts under the default games that fit best, or else the one that got furthest, with its refusal. */
    static List<ReplayedGame> underDefaults(GameText game) {
        List<ReplayedGame> all = Stream.of(Game.values())
                .filter(each -> each != Game.WUFU || game.tag(Tags.FEN).isEmpty())
                .map(each -> of(game, each.rules()))
                .toList();
        List<ReplayedGame> fits =
                all.stream().filter(attempt -> attempt.chapter.isPresent()).toList();
        // Rules under which the last move is whole fit better than rules that want a take for it.
        List<ReplayedGame> whole =
                fits.stream().filter(attempt -> !attempt.dropsAMove()).toList();
        if (!fits.isEmpty()) return whole.isEmpty() ? fits : whole;
        ReplayedGame furthest =
                Collections.max(all, Comparator.comparing(attempt -> attempt.problems.get(0), RecordReader.IN_ORDER));
        boolean alike = all.stream().allMatch(attempt -> attempt.problems.equals(furthest.problems));
        return List.of(alike ? furthest : furthest.asBestTry());
    }

    private boolean dropsAMove() {
        return problems.stream().anyMatch(problem -> problem.fault().reason() == PgnFault.TAKE_MISSING_AT_END);
    }

    private ReplayedGame asBestTry() {
        Problem first = problems.get(0);
        Fault fault = RecordFault.NO_RULES_FIT.with(rules, first.fault());
        return new ReplayedGame(
                rules, chapter, List.of(new Problem(first.source(), first.line(), first.column(), true, fault)));
    }
}
