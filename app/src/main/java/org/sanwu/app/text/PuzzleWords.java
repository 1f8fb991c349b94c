package org.sanwu.app.text;

import java.util.List;
import java.util.StringJoiner;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.composing.EarlierMove;
import org.sanwu.puzzles.composing.Report;
import org.sanwu.puzzles.composing.ReportEntry;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.BuiltIn;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzleSet;
import org.sanwu.puzzles.sets.SetCheck;
import org.sanwu.puzzles.training.Pupil;

/** Goals, verdicts and objections in the user's language, the same in the window and on the command line. */
public final class PuzzleWords {
    private PuzzleWords() {}

    /** The task, such as "White to play and win in 3". */
    public static String task(Side side, Goal goal) {
        return switch (goal.kind()) {
            case WIN -> Text.of("puzzles.task.win", side);
            case WIN_IN -> Text.of("puzzles.task.winIn", side, goal.moves());
            case DRAW -> Text.of("puzzles.task.draw", side, goal.moves());
            case TAKE -> Text.of("puzzles.task.take", side, goal.moves());
            case SAFE -> Text.of("puzzles.task.safe", side, goal.moves());
            case GAIN -> Text.of("puzzles.task.gain", side, goal.moves());
            case KEEP -> Text.of("puzzles.task.keep", side);
            case QUICKEST, MARKED -> ask(Text.language(), side, goal);
        };
    }

    /** As for its goal, but it says which result is to be kept. */
    public static String task(Puzzle puzzle) {
        if (puzzle.goal().equals(Goal.KEEP)) {
            if (puzzle.themes().contains(Theme.ONLY_WIN)) return Text.of("puzzles.task.keepWin", puzzle.side());
            if (puzzle.themes().contains(Theme.DEFENCE)) return Text.of("puzzles.task.keepDraw", puzzle.side());
        }
        return task(puzzle.side(), puzzle.goal());
    }

    /** The goal alone, such as "Win in 3". */
    public static String goal(Goal goal) {
        return switch (goal.kind()) {
            case WIN -> Text.of("puzzles.goal.win");
            case WIN_IN -> Text.of("puzzles.goal.winIn", goal.moves());
            case DRAW -> Text.of("puzzles.goal.draw");
            case TAKE -> Text.of("puzzles.goal.take", goal.moves());
            case SAFE -> Text.of("puzzles.goal.safe");
            case GAIN -> Text.of("puzzles.goal.gain", goal.moves());
            case KEEP, QUICKEST, MARKED -> Text.describe(goal.kind());
        };
    }

    /** A question that states the goal. */
    public static String ask(Language language, Side side, Goal goal) {
        return switch (goal.kind()) {
            case MARKED -> language.text("publish.ask.result", side);
            case KEEP -> language.text("publish.ask.keep", side);
            case WIN -> language.text("publish.ask.toEnd", side);
            case DRAW -> language.text("publish.ask.draw", side, goal.moves());
            case QUICKEST -> language.text("publish.ask.quickest", side);
            case WIN_IN -> language.text("publish.ask.win", side, goal.moves());
            case TAKE -> language.text("publish.ask.take", side, goal.moves());
            case GAIN -> language.text("publish.ask.gain", side, goal.moves());
            case SAFE -> language.text("publish.ask.safe", side, side.other());
        };
    }

    /** What is proved of this side's move, as a sentence that names it. */
    public static String verdict(Verdict verdict, Side side) {
        return verdict(Text.language(), Text.of("verdict.move", verdict.move()), verdict, side);
    }

    /** The same with another subject, such as "It". */
    public static String verdict(Language language, String subject, Verdict verdict, Side side) {
        return language.text(Language.key(verdict.kind()), verdict.moves(), side.other(), subject);
    }

    /** The verdict, and then the reply that punishes a mistake in words and in notation, with what follows it. */
    public static String explanation(Language language, Position position, Verdict verdict) {
        Side side = position.turn();
        String ruling = verdict(language, language.text("verdict.move", verdict.move()), verdict, side);
        if (verdict.refutation().isEmpty()) return ruling;
        Position after = position.playUnchecked(verdict.move());
        Move reply = verdict.refutation().get(0);
        String words = new MoveWords(language).of(after, reply);
        Point to = reply.to();
        String key = "verdict.reply";
        if (after.turn() == side) key = "verdict.goesOn";
        else if (reply.takes().isEmpty() && to != null && (Glance.targets(after, side) & to.bit()) != 0)
            key = "verdict.blocks";
        else if (reply.takes().isEmpty()
                && Integer.bitCount(Glance.targets(after.playUnchecked(reply), side.other())) > 1)
            key = "verdict.forks";
        // The words for a plain placement are its notation already.
        String named =
                reply.isSlide() || !reply.takes().isEmpty() ? language.text("verdict.named", words, reply) : words;
        String told = language.text(key, ruling, after.turn(), named);
        return verdict.refutation().size() == 1
                ? told
                : language.text("verdict.line", told, line(position, verdict.line()));
    }

    /** Why a claim about this position is not accepted, with the refutation. */
    public static String objection(Position position, Objection objection) {
        if (objection instanceof Objection.Unproved unproved) return Text.describe(unproved.fault());
        Objection.Refuted refuted = (Objection.Refuted) objection;
        String verdict = verdict(refuted.verdict(), position.turn());
        String why = refuted.goalFails()
                ? Text.of("puzzles.false.goal", verdict)
                : Text.of("puzzles.false.solution", verdict);
        return refuted.line().size() == 1 ? why : Text.of("puzzles.false.line", why, line(position, refuted.line()));
    }

    /** A puzzle that an import or a check has turned down, with its number in the file. */
    public static String rejection(SetCheck.Rejection rejection) {
        Chapter chapter = rejection.chapter();
        String number = Integer.toString(rejection.number());
        String why = objection(chapter.start(), rejection.objection());
        return chapter.title().isEmpty()
                ? Text.of("puzzles.rejected", number, why)
                : Text.of("puzzles.rejectedTitled", number, chapter.title(), why);
    }

    /** Moves with their numbers, such as {@code 1. a1-a4 b2-b4 2. a4-a7}. */
    public static String line(Position start, List<Move> moves) {
        StringJoiner text = new StringJoiner(" ");
        Place at =
                Place.root(Chapter.of("", start).addLine(MovePath.ROOT, moves).root());
        for (int i = 0; i < moves.size(); i++) {
            int before = at.moveNumber();
            at = at.child(0);
            text.add(at.moveNumber() == before ? at.move().toString() : at.numberedMove());
        }
        return text.toString();
    }

    /** One line of a soundness report on this position. */
    public static String finding(Position position, ReportEntry finding) {
        String line = line(position, finding.line());
        return finding.length() == 0 ? line : Text.of("puzzles.winsIn", line, finding.length());
    }

    /** The value of a study, or that none is proved. */
    public static String value(Report report) {
        return report.value().map(Text::describe).orElseGet(() -> Text.of("puzzles.noValue"));
    }

    /** The value of the position in which the move was played. */
    public static String value(EarlierMove earlier) {
        return earlier.value().map(Text.values()::brief).orElseGet(() -> Text.of("composing.retro.noValue"));
    }

    public static String name(PuzzleSet set) {
        if (set.builtIn()) return name(BuiltIn.withId(set.id()).orElseThrow());
        return set.title().isEmpty() ? Text.of("puzzles.untitled") : set.title();
    }

    public static String name(BuiltIn set) {
        return set.isLadder() ? Text.describe(set.game()) : Text.of("puzzles.endgames", set.game());
    }

    public static String name(Pupil pupil) {
        return pupil.name().isEmpty() ? Text.of("puzzles.me") : pupil.name();
    }

    /** Where a stored puzzle is. */
    public static String place(PuzzleLibrary.Entry entry) {
        return Text.of("puzzles.place", Integer.toString(entry.number()), name(entry.set()));
    }
}
