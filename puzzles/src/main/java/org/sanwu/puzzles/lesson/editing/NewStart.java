package org.sanwu.puzzles.lesson.editing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * A chapter replayed from another start position. It keeps its title, its text and every move that is still legal. If
 * just one stone was moved, the moves that slide it or take it follow it to its new point. Places are those of the
 * chapter as it was.
 *
 * @param lost the first move of each branch that is gone
 * @param unanswered the questions that are still there but have lost all the author's answers
 */
public record NewStart(Chapter chapter, List<Place> lost, List<Followed> followed, List<Place> unanswered) {
    /** A move that now names the moved stone's new point. */
    public record Followed(Place old, Move now) {}

    /** Where the moved stone stood and where it stands, until it slides or is taken. */
    private record Shift(Point from, Point to) {
        static Optional<Shift> between(Setup old, Setup now) {
            List<Point> changed = old.rules().board().points().stream()
                    .filter(point -> old.at(point) != now.at(point))
                    .toList();
            if (changed.size() != 2) return Optional.empty();
            return Stream.of(new Shift(changed.get(0), changed.get(1)), new Shift(changed.get(1), changed.get(0)))
                    .filter(shift -> now.at(shift.from) == Stone.NONE
                            && old.at(shift.to) == Stone.NONE
                            && old.at(shift.from) == now.at(shift.to))
                    .findFirst();
        }

        Move applyTo(Move move) {
            return new Move(
                    from.equals(move.from()) ? to : move.from(),
                    move.to(),
                    move.takes().stream()
                            .map(take -> take.equals(from) ? to : take)
                            .toList());
        }
    }

    /** The moves that are still to be replayed after one node. */
    private record Level(Iterator<Place> moves, Optional<Shift> shift) {}

    public NewStart {
        lost = List.copyOf(lost);
        followed = List.copyOf(followed);
        unanswered = List.copyOf(unanswered);
    }

    public static NewStart of(Chapter old, Position start) {
        TreeBuilder tree = new TreeBuilder(start);
        Annotations opening = old.root().annotations();
        if (!start.board().equals(old.start().board())) {
            tree.annotate(none -> opening.withMarks(List.of()));
            return new NewStart(
                    old.withRoot(tree.build()),
                    old.top().children(),
                    List.of(),
                    Question.at(old.top()).isPresent() && old.root().size() > 1 ? List.of(old.top()) : List.of());
        }
        List<Place> lost = new ArrayList<>();
        List<Followed> followed = new ArrayList<>();
        List<Place> unanswered = new ArrayList<>();
        Deque<Level> open = new ArrayDeque<>();
        tree.annotate(none -> opening);
        open.push(level(old.top(), start, Shift.between(old.start().setup(), start.setup()), unanswered));
        while (!open.isEmpty()) {
            Level level = open.getFirst();
            if (!level.moves.hasNext()) {
                open.pop();
                if (!open.isEmpty()) tree.back();
                continue;
            }
            Place place = level.moves.next();
            Move move = replayed(place, tree.position(), level.shift).orElse(null);
            if (move == null) {
                lost.add(place);
                continue;
            }
            if (!move.equals(place.move())) followed.add(new Followed(place, move));
            tree.play(move).annotate(notes -> notes.merge(place.annotations()));
            Optional<Shift> still =
                    level.shift.filter(shift -> shift.applyTo(place.move()).equals(place.move()));
            open.push(level(place, tree.position(), still, unanswered));
        }
        return new NewStart(old.withRoot(tree.build()), lost, followed, unanswered);
    }

    /** The first move after a question counts as its answer, so an answer that is left must come before the wrong moves. */
    private static Level level(Place place, Position now, Optional<Shift> shift, List<Place> unanswered) {
        List<Place> moves = new ArrayList<>(place.children());
        if (Question.at(place).isPresent() && !moves.isEmpty()) {
            moves.stream()
                    .filter(move -> Question.isAnswer(move)
                            && replayed(move, now, shift).isPresent())
                    .findFirst()
                    .ifPresentOrElse(answer -> moves.add(0, moves.remove(answer.index())), () -> unanswered.add(place));
        }
        return new Level(moves.iterator(), shift);
    }

    private static Optional<Move> replayed(Place place, Position now, Optional<Shift> shift) {
        return Stream.concat(Stream.of(place.move()), shift.map(moved -> moved.applyTo(place.move())).stream())
                .filter(now::isLegal)
                .findFirst();
    }

    /** Every move that is gone. */
    public Stream<Place> lostMoves() {
        return lost.stream().flatMap(Place::stream);
    }
}
