package org.sanwu.puzzles.sets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.puzzles.puzzle.Puzzle;

/** The puzzles that the program carries, one file for each game. */
public record BuiltIn(Game game, String pgn) {
    public static BuiltIn of(Game game) {
        try (InputStream in = Objects.requireNonNull(BuiltIn.class.getResourceAsStream(game + ".pgn"))) {
            return new BuiltIn(game, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Taken on trust here, as the tests prove each of them. */
    public PuzzleSet set() {
        List<Puzzle> puzzles =
                Pgn.read(pgn).chapters().stream().map(PuzzlePgn::claimed).toList();
        return new PuzzleSet(game.toString(), game.toString(), true, puzzles);
    }

    long checksum() {
        CRC32 crc = new CRC32();
        crc.update(pgn.getBytes(StandardCharsets.UTF_8));
        return crc.getValue();
    }
}
