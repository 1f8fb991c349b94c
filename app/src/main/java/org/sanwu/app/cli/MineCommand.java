package org.sanwu.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.mining.Harvest;
import org.sanwu.puzzles.mining.MiningPlan;
import org.sanwu.puzzles.mining.Origin;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzlePgn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "mine")
final class MineCommand extends SanwuCommand {
    private static final int MOST_EFFORT = 100;

    @Parameters(paramLabel = "RULES", descriptionKey = "rules")
    String rulesName = "";

    @Option(names = "--count", paramLabel = "N")
    int count = 20;

    @Option(names = "--theme", paramLabel = "T")
    @Nullable
    String theme;

    @Option(names = "--level", paramLabel = "L")
    @Nullable
    Level level;

    @Option(names = "--query", paramLabel = "Q")
    String query = "";

    @Option(names = "--seed", paramLabel = "S")
    long seed = 1;

    @Option(names = "--from", paramLabel = "SOURCE", split = ",")
    List<Origin> from = new ArrayList<>();

    @Option(names = "--effort", paramLabel = "N")
    int effort = 1;

    @Override
    int run() {
        CliFault.requireRange("--count", count, 1, MiningPlan.MOST_PUZZLES);
        CliFault.requireRange("--effort", effort, 1, MOST_EFFORT);
        Rules rules = Notation.rules(rulesName);
        Theme wanted = theme == null ? null : Theme.parse(theme);
        Harvest harvest = new MiningPlan(rules, Set.copyOf(from), query, wanted, level, count, seed, effort)
                .mine(folder(), monitor());
        List<Puzzle> puzzles = harvest.puzzles();
        if (tsv()) {
            Judge judge = new Judge(values());
            puzzles.forEach(puzzle -> row(judge, puzzle));
        } else if (!puzzles.isEmpty()) {
            // The title is notation, so that the bytes do not depend on the language.
            String title = rules + (wanted == null ? "" : " " + wanted) + " #" + seed;
            out().print(Pgn.write(PuzzlePgn.study(title, puzzles, harvest.games())));
        }
        if (puzzles.size() < count) tell(Text.of("puzzles.mine.short", puzzles.size(), count));
        return puzzles.isEmpty() ? FAILED : DONE;
    }

    private void row(Judge judge, Puzzle puzzle) {
        Goal goal = puzzle.goal();
        String aim = switch (goal.kind()) {
            case WIN, WIN_IN -> "win";
            case DRAW -> "draw";
            case TAKE, GAIN -> "take";
            case SAFE -> "safe";
            case KEEP, QUICKEST, MARKED -> "keep";
        };
        Object plies = aim.equals("take") ? puzzle.solution().size() : "-";
        if (goal.isWin())
            plies = judge.values()
                    .winWithin(puzzle.position(), puzzle.side(), goal.equals(Goal.WIN) ? Goal.MOST_MOVES : goal.moves())
                    .orElseThrow()
                    .plies();
        row(puzzle.position(), aim, plies, puzzle.solutionText(), Theme.join(puzzle.themes()), puzzle.rating());
    }
}
