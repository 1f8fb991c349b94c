package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.function.Function;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzleSet;

/** Background work that the Puzzles page and the composer's tools share. */
final class PuzzleJobs {
    /** The id of the set that takes the puzzles made with one click. */
    private static final String OWN_SET = "own";

    private PuzzleJobs() {}

    /** Makes a puzzle and adds it to the user's own set. */
    static void keep(Workbench workbench, Function<Judge, Puzzle> maker) {
        DataFolder folder = workbench.folder();
        PuzzleSet own = new PuzzleSet(OWN_SET, Text.of("composing.ownSet"), false, List.of());
        workbench
                .jobs()
                .start(Text.of("composing.making"), monitor -> {
                    Puzzle puzzle = maker.apply(new Judge(folder.values(monitor)));
                    PuzzleSet set = PuzzleLibrary.of(folder).edit(own, stored -> stored.with(List.of(puzzle)));
                    return Text.of(
                            "composing.made", PuzzleWords.name(set), PuzzleWords.task(puzzle.side(), puzzle.goal()));
                })
                .onDone(workbench.status()::flash);
    }
}
