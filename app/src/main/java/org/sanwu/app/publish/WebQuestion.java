package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Question;

/** Works out all that a web page needs to ask one question: the verdict on each legal move, and why others are not. */
record WebQuestion(Place place, Question question, AnswerKey key, Wording wording, Album album) {
    /** Beyond this many legal moves, a wrong one gets no picture of its own. */
    private static final int MOST_PICTURED = 64;

    /** The question's fields; {@code nodes} gives the page's number for each of the author's moves. */
    Map<String, Object> fields(Map<Move, Integer> nodes) {
        return Json.object(
                "prompt", Markdown.html(wording.prompt(question, place.position())),
                "hint", Markdown.html(question.hint()),
                "solution", wording.solution(place.position(), key),
                "answers",
                        key.answers().stream()
                                .map(answer -> answer(answer, nodes))
                                .toList(),
                "halfway", halfway(),
                "refusals", refusals());
    }

    private Map<String, Object> answer(Verdict answer, Map<Move, Integer> nodes) {
        Move move = answer.move();
        int node = nodes.getOrDefault(move, -1);
        boolean pictured = node < 0 && (answer.passes() || key.answers().size() <= MOST_PICTURED);
        return Json.object(
                "from", Objects.toString(move.from(), ""),
                "to", Objects.toString(move.to(), ""),
                "takes", move.takes(),
                "right", answer.passes(),
                "node", node,
                "picture", album.add(pictured ? Illustrations.after(place, answer) : Illustrations.of(place)),
                "verdict",
                        new Html()
                                .element("p", "head", wording.headline(answer))
                                .markup(Markdown.html(wording.reply(place, question, answer))));
    }

    /** The pictures of the moves that have been made and still have to take. */
    private Map<Move, Integer> halfway() {
        Map<Move, Integer> pictures = new LinkedHashMap<>();
        for (Move stem : takingMoves()) {
            Point from = stem.from();
            Setup setup = place.position().setup();
            Setup moved = (from == null ? setup : setup.with(from, Stone.NONE))
                    .with(Objects.requireNonNull(stem.to()), Stone.of(setup.turn()));
            pictures.put(
                    stem,
                    album.add(Diagram.of(moved)
                            .viewedAs(Illustrations.of(place).view())
                            .without(Detail.PRISONERS)
                            .withLastMove(stem)));
        }
        return pictures;
    }

    private List<Move> takingMoves() {
        return key.answers().stream()
                .map(Verdict::move)
                .filter(move -> move.to() != null && !move.takes().isEmpty())
                .map(move -> move.taking(List.of()))
                .distinct()
                .toList();
    }

    /** The tries that only a ban or protection forbids, which a pupil cannot be expected to see. */
    private Map<Move, String> refusals() {
        Position position = place.position();
        Board board = position.board();
        List<Move> tries = new ArrayList<>();
        for (Point from : board.points(position.stones(position.turn()))) {
            for (Point to : board.points(board.neighbours(from.index()))) tries.add(Move.slide(from, to));
        }
        for (Point enemy : board.points(position.stones(position.turn().other()))) {
            tries.add(Move.take(enemy));
            for (Move stem : takingMoves()) tries.add(stem.taking(List.of(enemy)));
        }
        Map<Move, String> refusals = new LinkedHashMap<>();
        for (Move move : tries) {
            position.refusal(move)
                    .filter(fault -> fault.reason() == MoveFault.BANNED || fault.reason() == MoveFault.PROTECTED)
                    .ifPresent(fault -> refusals.put(move, wording.language().describe(fault)));
        }
        return refusals;
    }
}
