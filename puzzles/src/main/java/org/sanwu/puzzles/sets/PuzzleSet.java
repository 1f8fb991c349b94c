package org.sanwu.puzzles.sets;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Puzzles under a title, each once. The id of a built-in set is its {@link BuiltIn#id()}. */
public record PuzzleSet(String id, String title, boolean builtIn, List<Puzzle> puzzles) {
    public PuzzleSet {
        Set<String> ids = new HashSet<>();
        puzzles = puzzles.stream().filter(puzzle -> ids.add(puzzle.id())).toList();
    }

    /** A set of the user's, under a new id. */
    public static PuzzleSet of(String title, List<Puzzle> puzzles) {
        return new PuzzleSet(UUID.randomUUID().toString(), title.strip(), false, puzzles);
    }

    public PuzzleSet withTitle(String newTitle) {
        return new PuzzleSet(id, newTitle.strip(), builtIn, puzzles);
    }

    public PuzzleSet with(List<Puzzle> more) {
        return holding(Stream.concat(puzzles.stream(), more.stream()));
    }

    public PuzzleSet without(List<Puzzle> unwanted) {
        Set<String> ids = unwanted.stream().map(Puzzle::id).collect(Collectors.toSet());
        return holding(puzzles.stream().filter(puzzle -> !ids.contains(puzzle.id())));
    }

    private PuzzleSet holding(Stream<Puzzle> chosen) {
        return new PuzzleSet(id, title, builtIn, chosen.toList());
    }
}
