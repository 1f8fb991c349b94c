package org.sanwu.puzzles.sets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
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
        try (InputStream in = Objects.requireNonNull(BuiltIn.class.getResourceAsStream(id() + ".pgn"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
