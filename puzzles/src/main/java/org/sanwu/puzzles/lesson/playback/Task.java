package org.sanwu.puzzles.lesson.playback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.judging.Defence;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * A lesson's question in the middle of being answered against the best defence, the same in the window, in the web page
 * and when homework is marked. It is done when its goal is met, or where the lesson asks a further question.
 *
 * @param asked the question's place
 * @param line the moves of both sides since then
 * @param written the lesson's node after that line, if it has one
 * @param left what the pupil still has to do
 */
public record Task(Place asked, MovePath line, Position position, Optional<Place> written, Optional<Goal> left) {
    /** The verdict on every move, and the right one that a hint or a shown answer gives away. */
    public record Answers(AnswerKey key, Optional<Move> best) {}

    /**
     * What came of one move.
     *
     * @param reply the defence against a move that passed
     * @param next the same task again if it did not pass
     */
    public record Step(Task before, Verdict verdict, List<Move> reply, Task next) {
        /** Just after the pupil's move, be it right or wrong. */
        public Task moved() {
            return before.after(verdict.move());
        }

        /**
         * The author's answer, if it ends the line and the pupil has only chosen other stones to take, which its comment
         * does not name. What the author says of it then holds for the pupil's move too.
         */
        public Optional<Place> twin() {
            Move played = verdict.move();
            if (!verdict.passes()
                    || !next.isDone()
                    || played.to() == null
                    || moved().written.isPresent()) return Optional.empty();
            return before.written
                    .flatMap(place -> place.children().stream().findFirst())
                    .filter(own -> own.node().children().isEmpty()
                            && own.move().taking(played.takes()).equals(played)
                            && own.move().takes().stream()
                                    .noneMatch(
                                            stone -> own.annotations().after().contains(stone.toString())));
        }

        /** What the board shows in the end. */
        public Task shown() {
            return verdict.passes() ? next : moved();
        }
    }

    public static Task of(Place asked) {
        Optional<Goal> goal = Optional.of(Question.at(asked).orElseThrow().goal());
        return new Task(asked, MovePath.ROOT, asked.position(), Optional.of(asked), goal);
    }

    public Question question() {
        return Question.at(asked).orElseThrow();
    }

    /** The pupil's. */
    public Side side() {
        return asked.position().turn();
    }

    public boolean isDone() {
        return left.isEmpty();
    }

    /** Judges every legal move, which may take seconds beyond the tables. */
    public Answers answers(Judge judge) {
        AnswerKey judged =
                line.isRoot() ? AnswerKey.of(asked, judge) : AnswerKey.of(true, position, move -> verdict(judge, move));
        AnswerKey key = new AnswerKey(
                judged.proved(), judged.answers().stream().map(this::asWritten).toList());
        return new Answers(key, best(judge, key));
    }

    /** Judges one legal move as {@link #answers} does, but most often without judging the others. */
    public Verdict verdict(Judge judge, Move move) {
        Optional<Verdict> ruling = Judge.ifDecided(() -> judge.judge(position, left.orElseThrow(), move));
        if (!line.isRoot()) return asWritten(ruling.orElse(Verdict.of(move, Verdict.Kind.NOT_ASKED, 0)));
        // One undecided move leaves the whole key to the author, so a ruling stands alone only where the two agree.
        boolean marked = AnswerKey.marked(asked).answer(move).passes();
        return asWritten(ruling.filter(marked ? Verdict::passes : Verdict::isMistake)
                .orElseGet(() -> AnswerKey.of(asked, judge).answer(move)));
    }

    /** Where the lesson goes on after a mistake, its reply is the one to name, since the board will play it. */
    private Verdict asWritten(Verdict verdict) {
        return written.flatMap(place -> place.child(verdict.move()))
                .filter(wrong -> verdict.isMistake() && !wrong.node().children().isEmpty())
                .map(wrong -> verdict.refutedBy(List.of(wrong.child(0).move())))
                .orElse(verdict);
    }

    private Optional<Move> best(Judge judge, AnswerKey key) {
        // Where any win will do, only a quickest one is sure to lead to the end.
        List<Move> quickest = key.proved() && left.equals(Optional.of(Goal.WIN))
                ? Judge.ifDecided(() -> judge.bestSolutions(position, Goal.WIN)).orElse(List.of())
                : List.of();
        Optional<Move> authors =
                written.flatMap(place -> place.children().stream().findFirst().map(Place::move));
        return key.answers().stream()
                .filter(Verdict::passes)
                .min(Comparator.comparing((Verdict right) -> !quickest.contains(right.move()))
                        .thenComparing(right -> !authors.equals(Optional.of(right.move())))
                        .thenComparing(Verdict::kind))
                .map(Verdict::move);
    }

    /** Plays a judged move and the defence. A task ends with a right move after which too little can be proved. */
    public Step answer(Judge judge, Verdict verdict) {
        if (!verdict.passes()) return new Step(this, verdict, List.of(), this);
        Task next = after(verdict.move());
        Optional<List<Move>> defence = next.isDone()
                ? Optional.empty()
                : Judge.ifDecided(() -> defence(judge, verdict.move())).flatMap(found -> found);
        if (defence.isEmpty()) next = new Task(asked, next.line, next.position, next.written, Optional.empty());
        List<Move> reply = new ArrayList<>();
        for (Move move : defence.orElse(List.of())) {
            if (next.isDone()) break;
            reply.add(move);
            next = next.after(move);
        }
        return new Step(this, verdict, List.copyOf(reply), next);
    }

    /** The author's defence if none lasts longer, for then its comments are met; else the longest. */
    private Optional<List<Move>> defence(Judge judge, Move move) {
        Goal goal = left.orElseThrow();
        Task moved = after(move);
        if (!judge.meets(position, goal, move) || (goal.equals(Goal.WIN) && !hasLength(judge, moved.position)))
            return Optional.empty();
        Optional<MovePath> authors = moved.writtenDefence();
        if (goal.isDraw() && authors.isPresent()) return authors.map(MovePath::moves);
        List<Defence> best = goal.isDraw()
                ? judge.opponent().serious(position, goal, move, line.positions(asked.position()))
                : judge.opponent().longest(position, goal, move);
        return authors.filter(own -> isAmong(own.end(moved.position), best))
                .map(MovePath::moves)
                .or(() -> Optional.of(best.get(0).moves()));
    }

    private static boolean isAmong(Position reached, List<Defence> defences) {
        return defences.stream()
                .anyMatch(other -> Mirrors.canonical(other.position()).equals(Mirrors.canonical(reached)));
    }

    private static boolean hasLength(Judge judge, Position won) {
        return judge.values()
                .measure(won, Values.Effort.SURVEY)
                .filter(Proof::isExact)
                .isPresent();
    }

    private Optional<MovePath> writtenDefence() {
        if (written.isEmpty()) return Optional.empty();
        MovePath moves = MovePath.ROOT;
        for (Place at = written.get(); at.position().turn() != side(); at = at.child(0)) {
            if (at.node().children().isEmpty()) return Optional.empty();
            moves = moves.then(at.child(0).move());
        }
        return Optional.of(moves);
    }

    /** After one legal move of either side. */
    public Task after(Move move) {
        MovePath longer = line.then(move);
        Position after = position.playUnchecked(move);
        Optional<Place> held = written.flatMap(place -> place.child(move));
        Optional<Goal> rest = leftAfter(longer).or(() -> left.filter(goal -> canBeTakenBack(longer, after)));
        return new Task(asked, longer, after, held, held.flatMap(Question::at).isPresent() ? Optional.empty() : rest);
    }

    private Optional<Goal> leftAfter(MovePath moves) {
        return question().goal().after(asked.position(), moves.moves());
    }

    /** A stone is not won while the defence can win one in return. */
    private boolean canBeTakenBack(MovePath moves, Position at) {
        return question().goal().kind() == Goal.Kind.GAIN
                && at.turn() != side()
                && at.legalMoves().stream()
                        .anyMatch(reply -> leftAfter(moves.then(reply)).isPresent()
                                || canBeTakenBack(moves.then(reply), at.playUnchecked(reply)));
    }
}
