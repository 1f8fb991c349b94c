package org.sanwu.puzzles.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.puzzle.Puzzle;

class PuzzleLibraryTest {
    private static final String CASE = "chengsan WW./.../..B/.....W/B.B/W../... w move 0 0";

    @TempDir
    static Path home;

    private static DataFolder folder;
    private static PuzzleLibrary library;

    @BeforeAll
    static void open() {
        folder = DataFolder.open(home);
        library = PuzzleLibrary.of(folder);
    }

    @AfterAll
    static void close() {
        folder.close();
    }

    private static Chapter claim(String position, String goal, String moves) {
        Position start = Notation.position(position);
        return Chapter.of("", Pgn.readMoves(start, moves)).withHeader("Goal", goal);
    }

    @Test
    void aSetSurvivesExportAndImportAndComesInOnlyOnce() {
        List<Puzzle> puzzles = library.sets().get(1).puzzles().stream()
                .limit(5)
                .map(puzzle -> new Puzzle(
                        puzzle.position(),
                        puzzle.goal(),
                        puzzle.solution(),
                        puzzle.themes(),
                        puzzle.rating(),
                        "第 \"1\" 题 {a}"))
                .toList();
        Study file = Pgn.read(Pgn.write(PuzzlePgn.study("周一", puzzles)));

        PuzzleSet first = library.importSet(file, SmallTables.values()).set().orElseThrow();
        PuzzleLibrary.Imported again = library.importSet(file, SmallTables.values());

        assertThat(first.puzzles()).isEqualTo(puzzles);
        assertThat(again).isEqualTo(new PuzzleLibrary.Imported(Optional.of(first), true, List.of()));
        assertThat(library.sets()).filteredOn(set -> set.title().equals("周一")).containsExactly(first);
    }

    @Test
    void onlyWhatIsProvedIsStored() {
        Study file = Study.of(
                "Mixed",
                List.of(
                        claim(CASE, "win", ""),
                        claim(CASE.replace(" w ", " b "), "win in 1", ""),
                        claim(CASE, "win in 1", "b2-d2"),
                        claim(CASE, "mate in 2", ""),
                        claim(Game.WUFU.rules().start().toString(), "draw", "")));

        PuzzleLibrary.Imported imported = library.importSet(file, SmallTables.values());

        assertThat(imported.set().orElseThrow().puzzles()).singleElement().satisfies(puzzle -> {
            assertThat(puzzle.solutionText()).startsWith("g4-g7x");
            assertThat(puzzle.rating()).isPositive();
        });
        assertThat(imported.rejected()).extracting(SetCheck.Rejection::number).containsExactly(2, 3, 4, 5);
        assertThat(imported.rejected())
                .extracting(rejection -> rejection.objection() instanceof Objection.Refuted)
                .containsExactly(true, true, false, false);
    }

    @Test
    void anEditChangesTheRevisionAndTwinsAreFoundUnderSymmetryAndColourSwap() {
        Puzzle puzzle = library.sets().get(2).puzzles().get(7);
        PuzzleSet own = PuzzleSet.of("Own", List.of());
        Position twin = puzzle.position()
                .setup()
                .swapColours()
                .transform(puzzle.position().board().symmetries().get(11))
                .validate();
        long before = library.revision();

        library.edit(own, set -> set.with(List.of(puzzle, puzzle)));
        assertThat(library.revision()).isNotEqualTo(before);
        assertThat(library.twins(twin)).extracting(PuzzleLibrary.Entry::number).containsExactly(8, 1);

        library.edit(own, set -> set.without(List.of(puzzle)));
        assertThat(library.twins(twin)).hasSize(1);
    }
}
