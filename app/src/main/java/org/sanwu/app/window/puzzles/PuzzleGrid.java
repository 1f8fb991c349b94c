package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.Icon;
import javax.swing.JList;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.DiagramCell;
import org.sanwu.app.window.shell.look.DiagramCell.Face;
import org.sanwu.app.window.shell.look.DiagramCell.Line;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.PuzzleAttempt;

/** Puzzles as small diagrams, of which any number can be selected. */
final class PuzzleGrid extends JList<Puzzle> {
    private static final int SIZE = 132;

    private final Icon tick = Icons.CHECK.icon(14, Tone.WIN);
    private List<Puzzle> puzzles = List.of();
    private Set<String> solved = Set.of();

    PuzzleGrid() {
        Widgets.named(this, "puzzles", Text.of("trainer.puzzles"));
        DiagramCell.tiles(this, SIZE, 2, this::face);
    }

    /** Shows these puzzles, with a tick on those that the history has solved. The same puzzles stay selected. */
    void show(List<Puzzle> shown, Logbook history) {
        solved = history.attempts().stream()
                .filter(attempt -> attempt.grade() != Grade.MISSED)
                .map(PuzzleAttempt::puzzle)
                .collect(Collectors.toSet());
        if (!shown.equals(puzzles)) setListData(shown.toArray(Puzzle[]::new));
        puzzles = shown;
        repaint();
    }

    private Face face(Puzzle puzzle) {
        String about = puzzle.title().isEmpty()
                ? puzzle.themes().stream().findFirst().map(Text::describe).orElse("")
                : puzzle.title();
        String rating = puzzle.rating() + (about.isEmpty() ? "" : " · " + about);
        return new Face(
                Diagram.of(puzzle.position()),
                Text.describe(puzzle.themes()),
                new Line(puzzle.side(), PuzzleWords.goal(puzzle.goal())),
                new Line(rating, solved.contains(puzzle.id()) ? tick : null, null));
    }
}
