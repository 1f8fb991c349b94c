package org.sanwu.app.publish.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.publish.Narration;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.playback.Task;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * Plays out the tasks of a web page beforehand. A turn is a position in which the pupil is to move, with the verdict on
 * every legal move there. The author's lines and one right line are always whole; other right moves are followed
 * as far as a budget allows.
 */
final class Turns {
    private static final int NONE = -1;

    private final Narration narration;
    private final Judge judge;
    private final Album album;
    private final Texts texts;
    private final List<Map<String, Object>> turns = new ArrayList<>();
    private final Numbered<Move> moves = new Numbered<>();
    private final Numbered<Map<String, Object>> verdicts = new Numbered<>();
    private final Numbered<Map<String, Object>> replies = new Numbered<>();

    private record Situation(Position position, Optional<Goal> left, Optional<MovePath> written) {}

    /** One legal move, and the numbers of the move, its verdict and its reply, once they are known. */
    private record Answer(Task task, Verdict verdict, List<Integer> numbers, int order) {}

    Turns(Narration narration, Judge judge, Album album, Texts texts) {
        this.narration = narration;
        this.judge = judge;
        this.album = album;
        this.texts = texts;
    }

    /** Adds the task at a stop, with about so many verdicts at most, and returns the number of its first turn. */
    int add(int stop, int budget) {
        return new Tree(stop).grow(budget);
    }

    Map<String, Object> fields() {
        return Json.object(
                "turns", Json.table(turns),
                "moves", moves.all().stream().map(Move::toString).toList(),
                "verdicts", Json.table(verdicts.all()),
                "replies", Json.table(replies.all()));
    }

    private final class Tree {
        private final int stop;
        private final Map<Situation, Integer> known = new HashMap<>();
        private final Queue<Answer> waiting = new PriorityQueue<>(
                Comparator.comparing((Answer right) -> right.verdict().kind())
                        .thenComparingInt(right -> right.task().line().length())
                        .thenComparingInt(Answer::order));
        private int judged;

        Tree(int stop) {
            this.stop = stop;
        }

        int grow(int budget) {
            int first = turn(Task.of(narration.tour().stop(stop).place()));
            while (!waiting.isEmpty()) {
                if (judged < budget) follow(waiting.remove());
                else leave(waiting.remove());
            }
            return first;
        }

        private int turn(Task task) {
            judge.values().monitor().throwIfCancelled();
            Situation situation =
                    new Situation(task.position(), task.left(), task.written().map(Place::path));
            Integer earlier = known.putIfAbsent(situation, turns.size());
            if (earlier != null) return earlier;
            int number = turns.size();
            Task.Answers answers = task.answers(judge);
            List<Answer> all = answers.key().answers().stream()
                    .map(verdict -> new Answer(task, verdict, new ArrayList<>(), judged++))
                    .toList();
            List<Move> legal = task.position().legalMoves();
            turns.add(Json.object(
                    "scene", album.scene(Illustrations.of(task)),
                    "prompt", texts.markdown(narration.prompt(task)),
                    "hint", texts.markdown(narration.hint(task, answers)),
                    "solution", texts.markdown(narration.solution(task, answers)),
                    "best", answers.best().map(legal::indexOf).orElse(NONE),
                    "refusals", refusals(task.position(), legal),
                    "answers", all.stream().map(Answer::numbers).toList()));
            for (Answer answer : all) {
                Verdict verdict = answer.verdict();
                if (verdict.passes()
                        && !answers.best().equals(Optional.of(verdict.move()))
                        && leavesLesson(task.after(verdict.move()))) waiting.add(answer);
                else follow(answer);
            }
            return number;
        }

        private boolean leavesLesson(Task moved) {
            return !moved.isDone() && moved.written().isEmpty();
        }

        private void follow(Answer answer) {
            Task.Step step = answer.task().answer(judge, answer.verdict());
            Verdict verdict = step.verdict();
            Narration.Feedback feedback = narration.feedback(stop, step);
            boolean goesOn = verdict.passes() && !step.next().isDone();
            // The script can make one move on the turn's scene by itself.
            boolean drawn =
                    goesOn || !step.reply().isEmpty() || step.shown().written().isPresent();
            Map<String, Object> row = row(
                    goesOn ? "on" : verdict.passes() ? "done" : verdict.isSlow() ? "slow" : "wrong",
                    feedback.headline(),
                    feedback.comment(),
                    feedback.reason());
            if (drawn) row.put("scene", album.scene(Illustrations.of(step.shown())));
            if (goesOn) {
                row.put("turn", turn(step.next()));
            } else {
                OptionalInt next = narration.tour().after(stop, step);
                row.put("next", next.orElse(NONE));
                if (verdict.passes()) row.put("onward", texts.plain(narration.onward(stop, next)));
            }
            row.put("defence", defence(step));
            enter(answer, row, verdict.reply(step.before().position()), feedback.reply());
        }

        /** A right move that the page cannot follow: it goes on with its own, unless that is the quicker one. */
        private void leave(Answer answer) {
            Language language = narration.language();
            Task task = answer.task();
            Map<String, Object> row;
            if (answer.verdict().kind() == Verdict.Kind.RIGHT) {
                row = row("other", language.text("pupil.right"), "", language.text("pupil.asGood"));
            } else {
                String reason =
                        language.sentences(narration.reason(task, answer.verdict()), language.text("pupil.quicker"));
                row = row("slow", language.text("pupil.nearly"), "", reason);
            }
            enter(answer, row, Optional.empty(), "");
        }
    }

    private Map<String, Object> row(String kind, String headline, String comment, String reason) {
        return Json.object(
                "kind",
                kind,
                "headline",
                texts.plain(headline),
                "comment",
                texts.markdown(comment),
                "reason",
                texts.plain(reason),
                "scene",
                NONE,
                "turn",
                NONE,
                "next",
                NONE,
                "onward",
                0,
                "defence",
                List.of());
    }

    private void enter(Answer answer, Map<String, Object> verdict, Optional<Move> punishment, String words) {
        Map<String, Object> reply =
                Json.object("move", punishment.map(moves::number).orElse(NONE), "text", texts.plain(words));
        answer.numbers()
                .addAll(List.of(
                        moves.number(answer.verdict().move()), verdicts.number(verdict), replies.number(reply)));
    }

    /** Each move of the defence by its place among the legal ones, as a hand-in code names it. */
    private static List<Integer> defence(Task.Step step) {
        List<Integer> places = new ArrayList<>();
        Position at = step.moved().position();
        for (Move move : step.reply()) {
            places.add(at.legalMoves().indexOf(move));
            at = at.playUnchecked(move);
        }
        return places;
    }

    /** Why a slide is banned, and under {@code xd6} why a stone is protected. The script sees other reasons itself. */
    private Map<Move, Integer> refusals(Position position, List<Move> legal) {
        Board board = position.board();
        Map<Move, Integer> refusals = new LinkedHashMap<>();
        for (Point from : board.points(position.stones(position.turn()))) {
            for (Point to : board.points(board.neighbours(from.index()))) {
                Move slide = Move.slide(from, to);
                position.refusal(slide)
                        .filter(fault -> fault.reason() == MoveFault.BANNED)
                        .ifPresent(fault -> refusals.put(slide, texts.plain(narration.refusal(fault))));
            }
        }
        if (legal.stream().allMatch(move -> move.takes().isEmpty())) return refusals;
        for (Pattern pattern : position.formed(position.turn().other())) {
            for (Point stone : pattern.points())
                refusals.computeIfAbsent(
                        Move.take(stone),
                        unused -> texts.plain(narration.refusal(MoveFault.PROTECTED.with(stone, pattern))));
        }
        return refusals;
    }
}
