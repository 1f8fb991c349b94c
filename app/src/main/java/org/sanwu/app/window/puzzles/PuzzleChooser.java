package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.training.Logbook;

/** Lets another page pick puzzles from the sets, as for a lesson or a worksheet. */
public final class PuzzleChooser {
    private PuzzleChooser() {}

    /** Asks which puzzles, and hands them over unless the user cancels or selects none. It opens on a set of the game. */
    public static void choose(Workbench workbench, Game game, Consumer<List<Puzzle>> listener) {
        DataFolder folder = workbench.folder();
        workbench.jobs().quietly(monitor -> PuzzleLibrary.of(folder).sets()).onDone(sets -> {
            PuzzleGrid grid = new PuzzleGrid();
            PoolChooser pool = new PoolChooser(
                    workbench.settings(), "puzzles.chooserSet", puzzles -> grid.show(puzzles, Logbook.EMPTY));
            pool.fill(sets);
            Stream.concat(Stream.of(pool.set()), sets.stream())
                    .filter(set -> set.puzzles().stream()
                            .anyMatch(puzzle -> puzzle.position().rules().game() == game))
                    .findFirst()
                    .ifPresent(set -> pool.choose(set.id(), Optional.empty()));
            grid.show(pool.puzzles(), Logbook.EMPTY);
            JPanel form = Widgets.panel("insets 0, wrap, gapy 8, fill", "[fill]", "[][grow, fill]");
            form.add(pool, "split 2, w 340!, gapright 12");
            form.add(Widgets.muted(Text.of("trainer.choose.advice")), "wmin 0");
            form.add(Widgets.scroll(grid), "w 0:770, h 0:440");
            boolean agreed = Dialogs.form(workbench.window(), Text.of("trainer.choose"), form, Text.of("trainer.add"));
            if (agreed && !grid.isSelectionEmpty()) listener.accept(grid.getSelectedValuesList());
        });
    }
}
