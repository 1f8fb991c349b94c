package org.sanwu.puzzles.lesson.playback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.fault.FaultException;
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
            return before.after(verdict);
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
        AnswerKey judged = line.isRoot()
                ? AnswerKey.of(asked, question(), judge)
                : new AnswerKey(
                        true,
                        position.legalMoves().stream()
                                .map(move -> verdict(judge, move))
                                .toList());
        AnswerKey key = new AnswerKey(
                judged.proved(), judged.answers().stream().map(this::asWritten).toList());
        return new Answers(key, best(judge, key));
    }

    /** Judges one legal move. */
    public Verdict verdict(Judge judge, Move move) {
        try {
            return asWritten(judge.judge(position, left.orElseThrow(), move));
        } catch (FaultException e) {
            if (!Judge.isUndecided(e)) throw e;
            return line.isRoot() ? answers(judge).key().answer(move) : Verdict.of(move, Verdict.Kind.NOT_ASKED, 0);
        }
    }

    /** Where the lesson goes on after a mistake, its reply is the one to name, since the board will play it. */
    private Verdict asWritten(Verdict verdict) {
        return written.flatMap(place -> place.child(verdict.move()))
                .filter(wrong -> verdict.isMistake() && !wrong.node().children().isEmpty())
                .map(wrong -> new Verdict(
                        verdict.move(),
                        verdict.kind(),
                        verdict.moves(),
                        List.of(wrong.child(0).move())))
                .orElse(verdict);
    }

    private Optional<Move> best(Judge judge, AnswerKey key) {
        // Where any win will do, only a quickest one is sure to lead to the end.
        List<Move> quickest = key.proved() && left.equals(Optional.of(Goal.WIN)) ? quickest(judge) : List.of();
        Optional<Move> authors =
                written.flatMap(place -> place.children().stream().findFirst().map(Place::move));
        return key.answers().stream()
                .filter(Verdict::passes)
                .min(Comparator.comparing((Verdict right) -> !quickest.contains(right.move()))
                        .thenComparing(right -> !authors.equals(Optional.of(right.move())))
                        .thenComparing(Verdict::kind))
                .map(Verdict::move);
    }

    private List<Move> quickest(Judge judge) {
        try {
            return judge.bestSolutions(position, Goal.WIN);
        } catch (FaultException e) {
            if (!Judge.isUndecided(e)) throw e;
            return List.of();
        }
    }

    /** Plays a judged move and the defence. A task ends with a right move after which too little can be proved. */
    public Step answer(Judge judge, Verdict verdict) {
        if (!verdict.passes()) return new Step(this, verdict, List.of(), this);
        Task next = after(verdict);
        Optional<List<Move>> defence = next.isDone() ? Optional.empty() : defence(judge, verdict.move(), next);
        if (defence.isEmpty())
            return new Step(
                    this,
                    verdict,
                    List.of(),
                    new Task(asked, next.line, next.position, next.written, Optional.empty()));
        List<Move> reply = new ArrayList<>();
        for (Move move : defence.get()) {
            if (next.isDone()) break;
            reply.add(move);
            next = next.afterReply(move);
        }
        return new Step(this, verdict, List.copyOf(reply), next);
    }

    /** The author's defence if none lasts longer, for then its comments are met; else the longest. */
    private Optional<List<Move>> defence(Judge judge, Move move, Task moved) {
        Goal goal = left.orElseThrow();
        try {
            if (!judge.meets(position, goal, move) || (goal.equals(Goal.WIN) && !hasLength(judge, moved.position)))
                return Optional.empty();
            Optional<Defence> authors = moved.writtenDefence();
            if (goal.isDraw())
                return Optional.of(authors.orElseGet(() -> judge.opponent()
                                .serious(position, goal, move, seen())
                                .get(0))
                        .moves());
            List<Defence> all = judge.opponent().defences(position, goal, move);
            return Optional.of(authors.filter(own -> all.stream()
                            .takeWhile(other -> other.lasts() == all.get(0).lasts())
                            .anyMatch(other ->
                                    Mirrors.canonical(other.position()).equals(Mirrors.canonical(own.position()))))
                    .orElse(all.get(0))
                    .moves());
        } catch (FaultException e) {
            if (!Judge.isUndecided(e)) throw e;
            return Optional.empty();
        }
    }

    private static boolean hasLength(Judge judge, Position won) {
        return judge.values()
                .measure(won, Values.Effort.SURVEY)
                .filter(Proof::isExact)
                .isPresent();
    }

    private Optional<Defence> writtenDefence() {
        if (written.isEmpty()) return Optional.empty();
        List<Move> moves = new ArrayList<>();
        Place at = written.get();
        while (at.position().turn() != side()) {
            if (at.node().children().isEmpty()) return Optional.empty();
            at = at.child(0);
            moves.add(at.move());
        }
        return Optional.of(new Defence(moves, at.position(), 0));
    }

    private Set<Position> seen() {
        Position at = asked.position();
        Set<Position> seen = new HashSet<>(Set.of(at));
        for (Move move : line.moves()) {
            at = at.playUnchecked(move);
            seen.add(at);
        }
        return seen;
    }

    /** After the pupil's move, before any defence. */
    public Task after(Verdict verdict) {
        return afterReply(verdict.move());
    }

    /** After one legal move of the defence. */
    public Task afterReply(Move move) {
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
