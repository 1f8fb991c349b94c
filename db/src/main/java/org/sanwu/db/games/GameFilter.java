package org.sanwu.db.games;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;

/**
 * Which games are wanted. Whatever is empty lets all through.
 *
 * @param words each must begin a word of a player, the event, the date or the study's title; whole words if in quotes;
 *     those of one side after {@code white:} or {@code black:}
 * @param tag one of the study's tags
 */
public record GameFilter(
        String words,
        String tag,
        Optional<Long> study,
        Optional<Game> game,
        Optional<Result> result,
        Optional<Visit> visit) {
    public static final GameFilter ALL = of("");

    /** A position that the main line reaches in any of its images, and maybe a move that is played there. */
    public record Visit(Position position, Optional<Move> move) {
        /** Where a game first does so. */
        public Optional<Place> in(Chapter game) {
            PositionKey key = new PositionKey(position);
            for (Place at = game.top(); ; at = at.child(0)) {
                PositionKey here = new PositionKey(at.position());
                List<Node> next = at.node().children();
                if (here.isSame(key)
                        && (move.isEmpty()
                                || (!next.isEmpty()
                                        && here.term(next.get(0).move()).equals(key.term(move.get())))))
                    return Optional.of(at);
                if (next.isEmpty()) return Optional.empty();
            }
        }
    }

    public static GameFilter of(String words) {
        return new GameFilter(words, "", Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    public GameFilter at(Position position, Optional<Move> move) {
        return new GameFilter(words, tag, study, game, result, Optional.of(new Visit(position, move)));
    }

    public GameFilter in(long studyId) {
        return new GameFilter(words, tag, Optional.of(studyId), game, result, visit);
    }
}
