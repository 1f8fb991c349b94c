package org.sanwu.puzzles.sets;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.work.Resources;
import org.sanwu.puzzles.puzzle.Puzzle;

/** A set that the program carries: a game's ladder from real games, or its endgames. */
public record BuiltIn(Game game, boolean isLadder) {
    /** In the order in which they are offered. */
    public static final List<BuiltIn> ALL =
            List.of(ladder(Game.CHENGSAN), ladder(Game.WUFU), of(Game.CHENGSAN), of(Game.WUFU), of(Game.MORRIS));

    /** The game's endgames. */
    public static BuiltIn of(Game game) {
        return new BuiltIn(game, false);
    }

    /** Each Chinese game has one. */
    public static BuiltIn ladder(Game game) {
        return new BuiltIn(game, true);
    }

    public static Optional<BuiltIn> withId(String id) {
        return ALL.stream().filter(set -> set.id().equals(id)).findFirst();
    }

    public String id() {
        return game + (isLadder ? "-ladder" : "");
    }

    public String pgn() {
        return Resources.text(BuiltIn.class, id() + ".pgn");
    }

    /** Taken on trust here, as the tests prove each of them. */
    public PuzzleSet set() {
        List<Puzzle> puzzles =
                Pgn.read(pgn()).chapters().stream().map(PuzzlePgn::claimed).toList();
        return new PuzzleSet(id(), id(), true, puzzles);
    }

    long checksum() {
        CRC32 crc = new CRC32();
        crc.update(pgn().getBytes(StandardCharsets.UTF_8));
        return crc.getValue();
    }
}
