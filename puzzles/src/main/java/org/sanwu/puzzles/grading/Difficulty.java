package org.sanwu.puzzles.grading;

import java.util.List;
import java.util.Set;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Theme;

/**
 * Rates a puzzle from its length, its crowd of stones, and how well its right moves hide. The weights are a judgement, and are not fitted
 * to any solvers' results.
 */
final class Difficulty {

    private static final int PER_MOVE = 110;
    private static final int PER_BIT_OF_KEY = 130;
    private static final int PER_LATER_BIT = 60;
    private static final int PER_STONE = 12;
    private static final int SACRIFICE = 150;
    private static final int BAN = 150;
    private static final int MOST = 2800;

    private Difficulty() {}

    static int of(Judge judge, List<Ply> line, Set<Theme> themes) {
        List<Ply> own =
                line.stream().filter(ply -> ply.mover() == line.get(0).mover()).toList();
        double rating = base(line.get(0).left())
                + PER_MOVE * (own.size() - 1)
                + (themes.contains(Theme.SACRIFICE) ? SACRIFICE : 0);
        Setup start = line.get(0).before().setup();
        if (!start.bans().isEmpty() && themes.contains(Theme.TWO_STEP_LIMIT)) rating += BAN;
        rating += PER_STONE * Math.max(0, Integer.bitCount(start.white() | start.black()) - 2 * Material.LEAST);
        for (int i = 0; i < own.size(); i++)
            rating += (i == 0 ? PER_BIT_OF_KEY : PER_LATER_BIT) * surprise(judge, own.get(i));
        return (int) Math.min(MOST, Math.round(rating / 10) * 10);
    }

    /** What it takes to see the goal met at all. A defence is one move, but looks as far ahead as the threat. */
    private static int base(Goal goal) {
        return switch (goal.kind()) {
            case TAKE -> 400;
            case SAFE -> 450 + 300 * (goal.moves() - 1);
            case GAIN -> goal.moves() == 1 ? 650 : 300 + 110 * goal.moves();
            case KEEP, QUICKEST -> 1400;
            case WIN, WIN_IN, DRAW, MARKED -> 500;
        };
    }

    /** The bits of luck needed to draw a solution from the moves that look at least as good as the best-looking one. */
    private static double surprise(Judge judge, Ply ply) {
        Position position = ply.before();
        List<Move> solutions = judge.solutions(position, ply.left());
        List<Move> candidates = Glance.asTemptingAs(position, solutions);
        long right = candidates.stream().filter(solutions::contains).count();
        return StrictMath.log((double) candidates.size() / right) / StrictMath.log(2);
    }
}
