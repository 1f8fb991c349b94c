package org.sanwu.puzzles.sets;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.records.PuzzlePack;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** A puzzle as a PGN game: the tags {@code Goal}, {@code Themes} and {@code Rating}, and its solution as the moves. */
public final class PuzzlePgn {
    private static final String GOAL = "Goal";
    private static final String THEMES = "Themes";
    private static final String RATING = "Rating";

    private static final String REACHED = "Reached";

    private PuzzlePgn() {}

    /** A set, which must hold a puzzle, as the study to write. */
    public static Study study(String title, List<Puzzle> puzzles) {
        return study(title, puzzles, Map.of());
    }

    /** The same with the moves from the empty board that reach a puzzle, by its id. */
    public static Study study(String title, List<Puzzle> puzzles, Map<String, List<Move>> games) {
        return Study.of(
                title,
                puzzles.stream()
                        .map(puzzle -> chapter(puzzle, games.get(puzzle.id())))
                        .toList());
    }

    /** The study of a pack, with the most that can be proved as the goal of each chapter that states none. */
    static Study withGoals(Study pack, Judge judge) {
        return pack.withChapters(pack.chapters().stream()
                .map(chapter -> isPuzzle(chapter)
                        ? chapter
                        : judge.goalOf(chapter.start())
                                .map(goal -> chapter.withHeader(GOAL, goal.toString()))
                                .orElse(chapter))
                .toList());
    }

    /** Whether an import makes a set of it. A pack stays a study as well, for a set has no room for its words. */
    public static boolean yieldsSet(Study study) {
        return isSet(study) || PuzzlePack.isPack(study);
    }

    /** Whether every chapter is a puzzle, and there is nothing else to keep. */
    public static boolean isSet(Study study) {
        return !PuzzlePack.isPack(study) && study.chapters().stream().allMatch(PuzzlePgn::isPuzzle);
    }

    public static boolean isPuzzle(Chapter chapter) {
        return chapter.header(GOAL).isPresent();
    }

    private static Chapter chapter(Puzzle puzzle, @Nullable List<Move> game) {
        Chapter chapter = Chapter.of(puzzle.title(), puzzle.position())
                .addLine(MovePath.ROOT, puzzle.solution())
                .withHeader(GOAL, puzzle.goal().toString())
                .withHeader(THEMES, Theme.join(puzzle.themes()))
                .withHeader(RATING, Integer.toString(puzzle.rating()));
        return game == null
                ? chapter
                : chapter.withHeader(REACHED, MovePath.of(game).toString());
    }

    /** The puzzle as the chapter claims it to be, with the rating 0 if it gives none; throws if the goal is unreadable. */
    public static Puzzle claimed(Chapter chapter) {
        String rating = Typing.fold(chapter.header(RATING).orElse(""));
        return new Puzzle(
                chapter.start(),
                Goal.parse(chapter.header(GOAL).orElse("")),
                chapter.root().mainLine(),
                Theme.parseAll(chapter.header(THEMES).orElse("")),
                rating.matches("[1-3]?[0-9]{3}") ? Integer.parseInt(rating) : 0,
                chapter.title());
    }
}
